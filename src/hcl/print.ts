import {escapeHcl, quoteHcl} from '../model/text/hcl-string.js'
import {precedenceNeeded, precedenceOf} from './precedence.js'
import type {Comments, Expression, ExpressionOf, ObjectItem, TemplatePart} from './syntax.js'
import {bracketChange, tokenize} from './tokens.js'
import {childrenOf} from './walk.js'

/** Built collections longer than this go on several lines. */
const LINE_BUDGET = 80
const IDENTIFIER = /^[A-Za-z_][\w-]*$/

const BRACKETED: ReadonlySet<Expression['kind']> = new Set(['for', 'object', 'parentheses', 'tuple'])

const printed = new WeakMap<Expression, string>()

/**
 * Parsed parts come out as they were written, with their comments. Lines are not indented: `formatHcl` does that.
 * Text that ends in a heredoc ends in the line break that the heredoc needs.
 */
export function printExpression(expression: Expression): string {
  if (expression.kind === 'variable' && !expression.span && !expression.origin) return expression.name
  let text = printed.get(expression)
  if (text === undefined) {
    text = asWritten(expression) ?? printBuilt(expression)
    printed.set(expression, text)
  }
  return text
}

/** `name = value` with its comments, for a block's attribute or an object's item. */
export function printAssignment(name: string, value: Expression, comments?: Comments): string {
  return printItem(name, standingAlone(value), comments)
}

/** The same for a value that `standingAlone` has made text. */
export function printItem(name: string, text: string, comments?: Comments): string {
  const above = comments?.above ?? []
  if (above.length === 0 && comments?.beside === undefined && !text.endsWith('\n')) return `${name} = ${text}`
  const beside = comments?.beside === undefined ? [] : [comments.beside]
  if (text.endsWith('\n')) return [...above, ...beside, `${name} = ${text.trimEnd()}`].join('\n')
  return [...above, [`${name} = ${text}`, ...beside].join(' ')].join('\n')
}

/** A line break ends an argument, so a value that spans lines outside any bracket gets back the parentheses that it had. */
export function standingAlone(node: Expression, text = printExpression(node)): string {
  if (BRACKETED.has(node.kind) || (node.kind === 'call' && text.startsWith(`${node.name}(`))) return text
  const value = text.trimEnd()
  if (!value.includes('\n')) return text
  let depth = 0
  const breaksBare = tokenize(value).some((token) => (depth += bracketChange(token)) === 0 && token.kind === 'newline')
  return breaksBare ? `(\n${value}\n)` : text
}

/** The text of a parsed expression, with each child that has been replaced spliced in. Undefined for a built one. */
export function asWritten(
  expression: Expression,
  printNew = (child: Expression, position: number, _old: Expression): string => printChild(expression, child, position),
): string | undefined {
  const original = expression.origin ?? expression
  const {span, source} = original
  if (!span || source === undefined) return undefined
  const children = expression.origin ? childrenOf(expression) : []
  let text = ''
  let at = span.start
  for (const [position, old] of (expression.origin ? childrenOf(original) : []).entries()) {
    const child = children[position]
    if (!child || child === old) continue
    if (!old.span) return undefined
    const isKey = expression.kind === 'object' && position % 2 === 0
    const replacement = isKey ? printKey(child) : printNew(child, position, old)
    text += source.slice(at, old.span.start) + (endsInHeredoc(old) ? replacement.trimEnd() : replacement)
    at = old.span.end
  }
  return text + source.slice(at, span.end) + (endsInHeredoc(original) ? '\n' : '')
}

function endsInHeredoc(expression: Expression): boolean {
  if (expression.kind === 'conditional') return endsInHeredoc(expression.otherwise)
  if (expression.kind === 'binary') return endsInHeredoc(expression.right)
  const isText = expression.kind === 'literal' || expression.kind === 'template'
  return isText && expression.source?.startsWith('<<', expression.span?.start) === true
}

function printChild(parent: Expression, child: Expression, position: number): string {
  const text = printExpression(child)
  const isOperand = parent.kind === 'conditional' || parent.kind === 'binary'
  const loose = precedenceOf(child) < precedenceNeeded(parent, position) || (isOperand && text.endsWith('\n'))
  if (loose) return `(${text})`
  return parent.kind === 'object' ? standingAlone(child, text) : text
}

function printBuilt(node: Expression): string {
  const child = (expression: Expression, position: number): string => printChild(node, expression, position)
  switch (node.kind) {
    case 'literal':
      return typeof node.value === 'string' ? quoteHcl(node.value) : String(node.value)
    case 'template':
      return `"${printParts(node.parts)}"`
    case 'variable':
      return node.name
    case 'attribute':
      return `${child(node.target, 0)}.${node.name}`
    case 'index':
      return `${child(node.target, 0)}[${child(node.key, 1)}]`
    case 'splat': {
      const steps = node.steps.map((step) => {
        if (step.kind === 'attribute') return `.${step.name}`
        return step.kind === 'index' ? `[${printExpression(step.key)}]` : '[*]'
      })
      return `${child(node.target, 0)}[*]${steps.join('')}`
    }
    case 'call':
      return printCall(node)
    case 'tuple':
      return printList('[', node.items.map(printExpression), ']')
    case 'object':
      return printObject(node)
    case 'for':
      return printComprehension(node, child(node.collection, 0))
    case 'conditional': {
      const otherwise =
        node.otherwise.kind === 'conditional' ? `(${printExpression(node.otherwise)})` : child(node.otherwise, 2)
      return `${child(node.condition, 0)} ? ${child(node.then, 1)} : ${otherwise}`
    }
    case 'binary':
      return `${child(node.left, 0)} ${node.operator} ${child(node.right, 1)}`
    case 'unary':
      return `${node.operator}${child(node.operand, 0)}`
    case 'parentheses':
      return `(${printExpression(node.inner)})`
  }
}

const fitsOneLine = (text: string): boolean => text.length <= LINE_BUDGET && !text.includes('\n')

function printList(open: string, items: readonly string[], close: string): string {
  const inline = items.join(', ')
  if (fitsOneLine(inline) || (items.length === 1 && inline.endsWith('}'))) return `${open}${inline}${close}`
  return `${open}\n${items.map((item) => `${item},\n`).join('')}${close}`
}

function printCall({name, args, spread}: ExpressionOf<'call'>): string {
  const texts = args.map(printExpression)
  const joinsCollections = (name === 'concat' || name === 'merge') && !spread && args.length > 1
  return joinsCollections ? printList(`${name}(`, texts, ')') : `${name}(${texts.join(', ')}${spread ? '...' : ''})`
}

function printKey(key: Expression): string {
  if (key.kind === 'literal' && typeof key.value === 'string') {
    return IDENTIFIER.test(key.value) && !['for', 'null'].includes(key.value) ? key.value : quoteHcl(key.value)
  }
  const needsNone = key.kind === 'template' || key.kind === 'parentheses' || key.kind === 'literal'
  return needsNone ? printExpression(key) : `(${printExpression(key)})`
}

export function printKeyOf({key}: ObjectItem, {namesProviders}: ExpressionOf<'object'>): string {
  return namesProviders ? printExpression(key) : printKey(key)
}

function printObject(node: ExpressionOf<'object'>): string {
  const {items, namesProviders, isTall} = node
  if (items.length === 0) return '{}'
  const lines = items.map((item) => printAssignment(printKeyOf(item, node), item.value, item.comments))
  const inline = lines.join(', ')
  const isSimple = items.every((item) => item.comments?.beside === undefined && item.value.kind !== 'object')
  if (
    isSimple &&
    !namesProviders &&
    !isTall &&
    fitsOneLine(inline) &&
    (items.length === 1 || inline.length <= LINE_BUDGET / 2)
  ) {
    return `{ ${inline} }`
  }
  return `{\n${lines.join('\n')}\n}`
}

function printComprehension(node: ExpressionOf<'for'>, collection: string): string {
  const names = [node.keyName, node.valueName].filter(Boolean).join(', ')
  const key = node.key ? `${printExpression(node.key)} => ` : ''
  const head = `for ${names} in ${collection} : ${key}${printExpression(node.value)}${node.grouped ? '...' : ''}`
  const filter = node.condition ? [`if ${printExpression(node.condition)}`] : []
  const inline = [head, ...filter].join(' ')
  const [open, close] = node.key ? ['{', '}'] : ['[', ']']
  if (inline.length <= LINE_BUDGET * 1.25 && !inline.includes('\n')) return node.key ? `{ ${inline} }` : `[${inline}]`
  return [open, head, ...filter, close].join('\n')
}

function printParts(parts: readonly TemplatePart[]): string {
  const texts = parts.map((part, at) => {
    switch (part.kind) {
      case 'text':
        // A final sign would join the next sequence's opening, and escape it.
        return escapeHcl(part.text).replace(/[$%]$/, (sign) => (at + 1 < parts.length ? `\${"${sign}"}` : sign))
      case 'interpolation':
        return `\${${printExpression(part.value)}}`
      case 'if': {
        const otherwise = part.otherwise.length > 0 ? `%{else}${printParts(part.otherwise)}` : ''
        return `%{if ${printExpression(part.condition)}}${printParts(part.then)}${otherwise}%{endif}`
      }
      case 'for': {
        const names = [part.keyName, part.valueName].filter(Boolean).join(', ')
        return `%{for ${names} in ${printExpression(part.collection)}}${printParts(part.body)}%{endfor}`
      }
    }
  })
  return texts.join('')
}
