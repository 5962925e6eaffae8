import type {Expression, ExpressionOf} from '../../hcl/syntax.js'
import {constantOf, isLiteral, sameText, unwrapped} from './build.js'

/** What is certain about a value, whatever the inputs. */
export interface Shape {
  /** `mixed` is one of several primitive types, and `none` is null itself. */
  readonly type: 'any' | 'bool' | 'list' | 'map' | 'mixed' | 'none' | 'number' | 'set' | 'string'
  readonly nullable: boolean
  /** Neither null nor empty. */
  readonly filled?: boolean
  /** The code itself yields `""` on some path. */
  readonly blank?: boolean
  /** It is that very kind of collection: a list and no tuple, a map and no object. */
  readonly declared?: boolean
  /** An object that has exactly the attributes that `member` knows. */
  readonly record?: boolean
  readonly element?: Shape
  readonly member?: (name: string) => Shape | undefined
}

type Shaped = Expression & {readonly shape?: Shape}

export const ANY: Shape = {type: 'any', nullable: true}
export const TEXT: Shape = {type: 'string', nullable: false}
export const FILLED_TEXT: Shape = {...TEXT, filled: true}
export const NUMBER: Shape = {type: 'number', nullable: false, filled: true}
const BOOL: Shape = {type: 'bool', nullable: false, filled: true}

/** Something that is always there, with attributes. Each attribute's shape is worked out once. */
export function recordOf(member: (name: string) => Shape | undefined): Shape {
  return {type: 'map', nullable: false, member: remembered(member)}
}

function remembered(member: (name: string) => Shape | undefined): (name: string) => Shape | undefined {
  const known = new Map<string, Shape | undefined>()
  return (name) => (known.has(name) ? known : known.set(name, member(name))).get(name)
}

/** The same expression, known to have this shape. */
export function shaped(expression: Expression, shape: Shape): Expression {
  const known: Shaped = {...expression, shape}
  return known
}

export function knownNotNull(expression: Expression): Expression {
  const shape = shapeOf(expression)
  return shape.nullable ? shaped(expression, {...shape, nullable: false}) : expression
}

export const elementOf = (shape: Shape): Shape => shape.element ?? ANY

/** What a `for` over this collection gives as its key. */
export function keyOf(shape: Shape): Shape {
  if (shape.type === 'list') return NUMBER
  if (shape.type === 'set') return {...elementOf(shape), nullable: false}
  return shape.type === 'map' ? TEXT : {type: 'any', nullable: false}
}

const PRIMITIVE = new Set(['bool', 'mixed', 'number', 'string'])

/** What holds of a value that is any one of these. */
export function eitherOf(given: readonly Shape[]): Shape {
  const shapes = [...new Set(given)]
  const [sole] = shapes
  if (sole && shapes.length === 1) return sole
  const real = shapes.filter((shape) => shape.type !== 'none')
  // An empty literal has no element that could be of another shape.
  const holding = real.filter((shape) => shape.element?.type !== 'none' || shape.element.nullable)
  return {
    type: commonType([...new Set(real.map((shape) => shape.type))]),
    nullable: shapes.some((shape) => shape.nullable),
    filled: shapes.length > 0 && shapes.every((shape) => shape.filled),
    blank: shapes.some((shape) => shape.blank),
    declared: real.length > 0 && real.every((shape) => shape.declared),
    element: real.some((shape) => shape.element) ? eitherOf(holding.map(elementOf)) : undefined,
    member: remembered((name) => eitherOf(holding.map((shape) => memberShape(shape, name)))),
  }
}

function commonType(types: readonly Shape['type'][]): Shape['type'] {
  if (types.length <= 1) return types[0] ?? 'none'
  return types.every((type) => PRIMITIVE.has(type)) ? 'mixed' : 'any'
}

const memberShape = (shape: Shape, name: string): Shape => shape.member?.(name) ?? elementOf(shape)

const inferred = new WeakMap<Expression, Shape>()

/** Names have a shape only once `substitute` has bound them to shaped variables. */
export function shapeOf(expression: Shaped): Shape {
  if (expression.shape) return expression.shape
  const known = inferred.get(expression)
  if (known) return known
  const shape = infer(expression)
  inferred.set(expression, shape)
  return shape
}

/** What the declarations alone say of a name, apart from all that was found out about it at one place. */
export function ownShapeOf(expression: Expression): Shape {
  return expression.kind === 'attribute' ? memberShape(shapeOf(expression.target), expression.name) : ANY
}

function infer(node: Expression): Shape {
  switch (node.kind) {
    case 'literal':
      if (node.value === null) return {type: 'none', nullable: true}
      if (typeof node.value !== 'string') return typeof node.value === 'number' ? NUMBER : BOOL
      return node.value === '' ? {...TEXT, blank: true} : FILLED_TEXT
    case 'template': {
      const [first] = node.parts
      if (node.parts.length === 1 && first?.kind === 'interpolation') return shapeOf(first.value)
      return node.parts.some((part) => part.kind === 'text') ? FILLED_TEXT : TEXT
    }
    case 'variable':
      return ANY
    case 'attribute':
      return memberShape(shapeOf(node.target), node.name)
    case 'index': {
      const target = shapeOf(node.target)
      const key = constantOf(node.key)
      return typeof key === 'string' ? memberShape(target, key) : elementOf(target)
    }
    case 'splat': {
      const step = (shape: Shape, next: (typeof node.steps)[number]): Shape =>
        next.kind === 'attribute' ? memberShape(shape, next.name) : ANY
      return {type: 'list', nullable: false, element: node.steps.reduce(step, elementOf(shapeOf(node.target)))}
    }
    case 'tuple':
      return {type: 'list', nullable: false, filled: node.items.length > 0, element: eitherOf(node.items.map(shapeOf))}
    case 'object': {
      const members = new Map(node.items.map(({key, value}) => [constantOf(key), shapeOf(value)]))
      const element = eitherOf(node.items.map(({value}) => shapeOf(value)))
      const record = !members.has(undefined)
      return {
        type: 'map',
        nullable: false,
        filled: members.size > 0,
        record,
        element,
        member: (name) => members.get(name),
      }
    }
    case 'for':
      return {type: node.key ? 'map' : 'list', nullable: false, element: node.grouped ? ANY : shapeOf(node.value)}
    case 'conditional':
      return eitherOf([branchShape(node, 'then'), branchShape(node, 'otherwise')])
    case 'binary':
      return ['%', '*', '+', '-', '/'].includes(node.operator) ? NUMBER : BOOL
    case 'unary':
      return node.operator === '!' ? BOOL : NUMBER
    case 'parentheses':
      return shapeOf(node.inner)
    case 'call':
      return callShape(node)
  }
}

/** In `x != null ? x : y`, the first branch is not null. */
function branchShape(node: ExpressionOf<'conditional'>, branch: 'otherwise' | 'then'): Shape {
  const test = unwrapped(node.condition)
  const isChecked =
    test.kind === 'binary' &&
    test.operator === (branch === 'then' ? '!=' : '==') &&
    isLiteral(test.right, null) &&
    sameText(test.left, node[branch])
  return isChecked ? {...shapeOf(node[branch]), nullable: false} : shapeOf(node[branch])
}

const names = (text: string): Set<string> => new Set(text.split(' '))
const RETURNS: readonly (readonly [Set<string>, Shape])[] = [
  [names('cidrhost cidrsubnet jsonencode md5 sha1 sha256 timestamp uuid uuidv5'), FILLED_TEXT],
  [names('base64encode basename file format join lower replace substr templatefile title'), TEXT],
  [names('trim trimprefix trimspace trimsuffix upper'), TEXT],
  [names('abs ceil floor index length max min parseint sum'), NUMBER],
  [names('alltrue anytrue can contains endswith startswith strcontains'), BOOL],
  [
    names('cidrsubnets compact formatlist keys sort split'),
    {type: 'list', nullable: false, declared: true, element: TEXT},
  ],
  [names('range'), {type: 'list', nullable: false, element: NUMBER}],
  [names('regexall setproduct'), {type: 'list', nullable: false}],
  [names('zipmap'), {type: 'map', nullable: false}],
]

function callShape({name, args, spread}: ExpressionOf<'call'>): Shape {
  const known = RETURNS.find(([functions]) => functions.has(name))
  if (known) return known[1]
  const shapes = args.map((arg) => (spread ? elementOf(shapeOf(arg)) : shapeOf(arg)))
  const [first = ANY] = shapes
  const element = (): Shape => eitherOf(shapes.filter((shape) => shape.type !== 'none').map(elementOf))
  switch (name) {
    case 'tobool':
    case 'tonumber':
    case 'tostring':
      return {...first, type: name.slice(2) as Shape['type']}
    case 'tolist':
    case 'tomap':
    case 'toset':
      return {...first, type: name.slice(2) as Shape['type'], declared: true, record: false}
    case 'distinct':
      return {...first, type: 'list', nullable: false, declared: true}
    case 'flatten':
      return {type: 'list', nullable: false, element: innermost(elementOf(first))}
    case 'nonsensitive':
    case 'reverse':
    case 'sensitive':
      return first
    case 'try':
      return eitherOf(shapes)
    case 'coalesce': {
      const shape = eitherOf(shapes)
      // Terraform converts the arguments to one type, which is text if any of them is.
      const type = shapes.some((one) => one.type === 'string') ? 'string' : shape.type
      return {...shape, type, nullable: false, blank: false, filled: type === 'string' || shape.filled}
    }
    case 'lookup': {
      const key = args[1] && constantOf(args[1])
      const member = typeof key === 'string' ? first.member?.(key) : undefined
      return member && first.record ? member : eitherOf([member ?? elementOf(first), ...shapes.slice(2)])
    }
    case 'element':
      return elementOf(first)
    case 'one':
      return {...elementOf(first), nullable: true, filled: false}
    case 'values':
      return {type: 'list', nullable: false, element: elementOf(first)}
    case 'concat':
    case 'merge':
    case 'setunion': {
      const type = ({concat: 'list', merge: 'map', setunion: 'set'} as const)[name]
      return {type, nullable: false, filled: !spread && shapes.some((shape) => shape.filled), element: element()}
    }
    default:
      return ANY
  }
}

const innermost = (shape: Shape): Shape =>
  shape.type === 'list' || shape.type === 'set' ? innermost(elementOf(shape)) : shape
