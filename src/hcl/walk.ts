import type {Body, Expression, SplatStep, TemplatePart} from './syntax.js'

/** Gives a child's replacement. `bound` has the names that a `for` brings into scope for that child. */
export type ChildMapper = (child: Expression, bound: readonly string[]) => Expression

const NONE: readonly string[] = []

const namesOf = ({keyName, valueName}: {keyName?: string; valueName: string}): string[] =>
  keyName === undefined ? [valueName] : [keyName, valueName]

/** The expression with each direct child replaced, in source order. The same object if no child changes. */
export function mapChildren(expression: Expression, replace: ChildMapper): Expression {
  let changed = false
  const rebuilt = rebuild(expression, (child, bound) => {
    const replacement = replace(child, bound)
    changed ||= replacement !== child
    return replacement
  })
  if (!changed) return expression
  const origin = expression.origin ?? (expression.source === undefined ? undefined : expression)
  return {...rebuilt, span: undefined, source: undefined, origin}
}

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

export function forEachChild(
  expression: Expression,
  visit: (child: Expression, bound: readonly string[]) => void,
): void {
  rebuild(expression, (child, bound) => {
    visit(child, bound)
    return child
  })
}

export function childrenOf(expression: Expression): Expression[] {
  const children: Expression[] = []
  forEachChild(expression, (child) => children.push(child))
  return children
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
  const steps: SplatStep[] = []
  for (let node = expression; ; node = node.target) {
    if (node.kind === 'variable') return {root: node.name, steps, expression}
    if (node.kind === 'attribute') steps.unshift({kind: 'attribute', name: node.name})
    else if (node.kind === 'index') steps.unshift({kind: 'index', key: node.key})
    else if (node.kind === 'splat' && steps.length === 0) steps.push({kind: 'splat'}, ...node.steps)
    else return undefined
  }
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
  return [...body.attributes.map((attribute) => attribute.value), ...body.blocks.flatMap(expressionsIn)]
}
