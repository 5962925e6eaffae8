import {stepInto, textAt} from '../../model/json/json-path.js'
import {hasMark} from '../../plan/marks.js'
import type {ResourceChange} from '../../plan/plan.js'
import type {Code} from '../evidence/code.js'
import {afterOf, showsConfiguredBody} from '../evidence/evidence.js'
import {isList, isObject, member, type Planned, UNKNOWN} from '../evidence/planned-value.js'
import {bodyIn} from './document.js'
import {keepingStored} from './ignored-parts.js'

/** The `type` and `body` that the code gives azapi, once `ignore_changes` has had its say. */
export interface WrittenBody {
  readonly type: string
  readonly body: Planned
  /** `code` is azshift's own reading of the code that was planned, and `guess` of code that may be another. */
  readonly source: 'plan' | 'code' | 'guess'
}

/** `twin` is the same instance in the unsuppressed plan. */
export function writtenBody(change: ResourceChange, twin: ResourceChange | undefined, code: Code): WrittenBody {
  const revealing = twin && isRevealing(twin, code) ? twin : undefined
  const shown = showsConfiguredBody(change) ? change : revealing
  const type = shown ? textAt(shown.after, 'type') : code.argument(change.address, 'type')
  const known = {type: typeof type === 'string' ? type : (textAt(change.after, 'type') ?? '')}
  const planned = shown ? bodyIn(afterOf(shown)) : UNKNOWN
  // A replacement is planned without `ignore_changes`.
  const isWhole = shown !== undefined && !hasMark(stepInto(shown.afterUnknown, 'body'))
  if ((isWhole && shown.action !== 'replace') || shown === change) return {...known, body: planned, source: 'plan'}

  // The second plan updates nearly everything, and so puts off the lookups that the first one read.
  const whole = filledIn(planned, bodyIn({body: code.argument(change.address, 'body')}))
  const body = code
    .ignoredPaths(change.address)
    .filter(([first = 'body']) => first === 'body')
    .reduce((into, path) => keepingStored(into, bodyIn(change.before), path.slice(1)), whole)
  if (isWhole && code.tree) return {...known, body, source: 'plan'}
  const isSure = code.tree ? Boolean(shown) || code.isPlanned : shown && shown.action !== 'replace'
  return {...known, body, source: isSure ? 'code' : 'guess'}
}

/** A provider block may have kept suppression on. */
function isRevealing(twin: ResourceChange, code: Code): boolean {
  if (twin.action !== 'update' && twin.action !== 'no-op') return twin.action === 'replace'
  if (showsConfiguredBody(twin) || hasMark(stepInto(twin.afterUnknown, 'type'))) return true
  const type = code.argument(twin.address, 'type')
  return typeof type !== 'string' || type === textAt(twin.after, 'type')
}

/** `value`, with each unknown part taken from `other` if that has it. */
export function filledIn(value: Planned, other: Planned): Planned {
  if (value === UNKNOWN) return other === undefined ? value : other
  if (isList(value)) return value.map((item, at) => filledIn(item, isList(other) ? other[at] : undefined))
  if (!isObject(value)) return value
  return Object.fromEntries(Object.keys(value).map((key) => [key, filledIn(value[key], member(other, key))]))
}
