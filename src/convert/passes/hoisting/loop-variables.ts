import type {Expression} from '../../../hcl/syntax.js'
import {mapChildren, stepName, traversalsIn} from '../../../hcl/walk.js'
import {groupBy} from '../../../model/collections/multimap.js'
import {type Loop, loopsOf} from '../../mapping/value.js'
import {freshName, isBuilt, mentions, variable} from '../../term/build.js'
import {elementOf, shaped, shapeOf} from '../../term/shape.js'
import {substitute, withLoopNames} from '../../term/substitute.js'
import {longOccurrencesIn, loopsIn, textOf} from './occurrences.js'

type Variable = Pick<Loop, 'collection' | 'valueName'>

const idOf = ({valueName, collection}: Variable): string => `${valueName} in ${textOf(collection)}`

/** Where loops over different things would read alike, gives what names each one's variable for what it holds. */
export function tellingVariables(values: readonly Expression[]): (value: Expression) => Expression {
  const long = values.flatMap(longOccurrencesIn)
  const repeated = [...groupBy(long, ({node}) => textOf(node)).values()].filter((all) => all.length > 1)
  const alike = repeated.flatMap((all) => {
    const loops = all.flatMap(
      ({node, clauses}) => loopsOf(clauses).findLast(({valueName}) => mentions(node, valueName)) ?? [],
    )
    return new Set(loops.map(idOf)).size > 1 ? loops : []
  })
  const names = new Map([...groupBy(alike, ({valueName}) => valueName).values()].flatMap(tellingNames))
  if (names.size === 0) return (value) => value

  const bound = new Set(loopsIn(values).flatMap(({keyName, valueName}) => [keyName, valueName]))
  const renamed = (node: Expression): Expression => {
    if (!isBuilt(node)) return node
    const result = mapChildren(node, renamed)
    const wanted = node.kind === 'for' ? names.get(idOf(node)) : undefined
    if (!wanted || result.kind !== 'for') return result
    const name = freshName(wanted, (one) => bound.has(one) || mentions(result, one))
    const bindings = new Map([[result.valueName, shaped(variable(name), elementOf(shapeOf(result.collection)))]])
    const within = mapChildren(result, (child, own) => (own.length > 0 ? substitute(child, bindings) : child))
    return within.kind === 'for' ? withLoopNames(within, result.keyName, name) : result
  }
  return renamed
}

/** By loop, a name from the words that only some of the collections have: `env` over `init_container.env` is `init_env`. */
function tellingNames(loops: readonly Variable[]): [string, string][] {
  const words = loops.map(({collection}) => wordsOf(collection))
  return loops.flatMap((loop): [string, string][] => {
    const own = wordsOf(loop.collection).filter((word) => !words.every((others) => others.includes(word)))
    const name = [...new Set([...own, loop.valueName.split('_').at(-1)])].join('_')
    return own.length > 0 && /^(?!azapi_|azurerm_)[a-z]\w*_\w+$/.test(name) ? [[idOf(loop), name]] : []
  })
}

function wordsOf(collection: Expression): string[] {
  const [read] = traversalsIn(collection)
  const names = read ? [read.root, ...read.steps.flatMap((step) => stepName(step) ?? [])] : []
  return names.filter((name) => !['each', 'local', 'value', 'var'].includes(name)).flatMap((name) => name.split('_'))
}
