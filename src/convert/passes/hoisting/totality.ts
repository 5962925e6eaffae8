import type {Expression} from '../../../hcl/syntax.js'
import {childrenOf} from '../../../hcl/walk.js'
import {constantOf, isLiteral, unwrapped} from '../../term/build.js'
import type {ModuleScope} from '../../term/module-scope.js'
import {ANY, elementOf, type Shape, shapeOf} from '../../term/shape.js'
import {textOf} from './occurrences.js'

// Shapes are worked out afresh from the declarations, since those that terms carry hold only where they stood.

interface Known {
  readonly scope: ModuleScope
  /** What has been compared with null on the way. */
  readonly present: ReadonlySet<string>
}

const BOOL: Shape = {type: 'bool', nullable: false}
const TEXT: Shape = {type: 'string', nullable: false}
const ON_TEXT = new Map([
  ...['basename', 'lower', 'trimspace', 'upper'].map((name) => [name, TEXT] as const),
  ...['endswith', 'startswith', 'strcontains'].map((name) => [name, BOOL] as const),
])

/** Whether it gives a value for all inputs that the module's types and validations let in. */
export function neverFails(expression: Expression, scope: ModuleScope): boolean {
  return certainShape(expression, {scope, present: new Set()}) !== undefined
}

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
      if (node.spread) return undefined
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
