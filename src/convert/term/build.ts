import {call, literal, object, tuple, variable} from '../../hcl/build.js'
import {printExpression} from '../../hcl/print.js'
import type {Expression, SplatStep, TemplatePart} from '../../hcl/syntax.js'
import {traversalsIn} from '../../hcl/walk.js'
import {isJsonList, isJsonObject, type Json} from '../../model/json/json.js'

export {call, literal, object, tuple, variable}

export const NULL = literal(null)
export const TRUE = literal(true)
export const FALSE = literal(false)

/** A dotted name, such as `var.parent_id`. */
export function reference(...[root = '', ...names]: string[]): Expression {
  return names.reduce((target, name) => ({kind: 'attribute', target, name}), variable(root))
}

export function fromJson(json: Json | undefined): Expression {
  if (isJsonList(json)) return tuple(json.map(fromJson))
  if (isJsonObject(json)) return object(Object.entries(json).map(([key, value]) => [key, fromJson(value)]))
  return literal(json ?? null)
}

/** Whether the converter made it: it is neither parsed text nor an edit of some. */
export const isBuilt = (expression: Expression): boolean => !expression.span && !expression.origin

export function unwrapped(expression: Expression): Expression {
  return expression.kind === 'parentheses' ? unwrapped(expression.inner) : expression
}

/** Terraform's numbers have more digits than a double, so a large one may have been rounded. */
export const isExact = (value: Json | undefined): boolean =>
  typeof value !== 'number' || Math.abs(value) <= Number.MAX_SAFE_INTEGER

/** Undefined unless the expression is made of exact literals alone. */
export function constantOf(expression: Expression): Json | undefined {
  const node = unwrapped(expression)
  if (node.kind === 'literal') return isExact(node.value) ? node.value : undefined
  if (!isConstant(node)) return undefined
  if (node.kind === 'tuple') return node.items.map(constantOf) as Json
  const items = node.kind === 'object' ? node.items : []
  return Object.fromEntries(items.map(({key, value}) => [constantOf(key), constantOf(value)])) as Json
}

function isConstant(expression: Expression): boolean {
  const node = unwrapped(expression)
  if (node.kind === 'literal') return isExact(node.value)
  if (node.kind === 'tuple') return node.items.every(isConstant)
  return node.kind === 'object' && node.items.every(({key, value}) => isConstant(key) && isConstant(value))
}

export const isLiteral = (expression: Expression, value: boolean | null | number | string): boolean => {
  const node = unwrapped(expression)
  return node.kind === 'literal' && node.value === value
}

/** Whether it is certain to be null, `""`, `[]` or `{}`. */
export function isEmpty(expression: Expression): boolean {
  const node = unwrapped(expression)
  if (node.kind === 'conditional') return isEmpty(node.then) && isEmpty(node.otherwise)
  if (node.kind === 'tuple' || node.kind === 'object') return node.items.length === 0
  if (node.kind === 'call' && /^to(list|map|set)$/.test(node.name)) return node.args.every(isEmpty)
  return isLiteral(node, null) || isLiteral(node, '')
}

export function sameText(a: Expression, b: Expression): boolean {
  return a === b || printExpression(unwrapped(a)) === printExpression(unwrapped(b))
}

export function mentions(expression: Expression, ...names: (string | undefined)[]): boolean {
  return traversalsIn(expression).some(({root}) => names.includes(root))
}

/** The item of an object literal, where every key is constant. */
export function memberOf(target: Expression, name: number | string): Expression | undefined {
  const node = unwrapped(target)
  const isAddedKind = node.kind === 'call' && /^to(list|map)$/.test(node.name) && isBuilt(node)
  if (isAddedKind && node.args[0]) return memberOf(node.args[0], name)
  if (node.kind === 'tuple' && typeof name === 'number') return node.items[name]
  if (node.kind !== 'object' || node.items.some(({key}) => key.kind !== 'literal')) return undefined
  return node.items.findLast(({key}) => String(constantOf(key)) === String(name))?.value
}

export function attribute(target: Expression, name: string): Expression {
  return memberOf(target, name) ?? {kind: 'attribute', target, name}
}

export function index(target: Expression, key: Expression): Expression {
  const name = constantOf(key)
  const member = typeof name === 'string' || typeof name === 'number' ? memberOf(target, name) : undefined
  return member ?? {kind: 'index', target, key}
}

export function withSteps(target: Expression, steps: readonly SplatStep[]): Expression {
  const [step, ...rest] = steps
  if (!step) return target
  if (step.kind === 'splat') return {kind: 'splat', target, steps: rest}
  return withSteps(step.kind === 'attribute' ? attribute(target, step.name) : index(target, step.key), rest)
}

/** Joins text and values as one string, with literals and inner templates spliced in. */
export function template(...pieces: (Expression | string)[]): Expression {
  const parts: TemplatePart[] = []
  for (const part of pieces.flatMap(partsOf)) {
    const last = parts.at(-1)
    if (part.kind === 'text' && last?.kind === 'text') parts.splice(-1, 1, {kind: 'text', text: last.text + part.text})
    else if (part.kind !== 'text' || part.text !== '') parts.push(part)
  }
  const [first = {kind: 'text', text: ''}] = parts
  if (parts.length > 1 || first.kind === 'if' || first.kind === 'for') return {kind: 'template', parts}
  return first.kind === 'text' ? literal(first.text) : first.value
}

/** A template with the templates that it interpolates merged into it. */
export function flattened(node: Expression): Expression {
  if (node.kind !== 'template') return node
  const pieces = node.parts.map((part): Expression => {
    return part.kind === 'interpolation' ? part.value : {kind: 'template', parts: [part]}
  })
  return template(...pieces)
}

function partsOf(piece: Expression | string): readonly TemplatePart[] {
  const node = typeof piece === 'string' ? literal(piece) : unwrapped(piece)
  // Terraform refuses null in a template, and azurerm read an absent text as "".
  if (node.kind === 'literal') return [{kind: 'text', text: String(node.value ?? '')}]
  return node.kind === 'template' ? node.parts : [{kind: 'interpolation', value: node}]
}

/** The first of `name`, `name_2`, `name_3` that is free. */
export function freshName(name: string, isTaken: (name: string) => boolean): string {
  let fresh = name
  for (let suffix = 2; isTaken(fresh); suffix++) fresh = `${name}_${suffix}`
  return fresh
}
