import {type Expression, stringOf} from '../../hcl/syntax.js'
import {asTraversal, stepName} from '../../hcl/walk.js'
import type {ResourceEntry} from '../entry.js'
import {parseMapping} from '../mapping.js'
import type {Fields} from '../schema.js'
import type {Query} from './entry.js'
import {plainQuery} from './queries.js'

/** The functions that say how a value is sent, and not what it is. */
const MARKERS = new Set(['exact', 'kept', 'live', 'optional', 'unmanaged'])

type Found = readonly [attribute: string, query: Query]

/** Reads a resource's body mapping backwards, wherever it sends an argument as it is or as one of two words. */
export function queriesFromBody({body, locals = {}}: ResourceEntry, fields: Fields): Record<string, Query> {
  const resolved = (node: Expression): Expression => {
    const local = node.kind === 'variable' ? locals[node.name] : undefined
    if (local !== undefined) return resolved(parseMapping(local))
    if (node.kind === 'parentheses') return resolved(node.inner)
    return node.kind === 'call' && MARKERS.has(node.name) && node.args[0] ? resolved(node.args[0]) : node
  }
  const nameOf = (node: Expression | undefined): string => {
    const value = node && resolved(node)
    return value?.kind === 'variable' ? value.name : ''
  }
  const plain = (argument: Expression | undefined, path: string): Found[] => {
    const field = fields.get(nameOf(argument))
    const query = field && plainQuery(path, field)
    return query === undefined ? [] : [[nameOf(argument), query]]
  }
  const switched = (argument: Expression, query: Query): Found[] =>
    fields.get(nameOf(argument))?.type === 'bool' ? [[nameOf(argument), query]] : []

  const found = (given: Expression, path: string): Found[] => {
    const node = resolved(given)
    switch (node.kind) {
      case 'object':
        return node.items.flatMap(({key, value}) => {
          const name = stringOf(key) ?? ''
          return /^\w+$/.test(name) ? found(value, path === '' ? name : `${path}.${name}`) : []
        })
      case 'call':
        if (node.name === 'refs') return plain(node.args[0], `${path}[].id`)
        return node.name === 'ref' ? plain(node.args[0], `${path}.id`) : []
      case 'unary':
        return switched(node.operand, `!(${path})`)
      case 'conditional':
        return stringOf(node.then) && stringOf(node.otherwise)
          ? switched(node.condition, `${path} == '${stringOf(node.then)}'`)
          : []
      case 'for':
        return wrappingKey(node) ? plain(node.collection, `${path}[].${wrappingKey(node)}`) : []
      default:
        return plain(node, path)
    }
  }
  // Where an argument is sent twice, the first place is its own.
  return Object.fromEntries(found(parseMapping(body ?? 'null'), '').toReversed())
}

/** The `key` of `[for item in all : { key = item }]`. */
function wrappingKey({value, valueName, condition, key}: Extract<Expression, {kind: 'for'}>): string | undefined {
  const [item, ...others] = value.kind === 'object' && !condition && !key ? value.items : []
  const read = item && others.length === 0 ? asTraversal(item.value) : undefined
  return read?.root === valueName && stepName(read.steps[0]) === undefined ? stringOf(item?.key) : undefined
}
