import type {Block, Expression} from '../../hcl/syntax.js'
import {childrenOf} from '../../hcl/walk.js'
import {snakeCase} from '../../model/text/snake-case.js'
import {type BodyPath, CURRENT, currentLabel, type CurrentValues, queryOf} from '../mapping/current-values.js'
import {bodyValueAt, withBodyValue} from '../passes/guards/body-value.js'
import {call, constantOf, FALSE, isEmpty, literal, NULL, object, sameText, TRUE, unwrapped} from '../term/build.js'
import {binary} from '../term/fold-constants.js'
import {shared} from '../term/shared-value.js'
import {rebound, substitute} from '../term/substitute.js'
import {azapiBlock, type BlockContent, ownInstance} from './azapi-block.js'
import {withComment} from './block.js'
import type {Conversion} from './conversion.js'
import type {Labels} from './labels.js'

const WHY = '# What Azure has now, so that a write keeps what the code leaves alone.'
const WHY_KEYS = '# azapi sees no change in a key that only Azure has. While there is one, a null name makes it write.'
const WHY_LOCAL = 'A body holds this map, and compares its keys with those in Azure.'

/**
 * The content, with its reads of the resource's current values pointed at a data block. That block finds the resource
 * by name and parent, so it does not hang on the resource, and a first plan shows nothing of it.
 */
export function withCurrentLookup(
  content: BlockContent,
  label: string,
  conversion: Conversion,
  labels: Labels,
): BlockContent {
  const {current, repetition} = content
  const named = (...names: string[]) => content.arguments.filter(({key}) => names.includes(String(constantOf(key))))
  const [item] = named('body')
  if (!current || !item) return content
  const keeps = current.readBy(item.value).length > 0
  const body = withExactKeys(item.value, current, label)
  const queries = current.readBy(body)
  if (queries.length === 0) return content

  const type = 'azapi_resource'
  const name = {mode: 'data' as const, type, label: labels.claim('data', type, currentLabel(label))}
  const exports = object(queries.map(([key, query]) => [key, literal(query)]))
  const asked = [
    ...named('type', 'name', 'parent_id').map(({key, value}) => ({key, value})),
    ...object([
      ['ignore_not_found', TRUE],
      ['response_export_values', exports],
    ]).items,
  ]
  const lookup: Block = azapiBlock(
    name,
    {repetition, arguments: asked, ignoreChanges: []},
    conversion.candidate.resource,
  )
  conversion.addLookup(withComment(lookup, ...(keeps ? [WHY] : []), ...(body === item.value ? [] : [WHY_KEYS])))
  const value = substitute(body, rebound(new Map(), {[CURRENT]: ownInstance(name, repetition)}))
  return {...content, arguments: content.arguments.map((one) => (one === item ? {...one, value} : one))}
}

/** azapi plans no write while the body is a subset of the live one, as it is once a key has left a map. */
function withExactKeys(given: Expression, current: CurrentValues, label: string): Expression {
  let body = given
  const tests = [...new Map(current.maps.map((path) => [queryOf(path), path])).values()].flatMap((path) => {
    const found = bodyValueAt(body, path)
    if (!found || isEmpty(found.value)) return []
    const isNamed = found.isPlain && isSpelledOut(found.value)
    const sharing = {name: `${label}_${snakeCase(path.at(-1) ?? '')}`, why: WHY_LOCAL, from: 1}
    const map = isNamed ? shared(found.value, sharing) : found.value
    if (isNamed) body = withBodyValue(body, path, found.value, map)
    return [hasOtherKeys(map, path, current)]
  })
  if (tests.length === 0) return given
  const isStale = tests.reduce((either, test) => binary('||', either, test))
  const nameless: Expression = {
    kind: 'conditional',
    condition: isStale,
    then: object([['name', NULL]]),
    otherwise: object([]),
  }
  return body.kind === 'call' && body.name === 'merge'
    ? call('merge', ...body.args, nameless)
    : call('merge', body, nameless)
}

/** An object of constants and inputs, which any block of the module could evaluate. */
function isSpelledOut(map: Expression): boolean {
  const isShareable = (node: Expression): boolean =>
    node.kind === 'variable'
      ? !['count', 'each', CURRENT].includes(node.name)
      : node.kind !== 'index' && childrenOf(node).every(isShareable)
  return unwrapped(map).kind === 'object' && isShareable(map)
}

/**
 * False while the resource does not exist, and for a null map. Counting is enough: a key that only the code has makes
 * azapi write by itself.
 */
function hasOtherKeys(map: Expression, path: BodyPath, current: CurrentValues): Expression {
  const live = current.answer(queryOf(path))
  return call('try', binary('>', call('length', live), call('length', withoutNullGuard(map))), FALSE)
}

/** `x` for `x == null ? other : x`: a map that is left alone, or null, has no key too many. */
function withoutNullGuard(map: Expression): Expression {
  if (map.kind !== 'conditional') return map
  return sameText(map.condition, binary('==', map.otherwise, NULL)) ? map.otherwise : map
}
