import type {Expression, ExpressionOf, SplatStep, TemplatePart} from '../../hcl/syntax.js'
import {ARITHMETIC, exact} from './arithmetic.js'
import {callFunction} from './functions.js'
import {
  attempt,
  booleanOf,
  elementOf,
  invalid,
  isKnown,
  isList,
  isMap,
  isPrimitive,
  itemsOf,
  LazyObject,
  numberOf,
  orUnknown,
  sortedEntries,
  textOf,
  UNKNOWN,
  Unknown,
  type Value,
  ValueSet,
} from './value.js'

/** Gives the value of each name that an expression starts from: `var`, `each`, a resource type. */
export type Scope = (name: string) => Value

/** The value of an expression that refers to nothing. */
export function constantOf(expression: Expression): Value {
  return orUnknown(() => evaluate(expression, () => UNKNOWN))
}

/** Calls `invalid` where Terraform would give an error. */
export function evaluate(expression: Expression, scope: Scope): Value {
  switch (expression.kind) {
    case 'literal':
      // A number that was rounded when it was read would give wrong names.
      return typeof expression.value === 'number' ? exact(expression.value) : expression.value
    case 'template':
      return template(expression.parts, scope)
    case 'variable':
      return scope(expression.name)
    case 'attribute':
      return elementOf(evaluate(expression.target, scope), expression.name)
    case 'index':
      return elementOf(evaluate(expression.target, scope), evaluate(expression.key, scope))
    case 'splat':
      return splat(evaluate(expression.target, scope), expression.steps, scope)
    case 'call':
      return call(expression, scope)
    case 'tuple':
      return expression.items.map((item) => evaluate(item, scope))
    case 'object':
      return object(expression, scope)
    case 'for':
      return comprehension(expression, scope)
    case 'conditional':
      return conditional(expression, scope)
    case 'binary':
      return binary(expression, scope)
    case 'unary':
      return unary(expression.operator, evaluate(expression.operand, scope))
    case 'parentheses':
      return evaluate(expression.inner, scope)
  }
}

function template(parts: readonly TemplatePart[], scope: Scope): Value {
  const [only] = parts
  if (parts.length === 1 && only?.kind === 'interpolation') return evaluate(only.value, scope)
  return concatenate(parts.map((part) => templatePart(part, scope)))
}

function concatenate(pieces: readonly Value[]): Value {
  const at = pieces.findLastIndex((piece) => piece instanceof Unknown)
  const last = pieces[at]
  const rest = pieces
    .map((piece) => (piece instanceof Unknown ? '' : textOf(piece)))
    .slice(at + 1)
    .join('')
  if (!(last instanceof Unknown)) return rest
  const suffix = (last.clues.suffix ?? '') + rest
  return suffix === '' ? UNKNOWN : new Unknown({suffix})
}

function templatePart(part: TemplatePart, scope: Scope): Value {
  if (part.kind === 'text') return part.text
  if (part.kind === 'interpolation') return evaluate(part.value, scope)
  if (part.kind === 'if') {
    const condition = evaluate(part.condition, scope)
    return condition instanceof Unknown ? UNKNOWN : template(booleanOf(condition) ? part.then : part.otherwise, scope)
  }
  const scopes = iterate(part, scope)
  return scopes ? concatenate(scopes.map((inner) => template(part.body, inner))) : UNKNOWN
}

function splat(target: Value, steps: readonly SplatStep[], scope: Scope): Value {
  if (target instanceof Unknown) return UNKNOWN
  if (target === null) return []
  const items = isList(target) || target instanceof ValueSet ? itemsOf(target) : [target]
  return items.map((item) => follow(item, steps, scope))
}

function follow(value: Value, [step, ...rest]: readonly SplatStep[], scope: Scope): Value {
  if (!step) return value
  if (step.kind === 'splat') return splat(value, rest, scope)
  return follow(elementOf(value, step.kind === 'index' ? evaluate(step.key, scope) : step.name), rest, scope)
}

function call({name, args, spread}: ExpressionOf<'call'>, scope: Scope): Value {
  // With nothing to fall back on, `try` gives its argument or fails as that does.
  if (name === 'try' && args.length === 1 && args[0]) return evaluate(args[0], scope)
  if (name === 'try' || name === 'can') {
    const value = firstValid(args, scope)
    if (name === 'try') return value === undefined ? invalid() : value
    return value instanceof Unknown ? UNKNOWN : value !== undefined
  }
  const values = args.map((argument) => evaluate(argument, scope))
  if (!spread) return callFunction(name, values)
  const last = values.pop()
  return last instanceof Unknown ? UNKNOWN : callFunction(name, [...values, ...itemsOf(last)])
}

function firstValid(expressions: readonly Expression[], scope: Scope): Value | undefined {
  for (const expression of expressions) {
    const value = attempt(() => evaluate(expression, scope))
    if (value === undefined) continue
    // An unknown part of a computed value may yet turn out to be an error. A plain reference has been followed.
    const followed = expression.kind === 'attribute' || expression.kind === 'index' || expression.kind === 'variable'
    return followed || value instanceof Unknown || isKnown(value) ? value : UNKNOWN
  }
  return undefined
}

function object({items}: ExpressionOf<'object'>, scope: Scope): Value {
  const result = new Map<string, Value>()
  for (const item of items) {
    const key = evaluate(item.key, scope)
    if (key instanceof Unknown) return UNKNOWN
    result.set(textOf(key), evaluate(item.value, scope))
  }
  return result
}

type Loop = Pick<ExpressionOf<'for'>, 'collection' | 'keyName' | 'valueName'>

/** One scope for each element; undefined when the elements are not known. */
function iterate({collection, keyName, valueName}: Loop, scope: Scope): Scope[] | undefined {
  const elements = evaluate(collection, scope)
  if (elements instanceof Unknown || elements instanceof LazyObject) return undefined
  const entries: [Value, Value][] = isMap(elements)
    ? sortedEntries(elements)
    : itemsOf(elements).map((item, at) => [elements instanceof ValueSet ? item : at, item])
  return entries.map(([key, value]) => (name) => {
    if (name === valueName) return value
    return name === keyName ? key : scope(name)
  })
}

function comprehension(loop: ExpressionOf<'for'>, scope: Scope): Value {
  const scopes = iterate(loop, scope)
  if (!scopes) return UNKNOWN
  const items: Value[] = []
  const groups = new Map<string, Value[]>()
  for (const inner of scopes) {
    const condition = loop.condition ? evaluate(loop.condition, inner) : true
    if (condition instanceof Unknown) return UNKNOWN
    if (!booleanOf(condition)) continue
    const key = loop.key && evaluate(loop.key, inner)
    if (key instanceof Unknown) return UNKNOWN
    const group = key === undefined ? items : (groups.get(textOf(key)) ?? [])
    group.push(evaluate(loop.value, inner))
    if (key !== undefined) groups.set(textOf(key), group)
  }
  if (!loop.key) return items
  if (loop.grouped) return groups
  return new Map([...groups].map(([key, [value = null, ...more]]) => [key, more.length > 0 ? invalid() : value]))
}

function conditional({condition, then, otherwise}: ExpressionOf<'conditional'>, scope: Scope): Value {
  const choice = evaluate(condition, scope)
  if (!(choice instanceof Unknown)) return evaluate(booleanOf(choice) ? then : otherwise, scope)
  const [a, b] = [then, otherwise].map((branch) => attempt(() => evaluate(branch, scope)))
  return isPrimitive(a) && a === b ? a : UNKNOWN
}

function unary(operator: '!' | '-', operand: Value): Value {
  if (operand instanceof Unknown) return UNKNOWN
  return operator === '!' ? !booleanOf(operand) : -numberOf(operand)
}

function binary({operator, left, right}: ExpressionOf<'binary'>, scope: Scope): Value {
  const a = evaluate(left, scope)
  if (operator === '&&' || operator === '||') {
    const decisive = operator === '||'
    if (!(a instanceof Unknown) && booleanOf(a) === decisive) return decisive
    const b = a instanceof Unknown ? orUnknown(() => evaluate(right, scope)) : evaluate(right, scope)
    if (b instanceof Unknown) return UNKNOWN
    return a instanceof Unknown && booleanOf(b) !== decisive ? UNKNOWN : booleanOf(b)
  }
  const b = evaluate(right, scope)
  if (operator === '==') return equals(a, b)
  if (operator === '!=') return unary('!', equals(a, b))
  return a instanceof Unknown || b instanceof Unknown ? UNKNOWN : ARITHMETIC[operator](numberOf(a), numberOf(b))
}

function equals(a: Value, b: Value): Value {
  if (a instanceof Unknown) return a.clues.suffix !== undefined && (b === null || b === '') ? false : UNKNOWN
  if (b instanceof Unknown) return equals(b, a)
  // Collections are equal only when their types are too, and types are not tracked.
  return a === null || b === null || isPrimitive(a) || isPrimitive(b) ? a === b : UNKNOWN
}
