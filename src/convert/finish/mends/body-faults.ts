import {entryOf} from '../../../catalog/entries.js'
import {isFold, type WatchedPath, watchedPathsIn} from '../../../catalog/entry.js'
import {ignoredPaths} from '../../../config/meta-arguments.js'
import type {Block, Expression} from '../../../hcl/syntax.js'
import {overlaps} from '../../../model/json/json-path.js'
import {argumentOf} from '../../draft/block.js'
import {statedAt} from '../../draft/watched-values.js'
import {CURRENT, type CurrentValues, type KeyPath} from '../../mapping/current-values.js'
import {bodyValueAt} from '../../passes/guards/body-value.js'
import {constantOf, isEmpty, mentions, NULL, object, unwrapped} from '../../term/build.js'
import {binary, conditional} from '../../term/fold-constants.js'
import {bindingsOf, substitute} from '../../term/substitute.js'
import {presenceOf} from './body-keys.js'
import {withIdleCategories} from './idle-categories.js'
import {isCertain, modelBodyOf, type ModelKey} from './model-body.js'

/** One part of a body that is at fault, with its cure. */
export interface Fault {
  /** A live value is `dropped`, drift is `unseen`, a key that left a map is `kept`, or a diff is `endless`. */
  readonly kind: 'dropped' | 'endless' | 'kept' | 'unseen'
  readonly path: KeyPath
  /** A map keeps the value that it has. */
  readonly value?: Expression
  /** Whether `ignore_changes` must name it from now on, where that changes. */
  readonly ignored?: boolean
}

/** Where the block may have been of several types, only what all of them have counts. Cures read through `current`. */
export function faultsIn(block: Block, types: readonly string[], current: CurrentValues): Fault[] {
  const [model] = types.map(modelBodyOf)
  const body = argumentOf(block, 'body')
  if (!model || !body) return []
  const ignored = ignoredPaths(block)
  const isIgnored = (...path: string[]): boolean => ignored.some((entry) => overlaps(entry, path))
  // A lookup goes by name and parent, and one that is ignored need not be the live one.
  const canLookUp = !isIgnored('name') && !isIgnored('parent_id')

  const inKeys = model.keys.flatMap((key): Fault[] => {
    const fault = faultAt(key, body, isIgnored('body', ...key.path))
    if (!fault?.value || (!canLookUp && mentions(fault.value, CURRENT))) return []
    if (!types.every((type) => isCertain(type, key))) return []
    const answers = object(key.current.readBy(fault.value).map(([name, query]) => [name, current.answer(query)]))
    return [{...fault, value: substitute(fault.value, bindingsOf({[CURRENT]: object([['output', answers]])}))}]
  })
  const comparesKeys = presenceOf(body, ['name']) !== 'absent'
  const maps = [...new Map(model.maps.map((path) => [path.join(), path])).values()].filter(
    (path) => canLookUp && !comparesKeys && !isIgnored('body', ...path) && isUsersMap(bodyValueAt(body, path)?.value),
  )
  current.maps.push(...maps)
  const texts = canLookUp && !comparesKeys ? unwatchedIn(body, types, isIgnored) : []
  current.watched.push(...texts)
  const hasCategories = canLookUp && types.includes('azurerm_monitor_diagnostic_setting')
  const lists = hasCategories ? withIdleCategories(block, body, current) : []
  return [
    ...inKeys,
    ...lists.filter(({path}) => !isIgnored('body', ...path)).map((list): Fault => ({kind: 'endless', ...list})),
    ...maps.map((path): Fault => ({kind: 'kept', path})),
    ...texts.map(({path}): Fault => ({kind: 'unseen', path: path.split('.')})),
  ]
}

/** The values that all of the types always watch, and that the body takes from no lookup. */
function unwatchedIn(
  body: Expression,
  types: readonly string[],
  isIgnored: (...path: string[]) => boolean,
): WatchedPath[] {
  const [first = [], ...others] = types.map((type) => {
    const entry = entryOf(type)
    return entry && !isFold(entry) ? watchedPathsIn(entry) : []
  })
  return first.filter((watched) => {
    const {path, when, answer} = watched
    const stated = statedAt(body, watched)?.value
    const isCommon = others.every((paths) => paths.some((other) => other.path === path))
    const isPlain = !when && !answer
    return isPlain && isCommon && stated && !mentions(stated, 'data', 'local') && !isIgnored('body', ...path.split('.'))
  })
}

/** Not an empty one, nor Azure's own that is sent back. */
function isUsersMap(map: Expression | undefined): boolean {
  return map !== undefined && !isEmpty(map) && !(map.kind === 'call' && map.name === 'try' && mentions(map, 'data'))
}

function faultAt({path, kind, unset, live, block}: ModelKey, body: Expression, isIgnored: boolean): Fault | undefined {
  const presence = presenceOf(body, path)
  const written = unwrapped((presence === 'stated' && bodyValueAt(body, path)?.value) || NULL)
  if (isIgnored) {
    // `ignore_changes` follows only what the state has, so it misses a value that first appears after the move.
    const missesLaterValue = kind === 'owned' && presence === 'stated' && isEmpty(written)
    return missesLaterValue ? {kind: 'dropped', path, value: unset, ignored: false} : undefined
  }
  if (presence === 'absent') {
    if (block && presenceOf(body, path.slice(0, -1)) !== 'stated') return undefined
    return {
      kind: kind === 'stated' ? 'unseen' : 'dropped',
      path,
      value: unset,
      ignored: kind === 'ignored' || undefined,
    }
  }
  if (!live || kind === 'owned') return undefined
  if (presence === 'optional') return {kind: 'dropped', path, value: live}
  const [given, otherwise] = written.kind === 'call' && written.name === 'coalesce' ? written.args : []
  if (!given || !otherwise || !isEmpty(otherwise) || constantOf(given) !== undefined) return undefined
  return {kind: 'dropped', path, value: conditional(binary('==', given, NULL), live, given)}
}
