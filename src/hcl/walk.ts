import type {Body, Expression, SplatStep, TemplatePart} from './syntax.js'

/** Gives a child's replacement. `bound` has the names that a `for` brings into scope for that child. */
export type ChildMapper = (child: Expression, bound: readonly string[]) => Expression

type ChildVisitor = (child: Expression, bound: readonly string[]) => void

const NONE: readonly string[] = []

const namesOf = ({keyName, valueName}: {keyName?: string; valueName: string}): string[] =>
  keyName === undefined ? [valueName] : [keyName, valueName]

/** The expression with each direct child replaced, in source order. The same object if no child changes. */
export function mapChildren(expression: Expression, replace: ChildMapper): Expression {
  const replacements: Expression[] = []
  let changed = false
  forEachChild(expression, (child, bound) => {
    const replacement = replace(child, bound)
    changed ||= replacement !== child
    replacements.push(replacement)
  })
  if (!changed) return expression
  let at = 0
  const rebuilt = rebuild(expression, (child) => replacements[at++] ?? child)
  const origin = expression.origin ?? (expression.source === undefined ? undefined : expression)
  return Object.assign(rebuilt, {span: undefined, source: undefined, origin})
}

/** A new object, unless the node is of a kind that has no children. */
function rebuild(node: Expression, replace: ChildMapper): Expression {
  const plain = (child: Expression): Expression => replace(child, NONE)
  switch (node.kind) {
    case 'literal':
    case 'variable':
      return node
    case 'template':
      return {...node, parts: mapParts(node.parts, replace, NONE)}
    case 'attribute':
      return {...node, target: plain(node.target)}
    case 'index':
      return {...node, target: plain(node.target), key: plain(node.key)}
    case 'splat':
      return {
        ...node,
        target: plain(node.target),
        steps: node.steps.map((step) => (step.kind === 'index' ? {...step, key: plain(step.key)} : step)),
      }
    case 'call':
      return {...node, args: node.args.map(plain)}
    case 'tuple':
      return {...node, items: node.items.map(plain)}
    case 'object':
      return {...node, items: node.items.map((item) => ({...item, key: plain(item.key), value: plain(item.value)}))}
    case 'for': {
      const bound = namesOf(node)
      return {
        ...node,
        collection: plain(node.collection),
        key: node.key && replace(node.key, bound),
        value: replace(node.value, bound),
        condition: node.condition && replace(node.condition, bound),
      }
    }
    case 'conditional':
      return {...node, condition: plain(node.condition), then: plain(node.then), otherwise: plain(node.otherwise)}
    case 'binary':
      return {...node, left: plain(node.left), right: plain(node.right)}
    case 'unary':
      return {...node, operand: plain(node.operand)}
    case 'parentheses':
      return {...node, inner: plain(node.inner)}
  }
}

function mapParts(parts: readonly TemplatePart[], replace: ChildMapper, bound: readonly string[]): TemplatePart[] {
  return parts.map((part) => {
    switch (part.kind) {
      case 'text':
        return part
      case 'interpolation':
        return {...part, value: replace(part.value, bound)}
      case 'if':
        return {
          ...part,
          condition: replace(part.condition, bound),
          then: mapParts(part.then, replace, bound),
          otherwise: mapParts(part.otherwise, replace, bound),
        }
      case 'for':
        return {
          ...part,
          collection: replace(part.collection, bound),
          body: mapParts(part.body, replace, [...bound, ...namesOf(part)]),
        }
    }
  })
}

/** In the order of `rebuild`. It copies nothing, as every analysis walks by it. */
export function forEachChild(node: Expression, visit: ChildVisitor): void {
  switch (node.kind) {
    case 'literal':
    case 'variable':
      break
    case 'template':
      forEachInParts(node.parts, visit, NONE)
      break
    case 'attribute':
      visit(node.target, NONE)
      break
    case 'index':
      visit(node.target, NONE)
      visit(node.key, NONE)
      break
    case 'splat':
      visit(node.target, NONE)
      for (const step of node.steps) if (step.kind === 'index') visit(step.key, NONE)
      break
    case 'call':
      for (const argument of node.args) visit(argument, NONE)
      break
    case 'tuple':
      for (const item of node.items) visit(item, NONE)
      break
    case 'object':
      for (const {key, value} of node.items) {
        visit(key, NONE)
        visit(value, NONE)
      }
      break
    case 'for':
      visit(node.collection, NONE)
      for (const child of [node.key, node.value, node.condition]) if (child) visit(child, namesOf(node))
      break
    case 'conditional':
      visit(node.condition, NONE)
      visit(node.then, NONE)
      visit(node.otherwise, NONE)
      break
    case 'binary':
      visit(node.left, NONE)
      visit(node.right, NONE)
      break
    case 'unary':
      visit(node.operand, NONE)
      break
    case 'parentheses':
      visit(node.inner, NONE)
  }
}

function forEachInParts(parts: readonly TemplatePart[], visit: ChildVisitor, bound: readonly string[]): void {
  for (const part of parts) {
    if (part.kind === 'interpolation') {
      visit(part.value, bound)
    } else if (part.kind === 'if') {
      visit(part.condition, bound)
      forEachInParts([...part.then, ...part.otherwise], visit, bound)
    } else if (part.kind === 'for') {
      visit(part.collection, bound)
      forEachInParts(part.body, visit, [...bound, ...namesOf(part)])
    }
  }
}

export function childrenOf(expression: Expression): Expression[] {
  const children: Expression[] = []
  forEachChild(expression, (child) => children.push(child))
  return children
}

/** The nodes of these expressions, outer ones first, less what lies within one that `isLeaf` takes for a whole. */
export function nodesIn(roots: readonly Expression[], isLeaf?: (node: Expression) => boolean): Expression[] {
  const nodes: Expression[] = []
  const visit = (node: Expression): void => {
    nodes.push(node)
    if (!isLeaf?.(node)) forEachChild(node, visit)
  }
  for (const root of roots) visit(root)
  return nodes
}

/** The `%{ for }` directives of a template, by their collections. */
export function templateLoops(parts: readonly TemplatePart[]): Map<Expression, Extract<TemplatePart, {kind: 'for'}>> {
  return new Map(
    parts.flatMap((part) => {
      if (part.kind === 'if') return [...templateLoops([...part.then, ...part.otherwise])]
      return part.kind === 'for' ? [[part.collection, part] as const, ...templateLoops(part.body)] : []
    }),
  )
}

/** A name and the steps taken from it, such as `var.subnets[each.key].name`. */
export interface Traversal {
  readonly root: string
  readonly steps: readonly SplatStep[]
  readonly expression: Expression
}

/** Undefined unless the whole expression is one traversal. */
export function asTraversal(expression: Expression): Traversal | undefined {
  const root = rootOf(expression)
  if (root === undefined) return undefined
  const steps: SplatStep[] = []
  let node = expression.kind === 'splat' ? expression.target : expression
  for (; node.kind === 'attribute' || node.kind === 'index'; node = node.target) {
    steps.push(node.kind === 'index' ? {kind: 'index', key: node.key} : {kind: 'attribute', name: node.name})
  }
  steps.reverse()
  if (expression.kind === 'splat') steps.push({kind: 'splat'}, ...expression.steps)
  return {root, steps, expression}
}

/** The name that a traversal starts from. Undefined for any other expression. */
export function rootOf(expression: Expression): string | undefined {
  let node = expression.kind === 'splat' ? expression.target : expression
  while (node.kind === 'attribute' || node.kind === 'index') node = node.target
  return node.kind === 'variable' ? node.name : undefined
}

/** The name that a step reads, whether it is written `.name` or `["name"]`. */
export function stepName(step: SplatStep | undefined): string | undefined {
  if (step?.kind === 'attribute') return step.name
  return step?.kind === 'index' && step.key.kind === 'literal' && typeof step.key.value === 'string'
    ? step.key.value
    : undefined
}

/** Every longest traversal in an expression, but for those that start at a name which it binds itself. */
export function traversalsIn(expression: Expression): Traversal[] {
  const found: Traversal[] = []
  const visit = (node: Expression, bound: readonly string[]): void => {
    if (node.kind === 'literal') return
    const traversal = asTraversal(node)
    if (!traversal) {
      return forEachChild(node, (child, more) => visit(child, more.length > 0 ? [...bound, ...more] : bound))
    }
    if (!bound.includes(traversal.root)) found.push(traversal)
    for (const step of traversal.steps) if (step.kind === 'index') visit(step.key, bound)
  }
  visit(expression, NONE)
  return found
}

/** The value of every attribute in a body, at any depth. */
export function expressionsIn(body: Body): Expression[] {
  const own = body.attributes.map((attribute) => attribute.value)
  return body.blocks.length === 0 ? own : [...own, ...body.blocks.flatMap(expressionsIn)]
}
