import {formatHcl} from './format.js'
import {precedenceNeeded, precedenceOf} from './precedence.js'
import {asWritten, printExpression, printItem, printKeyOf, standingAlone} from './print.js'
import type {Expression, ExpressionOf, TemplatePart} from './syntax.js'
import {commentsIn} from './tokens.js'

/** What code built is broken to fit this. */
const WIDTH = 120
/** The limit for what a person wrote, and for what would need parentheses to be broken. */
const WRITTEN_WIDTH = 135
/** A branch this short may share a line with the bracket of the other. */
const SHORT_BRANCH = 40

/** Where an expression starts. */
export interface Position {
  readonly indent: number
  /** What its first line holds already, after the indent. */
  readonly used: number
  /** It stands between brackets that let it span lines. */
  readonly isEnclosed?: boolean
}

const after = (at: Position, text: string): Position => ({indent: at.indent, used: at.used + text.length})
const below = ({indent}: Position, used = 0): Position => ({indent: indent + 2, used, isEnclosed: true})

const laidOut = new WeakMap<Expression, Map<string, string>>()

/** As `printExpression`, with line breaks wherever a line would be too long. */
export function layOut(node: Expression, at: Position): string {
  const flat = printExpression(node)
  if (!flat.includes('\n') && fits(flat, at, WIDTH)) return flat
  // A parent tries several forms, and would lay out its children anew for each.
  const known = laidOut.get(node) ?? new Map<string, string>()
  const place = `${at.indent} ${at.used} ${at.isEnclosed}`
  const text = known.get(place) ?? fitted(node, at)
  laidOut.set(node, known.set(place, text))
  return text
}

function fitted(node: Expression, at: Position): string {
  const flat = printExpression(node)
  const written = node.origin ?? (node.span ? node : undefined)
  const breaksWell = opensBracket(node) || at.isEnclosed || flat.includes('\n')
  if (fits(flat, at, written || !breaksWell ? WRITTEN_WIDTH : WIDTH)) return flat
  if (!written || 'target' in node) return broken(node, at)

  const isText = node.kind === 'literal' || node.kind === 'template'
  const wasLong = widthOf(written) > WRITTEN_WIDTH
  if ((isText && flat.startsWith('<<')) || (wasLong && !node.origin)) return flat
  const isEnclosed = node.kind === 'tuple' || node.kind === 'call'
  const laidOutChild = (child: Expression, position: number, old: Expression): string =>
    operand(node, child, position, {...placeOf(old, written, at), isEnclosed})
  const spliced = (!isText && !wasLong && asWritten(node, laidOutChild)) || flat
  if (fits(spliced, at, WRITTEN_WIDTH)) return spliced
  const fresh = broken(node, at)
  return commentsIn(fresh).length < commentsIn(flat).length ? spliced : fresh
}

function fits(text: string, {indent, used}: Position, width: number): boolean {
  if (!text.includes('\n')) return indent + used + text.length <= width
  const lines = formatHcl(text).split('\n')
  return lines.every((line, at) => indent + (at === 0 ? used : 0) + line.length <= width || /^\s*(#|\/\/)/.test(line))
}

const lineStart = (source: string, offset: number): number => source.lastIndexOf('\n', offset - 1) + 1

/** Of the longest line that a parsed expression stood on. */
function widthOf({span, source = ''}: Expression): number {
  const lines = span ? source.slice(lineStart(source, span.start), span.end).split('\n') : []
  return Math.max(0, ...lines.map((line) => line.length))
}

/** Where a child will start, in a parent that keeps its lines. */
function placeOf({span: own}: Expression, {span, source = ''}: Expression, at: Position): Position {
  if (!own || !span) return at
  const lead = source.slice(lineStart(source, own.start), own.start)
  if (own.start - lead.length <= span.start) return after(at, source.slice(span.start, own.start))
  const used = lead.trimStart().length
  return {indent: Math.max(at.indent + 2, lead.length - used), used}
}

function operand(parent: Expression, child: Expression, position: number, at: Position): string {
  const isLoose = precedenceOf(child) < precedenceNeeded(parent, position)
  const endsInHeredoc =
    (parent.kind === 'conditional' || parent.kind === 'binary') && printExpression(child).endsWith('\n')
  if (isLoose || endsInHeredoc) return inParentheses(child, at)
  return parent.kind === 'object' ? standingAlone(child, layOut(child, at)) : layOut(child, at)
}

function inParentheses(inner: Expression, at: Position): string {
  const flat = `(${printExpression(inner)})`
  return fits(flat, at, WIDTH) ? flat : `(\n${layOut(inner, below(at))}\n)`
}

function broken(node: Expression, at: Position): string {
  switch (node.kind) {
    case 'object':
      return brokenObject(node, at)
    case 'tuple':
      return brokenList('[', node.items, ']', at)
    case 'call':
      return brokenList(`${node.name}(`, node.args, ')', at, node.spread)
    case 'for':
      return brokenLoop(node, at)
    case 'conditional':
      return hugging(node, at) ?? stacked(node, at, (inner) => stackedBranches(node, inner))
    case 'binary':
      return stacked(node, at, (inner) => stackedOperands(node, inner))
    case 'unary':
      return `${node.operator}${operand(node, node.operand, 0, after(at, node.operator))}`
    case 'parentheses':
      return inParentheses(node.inner, at)
    case 'literal':
    case 'template':
      return joined(node, at)
    default:
      return brokenSteps(node, at)
  }
}

function brokenObject(node: ExpressionOf<'object'>, at: Position): string {
  const keys = node.items.map((item) => printKeyOf(item, node))
  const isOneLine = node.items.map(({value}) => !printExpression(value).includes('\n'))
  const lines = node.items.map((item, position) => {
    // `terraform fmt` lines up the values of neighbours that take one line each.
    const first = isOneLine.lastIndexOf(false, position) + 1
    const end = isOneLine.indexOf(false, position)
    const aligned = [keys[position] ?? '', ...keys.slice(first, end < 0 ? undefined : end)]
    const used = Math.max(...aligned.map((key) => key.length)) + ' = '.length
    const place = {indent: at.indent + 2, used}
    const text = layOut(item.value, place)
    const {above = [], beside} = item.comments ?? {}
    const comments =
      beside && !fits(`${text} ${beside}`, place, WRITTEN_WIDTH) ? {above: [...above, beside]} : item.comments
    return printItem(keys[position] ?? '', standingAlone(item.value, text), comments)
  })
  return lines.length === 0 ? '{}' : `{\n${lines.join('\n')}\n}`
}

const opensBracket = ({kind}: Expression): boolean => kind === 'object' || kind === 'tuple' || kind === 'for'

function brokenList(open: string, items: readonly Expression[], close: string, at: Position, spread = false): string {
  const [sole] = items
  const end = spread ? '...' : ''
  if (!sole) return open + close
  if (items.length === 1 && opensBracket(sole)) return `${open}${broken(sole, after(at, open))}${end}${close}`
  const constants = items.every(({kind}) => kind === 'literal') && open === '['
  const texts = items.map((item) => layOut(item, below(at, 1)))
  return `${open}\n${(constants ? filled(texts, WIDTH - at.indent - 3) : texts).join(',\n')}${end || ','}\n${close}`
}

/** As many to a line as fit. */
function filled(texts: readonly string[], width: number): string[] {
  return texts.reduce<string[]>((lines, text) => {
    const longer = `${lines.at(-1)}, ${text}`
    return lines.length > 0 && longer.length <= width ? lines.with(-1, longer) : [...lines, text]
  }, [])
}

function brokenLoop(node: ExpressionOf<'for'>, at: Position): string {
  const inner = below(at)
  const names = `for ${[node.keyName, node.valueName].filter(Boolean).join(', ')} in `
  const head = `${names}${operand(node, node.collection, 0, after(inner, `${names} :`))} :`
  const key = node.key ? `${layOut(node.key, after(inner, ' =>'))} => ` : ''
  const beside = after(inner, `${head.split('\n').at(-1)} ${key}`)
  const staysBeside = opensBracket(node.value)
    ? fits('{', beside, WIDTH)
    : fits(printExpression(node.value), beside, WIDTH)
  const value = staysBeside
    ? ` ${key}${layOut(node.value, beside)}`
    : `\n${key}${layOut(node.value, {...after(inner, key), isEnclosed: !key})}`
  const filter = node.condition ? `\nif ${layOut(node.condition, below(at, 'if '.length))}` : ''
  const body = `\n${head}${value}${node.grouped ? '...' : ''}${filter}\n`
  return node.key ? `{${body}}` : `[${body}]`
}

/** `condition ? null : {` and the rest below, where one branch is a collection and the other is short. */
function hugging(node: ExpressionOf<'conditional'>, at: Position): string | undefined {
  const {condition, then, otherwise} = node
  const isShort = (branch: Expression): boolean =>
    branch.kind !== 'conditional' && fits(printExpression(branch), {indent: 0, used: 0}, SHORT_BRANCH)
  const canOpen = (branch: Expression): boolean =>
    opensBracket(branch) || (branch.kind === 'call' && printExpression(branch).includes('\n'))
  const open = (branch: Expression): string =>
    (printExpression(branch).includes('\n') ? layOut : broken)(branch, {indent: at.indent, used: 0})
  const test = printExpression(condition)
  if (condition.kind === 'conditional' || test.includes('\n')) return undefined
  const lead = isShort(then) && canOpen(otherwise) ? `${test} ? ${printExpression(then)} : ` : undefined
  if (lead) return fits(`${lead}merge(`, at, WIDTH) ? `${lead}${open(otherwise)}` : undefined
  const opensFirst = canOpen(then) && isShort(otherwise) && fits(`${test} ? merge(`, at, WIDTH)
  return opensFirst ? `${test} ? ${open(then)} : ${printExpression(otherwise)}` : undefined
}

/** Operators at the start of lines need brackets around them, which may leave room for one line after all. */
function stacked(node: Expression, at: Position, lines: (at: Position) => string): string {
  if (at.isEnclosed) return lines(at)
  const flat = printExpression(node)
  return `(\n${node.kind === 'binary' && fits(flat, below(at), WIDTH) ? flat : lines(below(at))}\n)`
}

function stackedBranches(node: ExpressionOf<'conditional'>, at: Position): string {
  const branchAt = {indent: at.indent, used: '? '.length}
  const branch = (value: Expression): string =>
    value.kind === 'conditional' ? inParentheses(value, branchAt) : operand(node, value, 1, branchAt)
  return `${operand(node, node.condition, 0, at)}\n? ${branch(node.then)}\n: ${branch(node.otherwise)}`
}

function stackedOperands(node: ExpressionOf<'binary'>, at: Position): string {
  const {left, operator, right} = node
  const isChain = left.kind === 'binary' && left.operator === operator
  const first = isChain ? stackedOperands(left, at) : operand(node, left, 0, {...at, isEnclosed: false})
  return `${first}\n${operator} ${operand(node, right, 1, {indent: at.indent, used: operator.length + 1})}`
}

/** A quoted string cannot span lines, so one that is far too long is joined from pieces. */
function joined(node: ExpressionOf<'literal' | 'template'>, at: Position): string {
  const flat = printExpression(node)
  const parts: readonly TemplatePart[] =
    node.kind === 'template' ? node.parts : [{kind: 'text', text: String(node.value)}]
  const hasDirective = parts.some(({kind}) => kind === 'if' || kind === 'for')
  if (
    fits(flat, at, WRITTEN_WIDTH) ||
    hasDirective ||
    !flat.startsWith('"') ||
    (node.kind === 'literal' && node.span)
  ) {
    return flat
  }
  const steps = pathSteps(parts, below(at))
  if (steps.length > 1) return joining('/', steps, at)
  const words = parts.flatMap((part): TemplatePart[] =>
    part.kind === 'text' ? part.text.split(/(?=\/)|(?<=, )/).map((text) => ({kind: 'text', text})) : [part],
  )
  const pieces = words.reduce<TemplatePart[][]>((all, word) => {
    const longer = [...(all.at(-1) ?? []), word]
    return all.length > 0 && fits(printExpression(pieceOf(longer)), below(at), WIDTH)
      ? all.with(-1, longer)
      : [...all, [word]]
  }, [])
  if (pieces.length > 1) return joining('', pieces, at)
  return node.kind === 'template' && !at.isEnclosed && fits(flat, below(at), WIDTH) ? `(\n${flat}\n)` : flat
}

function joining(separator: string, pieces: readonly (readonly TemplatePart[])[], at: Position): string {
  return `join("${separator}", [\n${pieces.map((piece) => `${layOut(pieceOf(piece), below(at, 1))},\n`).join('')}])`
}

/** A path cut at its slashes, with the fixed steps between two values kept together. None for any other text. */
function pathSteps(parts: readonly TemplatePart[], at: Position): TemplatePart[][] {
  if (parts.some((part) => part.kind === 'text' && /\s|\/\//.test(part.text))) return []
  const steps: TemplatePart[][] = [[]]
  for (const part of parts) {
    const [first = [], ...rest] =
      part.kind === 'text'
        ? part.text.split('/').map((text): TemplatePart[] => (text ? [{kind: 'text', text}] : []))
        : [[part]]
    steps.at(-1)?.push(...first)
    steps.push(...rest)
  }
  const isFixed = (step: readonly TemplatePart[]): boolean => step.every(({kind}) => kind === 'text')
  return steps.reduce<TemplatePart[][]>((all, step) => {
    const longer: TemplatePart[] = [...(all.at(-1) ?? []), {kind: 'text', text: '/'}, ...step]
    const goesOn = all.length > 0 && isFixed(longer) && fits(printExpression(pieceOf(longer)), at, WIDTH)
    return goesOn ? all.with(-1, longer) : [...all, step]
  }, [])
}

function pieceOf(parts: readonly TemplatePart[]): Expression {
  const [first] = parts
  return parts.length === 1 && first?.kind === 'interpolation' ? first.value : {kind: 'template', parts}
}

/** Terraform takes a reference only in one piece, so its front is never put in parentheses. */
function brokenSteps(node: Expression, at: Position): string {
  const flat = printExpression(node)
  const fronts = [node]
  for (const front of fronts) if ('target' in front) fronts.push(front.target)
  const base = fronts.at(-1) ?? node
  if (base.kind !== 'variable' && flat.startsWith(printExpression(base))) {
    const steps = flat.slice(printExpression(base).length)
    return `${layOut(base, {indent: at.indent, used: at.used + steps.length})}${steps}`
  }
  if (fits(flat, at, WRITTEN_WIDTH) || base === node) return flat
  const enclosed = `(${printExpression(base)})`
  if (flat.startsWith(enclosed)) {
    const steps = flat.slice(enclosed.length)
    return `${inParentheses(base, after(at, steps))}${steps}`
  }
  if (!at.isEnclosed && fits(flat, below(at), WRITTEN_WIDTH)) return `(\n${flat}\n)`
  const indexed = fronts.find((front) => front.kind === 'index' && front.key.kind !== 'literal')
  const head = indexed?.kind === 'index' ? printExpression(indexed.target) : undefined
  if (indexed?.kind !== 'index' || !flat.startsWith(`${head}[`)) return flat
  return `${head}[\n${layOut(indexed.key, below(at))}\n]${flat.slice(printExpression(indexed).length)}`
}
