// Holds a draft to a finished entry, fact by fact.
import type {BlockMappings, ResourceEntry} from '../../../src/catalog/entry.js'
import {watchedPathsIn} from '../../../src/catalog/entry.js'
import {parseMapping} from '../../../src/catalog/mapping.js'
import {printExpression} from '../../../src/hcl/print.js'
import {type Expression, stringOf} from '../../../src/hcl/syntax.js'
import {mapChildren} from '../../../src/hcl/walk.js'
import {unique} from './samples.js'
import {below, isUnder} from './tree.js'

/** The kinds of fact that the share is made of. */
export const SCORED = ['body', 'defaults', 'replacements', 'timeouts', 'retries'] as const
export const KINDS = [...SCORED, 'placement', 'attributes', 'watched'] as const
export type Kind = (typeof KINDS)[number]

/** By what it is about, what an entry says. */
type Facts = Map<string, string>
type Names = ReadonlyMap<string, Expression>

/** These say how a value is kept, and give it as it is. */
const MARKERS = ['exact', 'kept', 'live', 'once', 'optional', 'unmanaged', 'unreturned']

const isNothing = (node: Expression) =>
  (node.kind === 'literal' && node.value === null) || (node.kind === 'tuple' && node.items.length === 0)

/** With no locals, markers, parentheses or tests for null, and each loop's variable named after its collection. */
function plain(node: Expression, names: Names, locals: ResourceEntry['locals'] = {}): Expression {
  const inner = (child: Expression, scope = names) => plain(child, scope, locals)
  if (node.kind === 'parentheses') return inner(node.inner)
  if (node.kind === 'call' && MARKERS.includes(node.name) && node.args[0]) {
    return isNothing(node.args[0]) ? {kind: 'variable', name: 'live'} : inner(node.args[0])
  }
  if (node.kind === 'variable') {
    const local = locals[node.name]
    return names.get(node.name) ?? (local ? inner(parseMapping(local), new Map()) : {kind: 'variable', name: node.name})
  }
  if (node.kind === 'conditional' && /^[\w.]+ [!=]= null$/.test(printExpression(node.condition))) {
    const [value, ...others] = [node.then, node.otherwise].filter((branch) => !isNothing(branch))
    if (value && value.kind !== 'literal' && others.length === 0) return inner(value)
  }
  if (node.kind === 'for') {
    const collection = inner(node.collection)
    const scope = new Map(names)
      .set(node.valueName, collection)
      .set(node.keyName ?? '', {kind: 'variable', name: 'key'})
    const [value, key, condition] = [node.value, node.key, node.condition].map((part) => part && inner(part, scope))
    return {kind: 'for', valueName: 'item', collection, key, value: value ?? node.value, condition}
  }
  return {...mapChildren(node, (child) => inner(child)), source: undefined, span: undefined, origin: undefined}
}

const holdsObject = (node: Expression) => /[{]|\brefs?\(/.test(printExpression(node).replaceAll(/"[^"]*"/g, ''))
const textOf = (node: Expression) => printExpression(node).replaceAll(/\s+/g, ' ')

/** Each value with its path. What decides whether an object is sent is not looked at. */
function valuesIn(node: Expression, place: string): [string, string][] {
  const all = (parts: readonly Expression[], at = place) => parts.flatMap((part) => valuesIn(part, at))
  if (isNothing(node)) return []
  if (node.kind === 'call' && ['ref', 'refs'].includes(node.name)) return all(node.args, below(place, 'id'))
  if (!holdsObject(node)) return [[place, textOf(node)]]
  if (node.kind === 'object') {
    return node.items.flatMap(({key, value}) => valuesIn(value, below(place, stringOf(key) ?? '*')))
  }
  if (node.kind === 'conditional') return all([node.then, node.otherwise])
  if (node.kind === 'tuple') return all(node.items)
  if (node.kind === 'for' && !node.key) return all([node.value])
  const isWrapper = node.kind === 'call' && ['concat', 'distinct', 'flatten', 'merge', 'one'].includes(node.name)
  return isWrapper ? all(node.args) : [[place, textOf(node)]]
}

function factsOf(entry: ResourceEntry): Record<Kind, Facts> {
  const parsed = (mapping: string, names: Names = new Map()) => plain(parseMapping(mapping), names, entry.locals)
  const bodyOf = ({body, secretBody}: BlockMappings, place: string, names?: Names) =>
    [body, secretBody].flatMap((mapping) => (mapping ? valuesIn(parsed(mapping, names), place) : []))
  const values = [
    ...bodyOf(entry, ''),
    ...(entry.children ?? []).flatMap((child) =>
      bodyOf(child, child.type.replace(/^.*\/|@.*/g, '').toLowerCase(), new Map([['item', parsed(child.each)]])),
    ),
  ]
  const textsAt = (place: string) => unique(values.flatMap(([one, text]) => (one === place ? text : []))).sort()
  // A path stands for the values below it, so it does not matter whether an object is named, or each of its keys.
  const fixed = (paths: readonly string[] = [], how: string) =>
    paths.flatMap((path) => {
      const inner = values.flatMap(([place, text]) =>
        isUnder(place, path.replaceAll('.*', '')) && !text.startsWith('"') ? place : [],
      )
      return (inner.length > 0 ? inner : [path]).map((place) => [place, how] as const)
    })
  const texts = (table: object = {}, text: (value: never) => string = JSON.stringify): Facts =>
    new Map(Object.entries(table).flatMap(([key, value]) => (value === undefined ? [] : [[key, text(value as never)]])))
  const mappingText = (mapping: string) => textOf(parsed(mapping))
  const {type, name, parent, location, tags} = entry
  return {
    body: new Map(values.map(([place]) => [place, textsAt(place).join(' | ')])),
    defaults: texts(entry.defaults),
    replacements: new Map([
      ...fixed(entry.replacedBy, 'always'),
      ...fixed(entry.replacedOnceSet, 'once set'),
      ...fixed(Object.values(entry.replacedBySecret ?? {}), 'always'),
      ...Object.values(entry.replacedWhen ?? {}).map(
        ({of, is, isOneWay}) => [`${of} ${isOneWay ? 'one way' : 'when'}`, is] as const,
      ),
    ]),
    timeouts: texts(entry.timeouts),
    retries: new Map(entry.retryOn ? [['retries', 'yes']] : []),
    placement: new Map([
      ['type', type.replace(/@.*/, '').toLowerCase()],
      ...texts({name, parent, location, tags}, mappingText),
    ]),
    attributes: texts(entry.attributes, (mapping: string) => mappingText(mapping).replace(/lookup\.\w+/, 'lookup')),
    watched: new Map(watchedPathsIn(entry).map(({path}) => [path, 'yes'])),
  }
}

export interface Comparison {
  readonly kind: Kind
  readonly about: string
  readonly finished?: string
  readonly drafted?: string
}

/** Every fact that either has, so that one too many costs as much as one too few. The parser must be loaded. */
export function compared(draft: ResourceEntry, finished: ResourceEntry): Comparison[] {
  const [ours, theirs] = [factsOf(draft), factsOf(finished)]
  return KINDS.flatMap((kind) =>
    unique([...theirs[kind].keys(), ...ours[kind].keys()]).map((about) => ({
      kind,
      about,
      finished: theirs[kind].get(about),
      drafted: ours[kind].get(about),
    })),
  )
}

export const isRight = ({finished, drafted}: Comparison) => finished === drafted

/** Undefined where there is nothing of those kinds to get right. */
export function shareOf(all: readonly Comparison[], kinds: readonly Kind[]): number | undefined {
  const own = all.filter(({kind}) => kinds.includes(kind))
  return own.length > 0 ? own.filter(isRight).length / own.length : undefined
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b)
  return ((sorted[(sorted.length - 1) >> 1] ?? NaN) + (sorted[sorted.length >> 1] ?? NaN)) / 2
}
