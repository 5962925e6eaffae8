// azapi takes a text that Azure lacks, or returns as "" or "*", for a hidden secret, and so sees no drift in it.
import type {WatchedPath} from '../../catalog/entry.js'
import {parseMapping} from '../../catalog/mapping.js'
import type {Expression} from '../../hcl/syntax.js'
import {mapChildren} from '../../hcl/walk.js'
import {CURRENT, type CurrentValues} from '../mapping/current-values.js'
import {heldOnce} from '../mapping/exact-maps.js'
import {bodyValueAt, withBodyValue} from '../passes/guards/body-value.js'
import {
  attribute,
  call,
  constantOf,
  FALSE,
  isEmpty,
  isLiteral,
  mentions,
  NULL,
  sameText,
  unwrapped,
} from '../term/build.js'
import {binary} from '../term/fold-constants.js'
import {WHY_COMPARED} from '../term/shared-value.js'
import {rebound, substitute} from '../term/substitute.js'

const IS_CLEARED = 'answer == "" && length(stated) > 0'
const isFilled = (text: string) => `can(regex("[^*]", ${text}))`
const ANY_CLEARED = `answer != null && anytrue([
  for key, text in stated : !${isFilled('answer[key]')} if ${isFilled('text')}
])`
function anyClearedInItems({namedBy, under}: NonNullable<WatchedPath['items']>): string {
  const step = under ? `.${under}` : ''
  return `anytrue(flatten([
    for own in stated : [
      for live in answer : [
        for key, text in own${step} : !${isFilled(`live${step}[key]`)} if ${isFilled('text')}
      ] if live.${namedBy} == own.${namedBy}
    ]
  ]))`
}

export interface TextWatch {
  readonly body: Expression
  /** True while Azure has lost a text that the body states. */
  readonly test: Expression
}

export interface WatchContext {
  readonly current: CurrentValues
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

/** What a body gives for a watched path. Undefined if that is certain to be nothing. */
export function statedAt(body: Expression, {path, keys}: WatchedPath): Stated | undefined {
  const steps = path.split('.')
  const depth = steps.findLastIndex((_, at) => bodyValueAt(body, steps.slice(0, at + 1))) + 1
  const reached = steps.slice(0, depth)
  const rest = steps.slice(depth)
  const found = bodyValueAt(body, reached)
  if (!found || isEmpty(found.value)) return undefined
  const isLeftOut = rest.length > 0 && (keys || depth < 2 || unwrapped(found.value).kind === 'object')
  return isLeftOut ? undefined : {...found, reached, rest}
}

/** Undefined if there is nothing to watch. */
export function watch(body: Expression, watched: WatchedPath, context: WatchContext): TextWatch | undefined {
  const stated = statedAt(body, watched)
  if (!stated || (!watched.keys && mentions(stated.value, CURRENT))) return undefined
  const {value, test} = (watched.keys ? groupTest : textTest)(stated, watched, context)
  return {body: withBodyValue(body, stated.reached, stated.value, value), test}
}

/** The value that the body must hold in place of the stated one, and the test. */
type Test = (stated: Stated, watched: WatchedPath, context: WatchContext) => {value: Expression; test: Expression}

const textTest: Test = (stated, {path}, {current, label}) => {
  const steps = path.split('.')
  const name = steps.at(-1) === 'id' ? `${steps.at(-2)}Id` : (steps.at(-1) ?? '')
  const value = held(stated.value, [label, name], stated.isPlain && constantOf(stated.value) !== undefined)
  const text = stated.rest.reduce(attribute, withoutBlank(value))
  return {value, test: tested(IS_CLEARED, text, current.answer(`${path} || ''`, name))}
}

const groupTest: Test = (stated, {path, keys = [], items}, {current, label, repeats}) => {
  const cannotFail = !repeats || constantOf(stated.value) !== undefined
  const value = held(stated.value, [label, ...stated.reached.slice(-1)], stated.isPlain && cannotFail)
  const texts = value === stated.value ? narrowedTo(keys, value) : value
  return {value, test: tested(items ? anyClearedInItems(items) : ANY_CLEARED, texts, current.answer(path))}
}

function tested(test: string, stated: Expression, answer: Expression): Expression {
  return call('try', substitute(parseMapping(test), rebound(new Map(), {stated, answer})), FALSE)
}

const held = (value: Expression, names: readonly string[], isSpelledOut: boolean): Expression =>
  heldOnce(value, names, () => isSpelledOut, WHY_COMPARED)

/** The same, but each object that has one of the keys has no others. */
function narrowedTo(keys: readonly string[], node: Expression): Expression {
  const items = node.kind === 'object' ? node.items.filter(({key}) => keys.includes(String(constantOf(key)))) : []
  return items.length > 0
    ? {
        kind: 'object',
        items: items
          .filter(({value}) => !isEmpty(value) && !isLiteral(value, '*'))
          .map(({key, value}) => ({key, value: withoutBlank(value)})),
      }
    : mapChildren(node, (child) => narrowedTo(keys, child))
}

/** `x` for `x == null ? "" : x`, since no test holds for a null either. */
function withoutBlank(text: Expression): Expression {
  const isGuarded = text.kind === 'conditional' && sameText(text.condition, binary('==', text.otherwise, NULL))
  return isGuarded && isEmpty(text.then) ? text.otherwise : text
}
