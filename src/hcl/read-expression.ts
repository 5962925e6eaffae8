import {unescapeHcl} from '../model/text/hcl-string.js'
import type {GrammarNode} from './grammar.js'
import {PRECEDENCE} from './precedence.js'
import {readTemplate} from './read-template.js'
import type {SourceText} from './source-text.js'
import type {BinaryOperator, Expression, ObjectItem, Span, SplatStep} from './syntax.js'

/** Wrappers whose nesting the grammar gets wrong, as in `a ? b : c ? d : e`. Their contents are regrouped here. */
const REGROUPED = new Set(['expression', 'conditional', 'operation', 'unary_operation', 'binary_operation'])
const POSTFIXES = new Set(['get_attr', 'index', 'splat'])

export function readExpression(node: GrammarNode, source: SourceText): Expression {
  return new ExpressionReader(flatten(node, []), source).conditional()
}

function flatten(node: GrammarNode, flat: GrammarNode[]): GrammarNode[] {
  if (!REGROUPED.has(node.type)) flat.push(node)
  else for (const child of node.children) flatten(child, flat)
  return flat
}

/** Builds an expression from a run of terms, operators and parentheses, by HCL's precedence. */
class ExpressionReader {
  #at = 0

  constructor(
    private readonly nodes: readonly GrammarNode[],
    private readonly source: SourceText,
  ) {}

  conditional(): Expression {
    const first = this.#at
    const condition = this.#binary(0)
    if (!this.#skip('?')) return condition
    const then = this.conditional()
    this.#skip(':')
    return {kind: 'conditional', condition, then, otherwise: this.conditional(), ...this.#since(first)}
  }

  #binary(above: number): Expression {
    const first = this.#at
    let left = this.#unary()
    for (;;) {
      const operator = this.nodes[this.#at]?.type as BinaryOperator
      if (!(PRECEDENCE[operator] > above)) return left
      this.#at++
      left = {kind: 'binary', operator, left, right: this.#binary(PRECEDENCE[operator]), ...this.#since(first)}
    }
  }

  #unary(): Expression {
    const first = this.#at
    const operator = this.nodes[first]?.type
    if (operator !== '!' && operator !== '-') return this.#postfixed()
    this.#at++
    const operand = this.#unary()
    if (operator === '-' && operand.kind === 'literal' && typeof operand.value === 'number') {
      return {kind: 'literal', value: -operand.value, ...this.#since(first)}
    }
    return {kind: 'unary', operator, operand, ...this.#since(first)}
  }

  #postfixed(): Expression {
    const first = this.#at
    let target = this.#term()
    const start = this.nodes[first]?.start ?? 0
    let splat: 'attributes' | 'full' | undefined
    while (POSTFIXES.has(this.nodes[this.#at]?.type ?? '')) {
      for (const node of stepNodes(this.#next())) {
        const step = this.#step(node)
        const span = {start, end: node.end}
        const source = this.source.text
        // The older `.*` takes attribute steps only: a bracket after it indexes the resulting list.
        if (splat === 'attributes' && this.source.of(node).startsWith('[')) splat = undefined
        if (splat && target.kind === 'splat') {
          target = {...target, steps: [...target.steps, step], span, source}
        } else if (isResourcePrefix(target, step)) {
          target = {kind: 'variable', name: step.name, span, source}
        } else if (step.kind === 'splat') {
          target = {kind: 'splat', target, steps: [], span, source}
          splat = node.type === '.*' ? 'attributes' : 'full'
        } else if (step.kind === 'index') {
          target = {kind: 'index', key: step.key, target, span, source}
        } else {
          target = {kind: 'attribute', name: step.name, target, span, source}
        }
      }
    }
    return target
  }

  #step(node: GrammarNode): SplatStep {
    if (node.type === 'get_attr') return {kind: 'attribute', name: this.source.of(this.#child(node, 'identifier'))}
    const index = node.children[0]
    if (!index) return {kind: 'splat'}
    if (index.type === 'new_index') return {kind: 'index', key: this.#read(this.#child(index, 'expression'))}
    return {kind: 'index', key: {kind: 'literal', value: Number(this.source.of(index).slice(1))}}
  }

  #term(): Expression {
    const first = this.#at
    if (this.#skip('(')) {
      const inner = this.conditional()
      this.#skip(')')
      return {kind: 'parentheses', inner, ...this.#since(first)}
    }
    const outer = this.#next()
    const node = outer.type === 'function_call' ? outer : (outer.children[0] ?? outer)
    return Object.assign(this.#termOf(node), this.#since(first))
  }

  #termOf(node: GrammarNode): Expression {
    switch (node.type) {
      case 'variable_expr':
        return {kind: 'variable', name: this.source.of(node)}
      case 'numeric_lit':
        return {kind: 'literal', value: Number(this.source.of(node))}
      case 'bool_lit':
        return {kind: 'literal', value: this.source.of(node) === 'true'}
      case 'null_lit':
        return {kind: 'literal', value: null}
      case 'string_lit':
        return {kind: 'literal', value: readString(node, this.source)}
      case 'quoted_template':
      case 'heredoc_template':
        return readTemplate(node, this.source, (inner) => this.#read(inner))
      case 'tuple':
        return {kind: 'tuple', items: this.#expressionsIn(node)}
      case 'object':
        return {kind: 'object', items: childrenOfType(node, 'object_elem').map((item) => this.#item(item))}
      case 'function_call':
        return this.#call(node)
      default:
        return this.#comprehension(node)
    }
  }

  #item(node: GrammarNode): ObjectItem {
    const [key, value] = this.#expressionsIn(node)
    if (!key || !value) throw this.source.syntaxError(node.start)
    const name: Expression =
      key.kind === 'variable' ? {kind: 'literal', value: key.name, span: key.span, source: key.source} : key
    return {key: name, value, comments: this.source.commentsAround(node)}
  }

  #call(node: GrammarNode): Expression {
    const list = childrenOfType(node, 'function_arguments')[0]
    const name = this.source.of(this.#child(node, 'identifier'))
    const spread = list?.children.at(-1)?.type === 'ellipsis'
    return {kind: 'call', name, args: list ? this.#expressionsIn(list) : [], spread}
  }

  #comprehension(node: GrammarNode): Expression {
    const intro = this.#child(node, 'for_intro')
    const [valueName = '', keyName] = childrenOfType(intro, 'identifier')
      .map((name) => this.source.of(name))
      .reverse()
    const [value, key] = this.#expressionsIn(node).reverse()
    const filter = childrenOfType(node, 'for_cond')[0]
    if (!value) throw this.source.syntaxError(node.start)
    return {
      kind: 'for',
      keyName,
      valueName,
      collection: this.#read(this.#child(intro, 'expression')),
      key,
      value,
      condition: filter && this.#read(this.#child(filter, 'expression')),
      grouped: childrenOfType(node, 'ellipsis').length > 0,
    }
  }

  #expressionsIn(node: GrammarNode): Expression[] {
    return childrenOfType(node, 'expression').map((child) => this.#read(child))
  }

  #read(node: GrammarNode): Expression {
    return readExpression(node, this.source)
  }

  #child(node: GrammarNode, type: string): GrammarNode {
    return this.source.need(childrenOfType(node, type)[0], node)
  }

  #next(): GrammarNode {
    return this.source.need(this.nodes[this.#at++], this.nodes[0] ?? {start: 0, end: 0})
  }

  #skip(type: string): boolean {
    if (this.nodes[this.#at]?.type !== type) return false
    this.#at++
    return true
  }

  #since(first: number): {span: Span; source: string} {
    const span = {start: this.nodes[first]?.start ?? 0, end: this.nodes[this.#at - 1]?.end ?? 0}
    return {span, source: this.source.text}
  }
}

/** `resource.azurerm_subnet.this` is another spelling of `azurerm_subnet.this`. A loop may bind `resource` too. */
function isResourcePrefix(target: Expression, step: SplatStep): step is SplatStep & {kind: 'attribute'} {
  const namesType = step.kind === 'attribute' && /^(azapi|azurerm|random)_/.test(step.name)
  return namesType && target.kind === 'variable' && target.name === 'resource'
}

function stepNodes(node: GrammarNode): readonly GrammarNode[] {
  return node.type === 'splat' ? (node.children[0]?.children ?? []) : [node]
}

export function childrenOfType(node: GrammarNode, type: string): GrammarNode[] {
  return node.children.filter((child) => child.type === type)
}

export function readString(node: GrammarNode, source: SourceText): string {
  const spelled = source.of(node).trim().slice(1, -1)
  if (spelled.includes('\n')) throw source.syntaxError(node.start, 'This string is not closed on its line.')
  return unescapeHcl(spelled)
}
