// azapi takes a value that Azure lacks, or returns as "" or "*", for a hidden secret, and so sees no drift in it.
import type {WatchedPath} from '../../catalog/entry.js'
import type {Expression, ObjectItem} from '../../hcl/syntax.js'
import {childrenOf} from '../../hcl/walk.js'
import type {BodyItem} from '../mapping/body-object.js'
import {CURRENT} from '../mapping/current-values.js'
import {heldOnce} from '../mapping/exact-maps.js'
import {filledMapping} from '../mapping/fill.js'
import {bodyValueAt, withBodyValue} from '../passes/guards/body-value.js'
import {
  attribute,
  call,
  constantOf,
  FALSE,
  fromJson,
  isEmpty,
  isLiteral,
  literal,
  mentions,
  NULL,
  sameText,
  tuple,
  unwrapped,
} from '../term/build.js'
import {binary} from '../term/fold-constants.js'
import {shapeOf} from '../term/shape.js'
import {shared, WHY_COMPARED} from '../term/shared-value.js'
import type {Tested} from './forced-write.js'

export const WHY_WATCHED =
  '# azapi takes a cleared value, or "*", for a hidden secret. While Azure has one, a null name makes it write.'

const TEXT_IS_CLEARED = 'answer == "" && length(stated) > 0'
const TEXT_DIFFERS = 'stated != null && answer != stated'
const NUMBER_IS_CLEARED = 'answer == "" && stated > 0'

// Counting is enough: a value that has only changed makes azapi write by itself.
const ANY_IS_CLEARED = `anytrue([
  for filled in formatlist(filled_key, watched) :
  length(regexall(filled, answer)) < length(regexall(filled, jsonencode(stated)))
])`

const FILLED_KEY = shared(literal(String.raw`"%s":("\**[^"*]|\[("\**[^"*][^"]*",?)+]|\[?\{"|[1-9t])`), {
  name: 'filled_key',
  why: 'Finds a key in JSON whose value is neither empty nor "*".',
  from: 1,
})

export interface WatchContext {
  /** What Azure has for some paths. `query` and `name` are for a lookup of the resource itself. */
  readonly answer: (paths: readonly WatchedPath[], query: string, name: string) => Expression
  readonly label: string
  /** A local is evaluated though the block has no instance, when its inputs may be null. */
  readonly repeats: boolean
}

interface Stated {
  readonly value: Expression
  readonly isPlain: boolean
  /** The keys that lead to the value, and those from there to the text, where the code does not spell them out. */
  readonly reached: readonly string[]
  readonly rest: readonly string[]
}

/** What a body gives for a watched path. Undefined if that is certain to be nothing that Azure could lose. */
export function statedAt(body: Expression, {path, keys, expand}: WatchedPath): Stated | undefined {
  const steps = path.split('.')
  const depth = steps.findLastIndex((_, at) => bodyValueAt(body, steps.slice(0, at + 1))) + 1
  const reached = steps.slice(0, depth)
  const rest = steps.slice(depth)
  const found = bodyValueAt(body, reached)
  if (!found || isEmpty(found.value)) return undefined
  const isLeftOut = rest.length > 0 && (keys || depth < 2 || unwrapped(found.value).kind === 'object')
  const isIdle = keys ? !watchedItems(found.value, keys).some(mayBeFilled) : !expand && isOnlySentBack(found.value)
  return isLeftOut || isIdle ? undefined : {...found, reached, rest}
}

/** The body, and the tests that are true while Azure has lost something that it states. */
export function watching(given: Expression, paths: readonly WatchedPath[], context: WatchContext): Tested {
  let body = given
  const watches = paths.flatMap((watched): Watch[] => {
    const stated = statedAt(body, watched)
    if (!stated) return []
    const cannotFail = constantOf(stated.value) !== undefined || (watched.keys !== undefined && !context.repeats)
    const names = [context.label, nameOfPath(watched)]
    const held = heldOnce(stated.value, names, () => stated.isPlain && cannotFail, WHY_COMPARED)
    body = withBodyValue(body, stated.reached, stated.value, held)
    return [{watched, stated, held}]
  })
  const counted = watches.filter(({watched}) => watched.keys)
  const tests = [
    ...watches.filter((watch) => !counted.includes(watch)).map((watch) => valueTest(watch, context)),
    ...(counted.length > 0 ? [keysTest(counted, context)] : []),
  ]
  return {body, tests: tests.map((test) => call('try', test, FALSE))}
}

interface Watch {
  readonly watched: WatchedPath
  readonly stated: Stated
  /** What the body now holds in place of the stated value. */
  readonly held: Expression
}

function nameOfPath({path}: WatchedPath): string {
  const [last = '', before] = path.split('.').reverse()
  return {id: `${before}Id`, name: `${before}Name`}[last] ?? last
}

function valueTest({watched, stated: {rest}, held}: Watch, context: WatchContext): Expression {
  const stated = rest.reduce(attribute, withoutBlank(held))
  const name = watched.expand ? `${watched.expand}InAzure` : nameOfPath(watched)
  const answer = context.answer([watched], `${watched.path} || ''`, name)
  const isCleared = shapeOf(stated).type === 'number' ? NUMBER_IS_CLEARED : TEXT_IS_CLEARED
  return filledMapping(watched.expand ? TEXT_DIFFERS : isCleared, {stated, answer})
}

function keysTest(watches: readonly Watch[], context: WatchContext): Expression {
  const paths = watches.map(({watched}) => watched)
  const parts = watches.map(({watched, stated, held}) => {
    const items = watchedItems(stated.value, watched.keys ?? [])
    return {keys: items.map(nameOf), value: held === stated.value ? narrowedTo(items, held) : held}
  })
  const values = parts.map(({value}) => value)
  const test = filledMapping(ANY_IS_CLEARED, {
    filled_key: FILLED_KEY,
    watched: fromJson([...new Set(parts.flatMap(({keys}) => keys))]),
    stated: (values.length === 1 && values[0]) || tuple(values),
    answer: context.answer(paths, `to_string([${paths.map(({path}) => path).join(', ')}])`, 'watched'),
  })
  // Whether a secret is there is no secret, and its mark would hide the whole body in every plan.
  return paths.some(({mayHoldSecrets}) => mayHoldSecrets) ? call('nonsensitive', test) : test
}

const nameOf = ({key}: ObjectItem): string => String(constantOf(key))

const mayBeFilled = ({value}: ObjectItem): boolean =>
  !isEmpty(value) && !['*', 0, false].some((idle) => isLiteral(value, idle))

const isSentBack = (value: Expression): boolean =>
  value.kind === 'call' && value.name === 'try' && mentions(value, CURRENT)

function isOnlySentBack(value: Expression): boolean {
  if (value.kind !== 'conditional') return isSentBack(value)
  return [value.then, value.otherwise].every((branch) => isEmpty(branch) || isOnlySentBack(branch))
}

function itemsIn(node: Expression): BodyItem[] {
  return [...(node.kind === 'object' ? node.items : []), ...childrenOf(node).flatMap(itemsIn)]
}

/** At any depth. A key that `ignore_changes` covers in one place is counted in none. */
function watchedItems(node: Expression, keys: readonly string[]): ObjectItem[] {
  const all = itemsIn(node)
  const ignored = all.filter(({unmanaged}) => unmanaged).flatMap((item) => [item, ...itemsIn(item.value)])
  const counted = keys.filter((key) => !ignored.some((item) => nameOf(item) === key))
  return all.filter((item) => counted.includes(nameOf(item)) && !isSentBack(item.value))
}

/** Where the test must name an object's values again, it names only those that matter. */
function narrowedTo(items: readonly ObjectItem[], node: Expression): Expression {
  if (node.kind !== 'object' || !items.every((item) => node.items.includes(item))) return node
  return {kind: 'object', items: items.filter(mayBeFilled).map(({key, value}) => ({key, value: withoutBlank(value)}))}
}

/** `x` for `x == null ? "" : x`, since no test holds for a null either. */
function withoutBlank(text: Expression): Expression {
  const isGuarded = text.kind === 'conditional' && sameText(text.condition, binary('==', text.otherwise, NULL))
  return isGuarded && isEmpty(text.then) ? text.otherwise : text
}
