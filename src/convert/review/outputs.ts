import type {Module} from '../../config/module-tree.js'
import type {Expression} from '../../hcl/syntax.js'
import {asTraversal, childrenOf, stepName} from '../../hcl/walk.js'
import {nameReadBy} from '../analysis/reads.js'
import {argumentOf} from '../draft/block.js'
import {NULL} from '../term/build.js'
import type {Rule} from './rule.js'

/** Functions whose result holds nothing of the resources that they are given. */
const SUMMARIES = new Set(['can', 'keys', 'length'])

/** Whether a resource, or all instances of one, can be the value or a part of it. `whole` are the loop names that hold one. */
function holdsResource(node: Expression, module: Module, whole: readonly string[], seen: Set<string>): boolean {
  const holds = (part: Expression, names = whole): boolean => holdsResource(part, module, names, seen)
  const read = asTraversal(node)
  if (read) {
    const isBare = (from: number): boolean => read.steps.slice(from).every(({kind}) => kind !== 'attribute')
    if (whole.includes(read.root)) return isBare(0)
    if (read.root !== 'local') {
      return /^az(api|urerm)_/.test(read.root) && module.resources.has(nameReadBy(read)) && isBare(1)
    }
    const name = stepName(read.steps[0]) ?? ''
    const local = !seen.has(name) && isBare(1) && module.locals.get(name)
    return local ? holdsResource(local.attribute.value, module, [], new Set([...seen, name])) : false
  }
  if (node.kind === 'for') return holds(node.value, holds(node.collection) ? [...whole, node.valueName] : whole)
  if (node.kind === 'conditional') return holds(node.then) || holds(node.otherwise)
  if (node.kind === 'call' && SUMMARIES.has(node.name)) return false
  return (
    ['call', 'index', 'object', 'parentheses', 'tuple'].includes(node.kind) &&
    childrenOf(node).some((part) => holds(part))
  )
}

export const discreteOutputs: Rule = {
  id: 'TFFR2',
  asks: 'No output of a whole resource',
  breachesIn: ({module}) =>
    [...module.outputs]
      .filter(([, {block}]) => holdsResource(argumentOf(block, 'value') ?? NULL, module, [], new Set()))
      .map(([name]) => ({address: `output.${name}`, reason: 'It gives out a whole resource.'})),
}
