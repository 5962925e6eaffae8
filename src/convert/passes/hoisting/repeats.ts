import {writeTestOf} from '../../../config/evaluate/write-trigger.js'
import {ignoredPaths} from '../../../config/meta-arguments.js'
import {printExpression} from '../../../hcl/print.js'
import {type Attribute, type Block, blocksOf, type Expression, type ObjectItem} from '../../../hcl/syntax.js'
import {asTraversal, childrenOf, expressionsIn, mapChildren, stepName, traversalsIn} from '../../../hcl/walk.js'
import {groupBy} from '../../../model/collections/multimap.js'
import {remembered} from '../../../model/collections/remembered.js'
import {nameReadBy, readsOf} from '../../analysis/reads.js'
import {holdsValue, newArgument, newBlock, withComment, withParts, withValue} from '../../draft/block.js'
import type {Draft, ModuleDraft} from '../../draft/draft.js'
import {instancesOf, ownKey, repetitionOf} from '../../draft/repetition.js'
import {isCurrentLabel} from '../../mapping/current-values.js'
import type {LoopNames} from '../../mapping/iterate.js'
import {type Clause, mapClause, namesBoundBy} from '../../mapping/value.js'
import {freshName, index, literal, mentions, reference, unwrapped, variable} from '../../term/build.js'
import {type ModuleScope, nameUnder} from '../../term/module-scope.js'
import {shaped, shapeOf} from '../../term/shape.js'
import {bindingsOf, substitute, withLoopNames} from '../../term/substitute.js'
import {definitionOf, type LocalDefinition, readsLoops} from './definition.js'
import {LocalNames, nameFor, subjectOf} from './local-names.js'
import {tellingVariables} from './loop-variables.js'
import {
  clauseText,
  LONGEST_REPEAT,
  longOccurrencesIn,
  loopsIn,
  type Occurrence,
  textOf,
  withReplaced,
} from './occurrences.js'
import {withOneReadEach} from './optional-objects.js'
import {type Known, knownFrom, neverFails} from './totality.js'

/** About what it takes to read a local. */
const LONGEST_READ = 50

/** A longer test of whether a body must be written would hide the body. */
const LONGEST_TEST = 120

/** An unknown value in one of these plans a replacement, so nothing may make it unknown more often. */
const IDENTIFYING = new Set(['location', 'name', 'parent_id'])

/** A new block, and the locals that have been taken out of it. */
interface Hoisted {
  readonly block: Block
  readonly locals: readonly Attribute[]
}

/** `copies` are values that a `try` reads a second time, and `tests` those that force a write. */
type Round = 'attempts' | 'copies' | 'repeats' | 'tests'

interface Found extends Occurrence {
  readonly argument: Attribute
}

/** The body, and the parts of the block that have become locals. */
const partsOf = ({block, locals}: Hoisted): Attribute[] => [
  ...block.attributes.filter(({name}) => name === 'body'),
  ...locals,
]

const bodyOf = (hoisted: Hoisted): Expression[] => partsOf(hoisted).map(({value}) => value)

function mapBody(hoisted: Hoisted, change: (value: Expression) => Expression): Hoisted {
  const parts = partsOf(hoisted)
  const changed = (part: Attribute): Attribute => (parts.includes(part) ? withValue(part, change(part.value)) : part)
  const block = mapArguments(hoisted.block, changed)
  const locals = hoisted.locals.map(changed)
  return block === hoisted.block && locals.every((local, at) => local === hoisted.locals[at])
    ? hoisted
    : {block, locals}
}

/** Names each long expression that stands twice in a new block, in a `locals` block just below it. */
export function nameRepeats(draft: ModuleDraft, scope: ModuleScope): ModuleDraft {
  const localNames = LocalNames.of(draft)
  const named = (block: Block, known: Known): Block[] => {
    const until = (from: Hoisted, ...rounds: Round[]): Hoisted => {
      const next = rounds.reduce<Hoisted | undefined>(
        (found, round) => found ?? withLongestNamed(from, known, localNames, round),
        undefined,
      )
      return next ? until(next, ...rounds) : from
    }
    // Copies go first, since new names for their loops' variables would make them differ.
    const once = until({block, locals: []}, 'copies')
    // An attempt reads worst, so it comes only when nothing else is left.
    const plain = until(mapBody(once, tellingVariables(bodyOf(once))), 'repeats', 'attempts')
    const {block: short, locals} = mapBody(until(plain, 'tests'), withOneReadEach)
    return locals.length === 0 ? [short] : [short, newBlock(['locals'], locals)]
  }
  const withNames = <Kind extends Draft>(one: Kind): Kind => {
    const known = knownFrom(one.written, scope)
    return {...one, blocks: one.blocks.flatMap((block) => named(block, known))}
  }
  // Through a local, a data block would no longer wait for a resource that it names.
  const namesResource = (block: Block): boolean =>
    readsOf(block).some((read) => draft.module.resources.get(nameReadBy(read))?.mode === 'managed')
  const data = new Set(draft.dataSources.converted.map(({resource}) => resource.block))
  const others = draft.others.map((one) =>
    data.has(one.written) && !namesResource(one.written) ? withNames(one) : one,
  )
  return {...draft, replacements: draft.replacements.map(withNames), others}
}

/** The long parts of a block and its locals, which every round looks through. */
interface LongParts {
  /** The arguments that hold the block's own values. */
  readonly own: readonly Attribute[]
  readonly counter: Attribute | undefined
  readonly tests: readonly Expression[]
  readonly byText: readonly [string, Found[]][]
}

const longParts = new WeakMap<Hoisted, LongParts>()

function longPartsOf({block, locals}: Hoisted): LongParts {
  const {kind} = repetitionOf(block)
  const own = [...block.attributes.filter(({name}) => holdsValue(block, name) && name !== kind), ...identityOf(block)]
  const counter = block.attributes.filter(({name}) => name === kind)
  const found: Found[] = []
  const tests: Expression[] = []
  for (const argument of [...own, ...locals, ...counter, ...preconditionsOf(block)]) {
    for (const {node, clauses, isTried} of longOccurrencesIn(argument.value)) {
      if (node.kind !== 'parentheses') found.push({node, clauses, isTried, argument})
      const test = own.includes(argument) && writeTestOf(node)
      if (test) tests.push(test)
    }
  }
  return {own, counter: counter[0], tests, byText: [...groupBy(found, ({node}) => textOf(node))]}
}

/** Undefined once nothing is left that a name would help. */
function withLongestNamed(hoisted: Hoisted, known: Known, localNames: LocalNames, round: Round): Hoisted | undefined {
  const {block, locals} = hoisted
  const {own, counter, tests, byText} = remembered(longParts, hoisted, longPartsOf)
  const isTable = ({argument, node}: Found): boolean => own.includes(argument) && isCurrentByName(node)
  const isLongTest = ({node}: Found): boolean => tests.includes(node) && textOf(node).length > LONGEST_TEST
  const wantsName = (all: readonly Found[]): boolean =>
    round === 'tests' ? all.some(isLongTest) : all.length > 1 || all.some(isTable)
  const repeated = byText
    .filter(([, all]) => (round === 'copies' ? all.some((one) => isCovered(one, all)) : wantsName(all)))
    .sort(([a], [b]) => b.length - a.length)
  if (repeated.length === 0) return undefined

  const repetition = repetitionOf(block)
  const names = instanceNames(block)
  const instances = instancesOf(repetition, names)
  const turns = instances.clauses.map((clause) =>
    clause.kind === 'for' ? {...clause, collection: withPlainKeys(clause.collection)} : clause,
  )
  const inLocal = (node: Expression): Expression => substitute(node, bindingsOf(instances.bindings))
  const isValue = ({argument}: Found): boolean => own.includes(argument) || locals.includes(argument)
  const definedAmong = (node: Expression, all: readonly Found[]): LocalDefinition | undefined => {
    const outside = all
      .filter((one) => !isCovered(one, all))
      .map((one) => {
        const isSafe = one.isTried && neverFails(node, known) && !readsLoops(node, one.clauses)
        const within = isSafe ? [] : one.clauses
        const clauses = locals.includes(one.argument)
          ? within
          : [...turns, ...within.map((clause) => mapClause(clause, inLocal))]
        return {node, isTried: one.isTried && !isSafe, clauses: clauses.map(withKey)}
      })
    const ignored = ignoredPaths(block).map((path) => path.join('.'))
    const identifies = ({argument: {name}}: Found): boolean => IDENTIFYING.has(name) && !ignored.includes(name)
    return definitionOf(inLocal(node), outside, known, !all.some(identifies))
  }

  for (const [text, everywhere] of repeated) {
    const node = everywhere[0]?.node
    if (!node || !isWorthNaming(node, everywhere) || localNames.isRead(node)) continue
    const isInLocal = everywhere.some(({argument}) => locals.includes(argument))
    const whole = everywhere.every(isValue) || isInLocal ? undefined : forWholeBlock(node, everywhere, counter, known)
    const all = whole ? everywhere : everywhere.filter(isValue)
    const definition = whole ?? (wantsName(all) ? definedAmong(node, all) : undefined)
    if (
      !definition ||
      (definition.isAttempt && round !== 'attempts') ||
      (all.some(({argument}) => locals.includes(argument)) && addsReadOf(locals, definition.value, node))
    ) {
      continue
    }

    // Each step shortens the block, or else its locals, so the search ends.
    const saved = all.length * (text.length - LONGEST_READ) - textOf(definition.value).length
    const cluttersBlock = wantsName(all.filter(({argument}) => !locals.includes(argument)))
    if (!cluttersBlock && (saved <= 0 || definition.isAttempt)) continue

    const keys = definition.loops.map(({keyName}) => keyName)
    const room =
      LONGEST_REPEAT - `local.${keys.map((key) => `[${key === names.keyName ? 'count.index' : key}]`).join('')}`.length
    const key = all.map(({argument}) => keyOf(text, argument.value)).find(Boolean)
    const subject = round === 'tests' ? 'drifted' : subjectOf(node, key)
    const {name, isNew} = localNames.nameFor(definition.value, nameFor(subject, block.labels[1] ?? 'this', room))
    // A local that already holds it must not come to read itself.
    const readers = all.filter(({argument}) => !locals.includes(argument) || argument.name !== name)
    if (readers.length === 0) continue
    const read = (isInBlock: boolean): Expression =>
      [
        ...keys.map((key) => (isInBlock && key === names.keyName && ownKey(repetition)) || variable(key)),
        ...(definition.isAttempt ? [literal(0)] : []),
      ].reduce((target, key) => index(target, key), reference('local', name))
    const rewritten = (argument: Attribute): Attribute => {
      if (!readers.some((one) => one.argument === argument)) return argument
      return withValue(argument, withLoopKeys(withReplaced(argument.value, text, read(own.includes(argument))), keys))
    }
    return {
      block: mapArguments(block, rewritten),
      locals: [...locals.map(rewritten), ...(isNew ? [declared(name, definition)] : [])],
    }
  }
  return undefined
}

/** Whether it is tried only where the same argument evaluates it in earnest anyway, so that no failure is caught. */
function isCovered(one: Found, all: readonly Found[]): boolean {
  const way = one.clauses.map(clauseText)
  const leadsHere = ({clauses}: Found): boolean => clauses.every((clause) => way.includes(clauseText(clause)))
  return one.isTried && all.some((other) => !other.isTried && other.argument === one.argument && leadsHere(other))
}

/** `try({ for … }, {})` over what a resource has now. Even once, it is too much for the key that reads one item of it. */
function isCurrentByName(node: Expression): boolean {
  const [loop] = node.kind === 'call' && node.name === 'try' ? node.args : []
  if (loop?.kind !== 'for' || !loop.key) return false
  return traversalsIn(loop.collection).some(
    ({root, steps}) => root === 'data' && isCurrentLabel(stepName(steps[1]) ?? ''),
  )
}

const ATTEMPT = '# A list of one, or none where the input has no such value. Only then does reading it fail.'

function declared(name: string, {value, isAttempt}: LocalDefinition): Attribute {
  return isAttempt ? withComment(newArgument(name, value), ATTEMPT) : newArgument(name, value)
}

const preconditionsOf = ({type, attributes, blocks}: Block): Attribute[] =>
  type === 'precondition' ? attributes.filter(({name}) => name === 'condition') : blocks.flatMap(preconditionsOf)

/** A body that must wait for its identities names them a second time. */
const identityOf = (block: Block): Attribute[] => blocksOf(block, 'identity').flatMap(({attributes}) => attributes)

const mapArguments = (block: Block, change: (argument: Attribute) => Attribute): Block =>
  withParts(
    block,
    block.attributes.map(change),
    block.blocks.map((nested) => mapArguments(nested, change)),
  )

/** A local that `count`, `for_each` or a precondition may read too. Undefined unless it is the same for all instances. */
function forWholeBlock(
  node: Expression,
  all: readonly Found[],
  counter: Attribute | undefined,
  known: Known,
): LocalDefinition | undefined {
  const names = all.flatMap(({clauses}) => namesBoundBy(clauses))
  if (mentions(node, 'count', 'each', ...names)) return undefined
  if (neverFails(node, known)) return {value: node, loops: []}
  // What `for_each` evaluates in every turn of its loop has been evaluated wherever there is an instance.
  const loop = counter && unwrapped(counter.value)
  const counting = all.filter(({argument}) => argument === counter)
  const isInLoop = ({clauses: [first]}: Found): boolean =>
    loop?.kind === 'for' && first?.kind === 'for' && first.collection === loop.collection
  const sure = counting.find(({clauses, isTried}) => !isTried && clauses.length === 1)
  return sure && counting.every(isInLoop) ? definitionOf(node, [sure], known, false) : undefined
}

/** Names for a loop over the block's instances, which no loop within the block has. */
function instanceNames(block: Block): LoopNames {
  const loops = loopsIn(expressionsIn(block))
  const taken = new Set(loops.flatMap((loop) => [keyNameOf(loop), loop.valueName]))
  return {
    keyName: freshName('key', (name) => taken.has(name)),
    valueName: freshName('value', (name) => taken.has(name)),
  }
}

/** `for_each` takes only a map or a set of strings, and `count` gives numbers. */
const withPlainKeys = (collection: Expression): Expression => shaped(collection, {...shapeOf(collection), type: 'map'})

/** Conditions that read an earlier local must not come to stand in front of a part of that local. */
function addsReadOf(locals: readonly Attribute[], definition: Expression, node: Expression): boolean {
  const reads = (value: Expression): string[] => traversalsIn(value).map(nameReadBy)
  return locals.some(({name}) => reads(definition).includes(`local.${name}`) && !reads(node).includes(`local.${name}`))
}

const CHANGING = /\b(bcrypt|timestamp|uuid)\(/

/** A name, or a plain reference into the current instance or element, would be no shorter under another. */
function isWorthNaming(node: Expression, all: readonly Found[]): boolean {
  const names = all.flatMap(({clauses}) => namesBoundBy(clauses))
  const root = asTraversal(node)?.root
  const isShadowed = names.includes('local')
  return (
    !CHANGING.test(textOf(node)) &&
    !isShadowed &&
    !(root && (['each', ...names].includes(root) || nameUnder('local', node) || nameUnder('var', node)))
  )
}

const keyNameOf = ({keyName, valueName}: {keyName?: string; valueName: string}): string => keyName || `${valueName}_key`

const withKey = (clause: Clause): Clause => (clause.kind === 'for' ? {...clause, keyName: keyNameOf(clause)} : clause)

/** Has each loop declare its key, where that is one of these and is now read. */
function withLoopKeys(node: Expression, keys: readonly string[]): Expression {
  if (keys.length === 0) return node
  const result = mapChildren(node, (child) => withLoopKeys(child, keys))
  if (result.kind !== 'for' || result.keyName || !keys.includes(keyNameOf(result))) return result
  return mentions(result, keyNameOf(result)) ? withLoopNames(result, keyNameOf(result), result.valueName) : result
}

/** The first key that has this as its whole value, or as what the rest of its value is merged into. */
function keyOf(text: string, within: Expression): Expression | undefined {
  if (printExpression(within).length < text.length) return undefined
  const baseOf = (value: Expression) => (value.kind === 'call' && value.name === 'merge' && value.args[0]) || value
  const has = ({value}: ObjectItem): boolean => textOf(value) === text || textOf(baseOf(value)) === text
  const item = within.kind === 'object' ? within.items.find(has) : undefined
  return (
    item?.key ??
    childrenOf(within)
      .map((child) => keyOf(text, child))
      .find(Boolean)
  )
}
