import type {Block, Expression} from '../../../hcl/syntax.js'
import {asTraversal, childrenOf} from '../../../hcl/walk.js'
import {repetitionOf} from '../../draft/repetition.js'
import {constantOf, isLiteral, unwrapped} from '../../term/build.js'
import type {ModuleScope} from '../../term/module-scope.js'
import {ANY, elementOf, type Shape, shapeOf} from '../../term/shape.js'
import {occurrencesIn, textOf} from './occurrences.js'

// Shapes are worked out afresh from the declarations, since those that terms carry hold only where they stood.

export interface Known {
  readonly scope: ModuleScope
  /** What is not null: it was compared with null on the way, or the old code failed on a null there. */
  readonly present: ReadonlySet<string>
}

const MAY_BE_SKIPPED = new Set(['connection', 'dynamic', 'lifecycle', 'provisioner'])

const BOOL: Shape = {type: 'bool', nullable: false}
const TEXT: Shape = {type: 'string', nullable: false}
const ON_TEXT = new Map([
  ...['basename', 'lower', 'trimspace', 'upper'].map((name) => [name, TEXT] as const),
  ...['endswith', 'startswith', 'strcontains'].map((name) => [name, BOOL] as const),
])

/** An input that the user's block always read into was never null in a plan that worked. */
export function knownFrom(written: Block, scope: ModuleScope): Known {
  const valuesOf = ({attributes, blocks}: Block): Expression[] => [
    ...attributes.map(({value}) => value),
    ...blocks.filter(({type}) => !MAY_BE_SKIPPED.has(type)).flatMap(valuesOf),
  ]
  const frontsOf = (node: Expression): string[] =>
    node.kind === 'attribute' || node.kind === 'index' ? [textOf(node.target), ...frontsOf(node.target)] : []
  const reads = (repetitionOf(written).kind === 'single' ? valuesOf(written) : [])
    .flatMap((value) => occurrencesIn(value))
    .filter(({node, clauses, isTried}) => clauses.length === 0 && !isTried && asTraversal(node)?.root === 'var')
  return {scope, present: new Set(reads.flatMap(({node}) => frontsOf(node)))}
}

/** Whether it gives a value for all inputs that the module's types and validations let in. */
export const neverFails = (expression: Expression, known: Known): boolean =>
  certainShape(expression, known) !== undefined

/** Undefined if it may fail. */
function certainShape(expression: Expression, known: Known): Shape | undefined {
  const node = unwrapped(expression)
  const shape = constantOf(node) === undefined ? shapeOfNode(node, known) : shapeOf(node)
  return shape?.nullable && known.present.has(textOf(node)) ? {...shape, nullable: false} : shape
}

function shapeOfNode(node: Expression, known: Known): Shape | undefined {
  const is = (child: Expression, ...types: Shape['type'][]): boolean => {
    const shape = certainShape(child, known)
    return shape !== undefined && !shape.nullable && types.includes(shape.type)
  }
  const allHold = (): boolean => childrenOf(node).every((child) => certainShape(child, known))
  switch (node.kind) {
    case 'attribute':
      return shapeOfMember(node.target, node.name, known)
    case 'index': {
      const name = constantOf(node.key)
      return typeof name === 'string' ? shapeOfMember(node.target, name, known) : undefined
    }
    case 'template':
      return node.parts.every(
        (part) => part.kind === 'text' || (part.kind === 'interpolation' && is(part.value, 'string')),
      )
        ? TEXT
        : undefined
    case 'tuple':
      return allHold() ? {type: 'list', nullable: false} : undefined
    case 'object':
      return allHold() && node.items.every(({key}) => key.kind === 'literal')
        ? {type: 'map', nullable: false}
        : undefined
    case 'unary':
      return node.operator === '!' && is(node.operand, 'bool') ? BOOL : undefined
    case 'binary':
      if (node.operator === '==' || node.operator === '!=') return allHold() ? BOOL : undefined
      return (node.operator === '&&' || node.operator === '||') && is(node.left, 'bool') && is(node.right, 'bool')
        ? BOOL
        : undefined
    case 'conditional': {
      const then = certainShape(node.then, assuming(node.condition, true, known))
      const otherwise = certainShape(node.otherwise, assuming(node.condition, false, known))
      if (!then || !otherwise || !is(node.condition, 'bool')) return undefined
      if (then.type === 'none' || otherwise.type === 'none') return ANY
      const agree = then.type === otherwise.type && ['bool', 'number', 'string'].includes(then.type)
      return agree ? {type: then.type, nullable: then.nullable || otherwise.nullable} : undefined
    }
    case 'call': {
      const [first] = node.args
      const last = node.args.at(-1)
      if (node.spread || !first || !last) return undefined
      if (node.name === 'try') return certainShape(last, known) && ANY
      if (node.name === 'keys') return is(first, 'map') ? {type: 'list', nullable: false} : undefined
      if (node.name === 'contains') return is(first, 'list', 'set') && is(last, 'string') ? BOOL : undefined
      if (ON_TEXT.has(node.name)) {
        return node.args.every((arg) => is(arg, 'string')) ? ON_TEXT.get(node.name) : undefined
      }
      const [value, fallback] = node.args.map((arg) => certainShape(arg, known))
      const hasDefault =
        node.name === 'coalesce' && node.args.length === 2 && fallback?.filled && value?.type === fallback.type
      return hasDefault ? {type: fallback.type, nullable: false, element: elementOf(value)} : undefined
    }
    default:
      return undefined
  }
}

function shapeOfMember(target: Expression, name: string, known: Known): Shape | undefined {
  if (target.kind === 'variable' && target.name === 'var') {
    return shapeOf(known.scope.bindings.get('var') ?? target).member?.(name)
  }
  // A local that failed would fail the plan, whoever read it.
  if (target.kind === 'variable' && target.name === 'local') {
    const {type, nullable} = shapeOf(known.scope.local(name) ?? target)
    return {type, nullable}
  }
  const owner = certainShape(target, known)
  return owner?.record && !owner.nullable ? owner.member?.(name) : undefined
}

function assuming(condition: Expression, truth: boolean, known: Known): Known {
  const node = unwrapped(condition)
  if (node.kind !== 'binary') return known
  if (node.operator === (truth ? '&&' : '||')) return assuming(node.right, truth, assuming(node.left, truth, known))
  const isPresent = node.operator === (truth ? '!=' : '==') && isLiteral(node.right, null)
  return isPresent ? {...known, present: new Set(known.present).add(textOf(unwrapped(node.left)))} : known
}
