import type {Block, Expression, ObjectItem} from '../../hcl/syntax.js'
import {CURRENT, currentLabel, type CurrentValues, queryOf} from '../mapping/current-values.js'
import {hasOtherKeys, heldOnce} from '../mapping/exact-maps.js'
import {filledMapping} from '../mapping/fill.js'
import {bodyValueAt, withBodyValue} from '../passes/guards/body-value.js'
import {call, constantOf, FALSE, fromJson, isEmpty, literal, object, TRUE, tuple} from '../term/build.js'
import {bindingsOf, substitute} from '../term/substitute.js'
import {azapiBlock, type BlockContent, ownInstance} from './azapi-block.js'
import {withComment} from './block.js'
import type {Conversion} from './conversion.js'
import {type Tested, writtenWhile} from './forced-write.js'
import type {Labels} from './labels.js'
import {watching, WHY_WATCHED} from './watched-values.js'

const WHY = '# What Azure has now, so that a write keeps what the code leaves alone.'
const WHY_GUARD = '# Its guard tells by this whether a new value is only the one that Azure has.'
const WHY_KEYS =
  '# azapi sees no change in a key that only one side has. While there is one, a null name makes it write.'

/**
 * The content, with its reads of the resource's current values pointed at a data block. That block finds the resource
 * by name and parent, so it does not hang on the resource, and a first plan shows nothing of it.
 */
export function withCurrentLookup(
  content: BlockContent,
  label: string,
  conversion: Pick<Conversion, 'addLookup'> & {readonly candidate: Pick<Conversion['candidate'], 'resource'>},
  labels: Labels,
): BlockContent {
  const {current, repetition} = content
  const named = (...names: string[]) => content.arguments.filter(({key}) => names.includes(String(constantOf(key))))
  const [item] = named('body')
  if (!current || !item) return content
  const keeps = !current.merges && current.readBy(item.value).length > 0
  const keys = keyTests(item.value, current, label)
  const ofKeys = [...keys.tests, ...refillTests(named('sensitive_body')[0]?.value, current)]
  const values = watching(keys.body, current.watched, {
    answer: (_, query, name) => current.answer(query, name),
    label,
    repeats: repetition.kind !== 'single',
  })
  const steadyName = current.merges ? current.read('name') : undefined
  const body = writtenWhile([...ofKeys, ...values.tests], values.body, steadyName)
  const read = current.readBy(tuple([body, ...named('sensitive_body').map(({value}) => value)]))
  const queries = [...read, ...current.forGuards]
  if (queries.length === 0) return content

  const type = 'azapi_resource'
  const name = {mode: 'data' as const, type, label: labels.claim('data', type, currentLabel(label))}
  const exports = object(queries.map(([key, query]) => [key, literal(query)]))
  const asked = [
    ...named('type', 'name', 'parent_id').map(({key, value}) => ({key, value})),
    ...expansion(current),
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
  const reasons = [
    keeps && WHY,
    ofKeys.length > 0 && WHY_KEYS,
    values.tests.length > 0 && WHY_WATCHED,
    current.forGuards.length > 0 && WHY_GUARD,
  ]
  conversion.addLookup(withComment(lookup, ...reasons.filter((reason) => reason !== false)))
  const bindings = bindingsOf({[CURRENT]: ownInstance(name, repetition)})
  const pointed = content.arguments.map((one) => {
    const isBody = named('body', 'sensitive_body').includes(one)
    return isBody ? {...one, value: substitute(one === item ? body : one.value, bindings)} : one
  })
  return {...content, arguments: pointed}
}

function expansion({watched}: CurrentValues): readonly ObjectItem[] {
  const parts = watched.flatMap(({expand}) => expand ?? [])
  return parts.length > 0 ? object([['query_parameters', fromJson({$expand: parts})]]).items : []
}

/** azapi plans no write while the body is a subset of the live one, as it is once a key has left a map. */
function keyTests(given: Expression, current: CurrentValues, label: string): Tested {
  let body = given
  const tests = [...new Map(current.maps.map((path) => [queryOf(path), path])).values()].flatMap((path) => {
    const found = bodyValueAt(body, path)
    if (!found || isEmpty(found.value)) return []
    const map = found.isPlain ? heldOnce(found.value, [label, ...path.slice(-1)]) : found.value
    if (map !== found.value) body = withBodyValue(body, path, found.value, map)
    return [hasOtherKeys(map, path, current)]
  })
  for (const {path, query, hasOtherKeys: test} of current.deepMaps) {
    const steps = path.split('.')
    const found = bodyValueAt(body, steps)
    if (!found) continue
    const stated = found.isPlain ? heldOnce(found.value, [label, ...steps.slice(-1)], () => true) : found.value
    if (stated !== found.value) body = withBodyValue(body, steps, found.value, stated)
    tests.push(call('try', filledMapping(test, {stated, answer: current.answer(query)}), FALSE))
  }
  return {body, tests}
}

/** An update resource's maps are in its `sensitive_body` too. Their wipe takes out a key, but misses one that Azure has lost. */
function refillTests(refilled: Expression | undefined, current: CurrentValues): Expression[] {
  return current.refills.flatMap(({path}) => {
    const map = refilled && bodyValueAt(refilled, path)?.value
    return map ? [hasOtherKeys(map, path, current)] : []
  })
}
