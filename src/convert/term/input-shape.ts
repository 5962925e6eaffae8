import {evaluate} from '../../config/evaluate/expression.js'
import {attempt, LazyObject, UNKNOWN, type Value} from '../../config/evaluate/value.js'
import {attributeOf, type Block, blocksOf, type Expression} from '../../hcl/syntax.js'
import {constantOf, isLiteral, unwrapped} from './build.js'
import {ANY, eitherOf, type Shape, shapeOf} from './shape.js'

/** Whether the variable's validations refuse null in the attribute at this path, or with no path in the whole value. */
type RefusesNull = (path: readonly string[]) => boolean

/** What a variable's type, `nullable` and validations guarantee. A default alone does not: a caller may pass null. */
export function inputShape(input: Block): Shape {
  const [type, fallback, nullable] = ['type', 'default', 'nullable'].map((name) => attributeOf(input, name)?.value)
  const refusesNull: RefusesNull = (path) => refuses(input, path, null) && !refuses(input, path, UNKNOWN)
  const untyped: Shape = fallback && shapeOf(fallback).type === 'number' ? {...ANY, type: 'mixed'} : ANY
  return {
    ...(type ? constraintShape(type, refusesNull) : untyped),
    nullable: !(nullable && isLiteral(nullable, false)) && !refusesNull([]),
    blank: fallback && isLiteral(fallback, ''),
  }
}

class OneKnownAttribute extends LazyObject {
  constructor(
    private readonly name: string,
    private readonly value: Value,
  ) {
    super()
  }

  attribute(name: string): Value {
    return name === this.name ? this.value : UNKNOWN
  }
}

/** Whether a validation is certain to fail with this value at this path of the variable, whatever all else is. */
export function refuses(input: Block, path: readonly string[], value: Value): boolean {
  const root = [input.labels[0] ?? '', ...path].reduceRight((inner, name) => new OneKnownAttribute(name, inner), value)
  return blocksOf(input, 'validation').some((validation) => {
    const condition = attributeOf(validation, 'condition')?.value
    const result = condition ? attempt(() => evaluate(condition, (name) => (name === 'var' ? root : UNKNOWN))) : true
    return result === false || result === undefined
  })
}

function constraintShape(constraint: Expression, refusesNull: RefusesNull): Shape {
  const node = unwrapped(constraint)
  if (node.kind === 'variable' && (node.name === 'bool' || node.name === 'number' || node.name === 'string')) {
    return {type: node.name, nullable: true}
  }
  const [first, fallback] = node.kind === 'call' ? node.args : []
  if (node.kind !== 'call' || !first) return ANY
  if (node.name === 'optional') {
    const hasDefault = fallback !== undefined && !isLiteral(fallback, null)
    return {...constraintShape(first, refusesNull), nullable: !hasDefault, blank: hasDefault && isLiteral(fallback, '')}
  }
  if (node.name === 'list' || node.name === 'map' || node.name === 'set') {
    // A validation may ask something of only some elements.
    return {type: node.name, nullable: true, declared: true, element: constraintShape(first, () => false)}
  }
  if (first.kind !== 'object') return ANY
  const members = new Map(
    first.items.map(({key, value}) => {
      const name = String(constantOf(key))
      const shape = constraintShape(value, (path) => refusesNull([name, ...path]))
      return [name, shape.nullable && refusesNull([name]) ? {...shape, nullable: false} : shape]
    }),
  )
  const element = eitherOf([...members.values()])
  return {type: 'map', nullable: true, record: true, element, member: (name) => members.get(name)}
}
