import {shortType} from '../../../catalog/entries.js'
import {isRewritable} from '../../../config/module-tree.js'
import type {Block, Expression, ExpressionOf} from '../../../hcl/syntax.js'
import {expressionsIn, mapChildren} from '../../../hcl/walk.js'
import {nameReadBy, namesReadBy, readsOf} from '../../analysis/reads.js'
import {addressOfBlock, argumentOf, isWritten, newBlock, withArgument} from '../../draft/block.js'
import type {Conversion} from '../../draft/conversion.js'
import {blocksIn, mapBlocks, mapReplacements, type ModuleDraft} from '../../draft/draft.js'
import type {ModuleRun, Pass} from '../../run.js'
import {constantOf, freshName, isLiteral, NULL, sameText, unwrapped} from '../../term/build.js'
import {isReported} from '../references/attributes.js'
import {wholeOf} from '../references/instance-reads.js'
import {type NewChange, type NewUnmet, noted} from './notes.js'
import {hasNoCaller, within} from './scope.js'
import {described} from './variables.js'

const WHOLE = 'resource'
const code = (names: readonly string[]): string => names.map((name) => `\`${name}\``).join(', ')
const inWords = (name: string): string => name.replaceAll('_', ' ')
const namesIn = ({items}: ExpressionOf<'object'>): string[] => items.map(({key}) => String(constantOf(key)))
const wholesIn = (block: Block): Conversion[] =>
  expressionsIn(block)
    .flatMap(within)
    .flatMap((one) => wholeOf(one) ?? [])

/** TFFR2. An output keeps of a resource what no input says: its id, its name, and what Azure works out. */
export const narrowOutputs: Pass = (draft, run) => {
  const changes: NewChange[] = []
  const unmet: NewUnmet[] = []
  const outputs = blocksIn(draft).filter(({type}) => type === 'output')
  const result = mapBlocks(draft, (block) => {
    const name = block.labels[0] ?? ''
    const declared = block.type === 'output' ? draft.module.outputs.get(name) : undefined
    if (!declared || !isRewritable(declared)) return block
    if (wholesIn(block).length === 0) {
      if (holdsWholeLocal(block, draft)) unmet.push({rule: 'TFFR2', address: `output.${name}`, reason: THROUGH_LOCAL})
      return block
    }
    const lost = new Set<string>()
    const given = argumentOf(block, 'value') ?? NULL
    const value = narrowed(given, run, lost)
    const sole = unwrapped(value)
    const isSplit = name === WHOLE && hasNoCaller(run.module, run) && block.blocks.length === 0
    if (isSplit && sole.kind === 'object' && wholeOf(sole)) {
      const {blocks, successors} = split(block, sole, outputs)
      changes.push(removal(successors, [...lost]), ...blocks.map(addition))
      return blocks
    }
    const kept = [
      ...new Set(within(value).flatMap((one) => (one.kind === 'object' && wholeOf(one) ? namesIn(one) : []))),
    ]
    const step = `In the output \`${name}\`, each resource now has only ${code(kept)}. ${READ_INPUTS}`
    changes.push({kind: 'output', name, change: 'changed', isBreaking: true, step})
    return described(withArgument(block, 'value', value), (text) => {
      const rest = text.replace(/\s*[^.\n]*\b(entire|full|whole)\b[^.\n]*\.?$/i, '')
      return `${rest && !/[.!?]$/.test(rest) ? `${rest}.` : rest} A resource in it has ${code(kept)}.`
    })
  })
  const stillWhole = new Set(
    blocksIn(result)
      .filter(({type}) => type !== 'output')
      .flatMap(wholesIn),
  )
  const dropped = new Map(
    [...draft.dropped].map(([conversion, names]) => [
      conversion,
      stillWhole.has(conversion) ? names : names.filter((name) => !repeatsInput(conversion, name)),
    ]),
  )
  return noted({...withoutUnreadLookups(result), dropped}, {changes, unmet})
}

const THROUGH_LOCAL = 'It gives out a local that holds a whole resource, which other code may read too.'
const READ_INPUTS = 'What only repeated an input or a default is gone, so take that from your own code.'

function holdsWholeLocal(block: Block, draft: ModuleDraft): boolean {
  const locals = blocksIn(draft).flatMap(({type, attributes}) => (type === 'locals' ? attributes : []))
  const names = new Set(
    readsOf(block)
      .filter(({steps}) => steps.length === 1)
      .map(nameReadBy),
  )
  return locals.some(({name, value}) => names.has(`local.${name}`) && within(value).some(wholeOf))
}

function repeatsInput({candidate: {entry, fields}}: Conversion, name: string): boolean {
  const {settable = true, computed = false} = fields.get(name) ?? {}
  return settable && !computed && !isReported(entry, name)
}

/** What the tree, an example or a test reads stays too. */
function narrowed(node: Expression, run: ModuleRun, lost: Set<string>): Expression {
  const conversion = wholeOf(node)
  if (!conversion || node.kind !== 'object') return mapChildren(node, (child) => narrowed(child, run, lost))
  const {entry, fields, resource} = conversion.candidate
  const {reads, opaque} = run.estate.flow.wholeUseOf(resource)
  const isKept = (name: string): boolean =>
    opaque ||
    reads.has(name) ||
    ['id', 'identity', 'name'].includes(name) ||
    fields.get(name)?.settable === false ||
    isReported(entry, name)
  for (const name of namesIn(node)) if (!isKept(name)) lost.add(name)
  return {...node, items: node.items.filter(({key}) => isKept(String(constantOf(key)))), origin: undefined}
}

/** A whole object has `try(x, null)` where a single read has `x`. */
function untried(value: Expression): Expression {
  const [tried, fallback] = value.kind === 'call' && value.name === 'try' ? value.args : []
  return tried && fallback && isLiteral(fallback, null) ? tried : value
}

/** An output for each attribute, unless the module has one with that value. */
function split(whole: Block, sole: ExpressionOf<'object'>, outputs: readonly Block[]) {
  const subject = inWords(shortType(wholeOf(sole)?.candidate.resource.type ?? WHOLE))
  const taken = new Set(outputs.map(({labels}) => labels[0]))
  const successors: Record<string, string> = {}
  const blocks = sole.items.flatMap(({key, value}) => {
    const attribute = String(constantOf(key))
    const wanted = attribute === 'id' ? 'resource_id' : attribute
    const same = outputs.filter(
      (one) => sameText(untried(argumentOf(one, 'value') ?? NULL), untried(value)) && constantOf(value) === undefined,
    )
    const existing = (same.find(({labels}) => labels[0] === wanted) ?? same[0])?.labels[0]
    const name = existing ?? freshName(taken.has(wanted) ? `resource_${attribute}` : wanted, (one) => taken.has(one))
    successors[attribute] = name
    if (existing) return []
    taken.add(name)
    const isPublic = attribute === 'id' || attribute === 'name'
    const carried = whole.attributes.filter(
      (one) => one.name === 'depends_on' || (one.name === 'sensitive' && !isPublic),
    )
    const output = described(newBlock(['output', name]), () => `The ${inWords(attribute)} of the ${subject}.`)
    return [...carried, {name: 'value', value}].reduce((block, one) => withArgument(block, one.name, one.value), output)
  })
  return {blocks, successors}
}

function removal(successors: Readonly<Record<string, string>>, lost: readonly string[]): NewChange {
  const pairs = Object.entries(successors).map(([from, to]) => `\`${to}\` for \`${WHOLE}.${from}\``)
  const step = `The output \`${WHOLE}\` is gone. Read ${pairs.join(', ')}.${lost.length > 0 ? ` ${READ_INPUTS}` : ''}`
  return {kind: 'output', name: WHOLE, change: 'removed', isBreaking: true, step, successors}
}

function addition(block: Block): NewChange {
  const name = block.labels[0] ?? ''
  const step = `The output \`${name}\` is new.`
  return {kind: 'output', name, change: 'added', isBreaking: false, step}
}

/** Taking one out may leave another unread. */
function withoutUnreadLookups(draft: ModuleDraft): ModuleDraft {
  const read = namesReadBy(blocksIn(draft))
  const isUnread = (block: Block): boolean =>
    block.type === 'data' && !isWritten(block) && !read.has(addressOfBlock(block))
  if (!draft.replacements.some(({blocks}) => blocks.some(isUnread))) return draft
  return withoutUnreadLookups(
    mapReplacements(draft, (one) => ({...one, blocks: one.blocks.filter((block) => !isUnread(block))})),
  )
}
