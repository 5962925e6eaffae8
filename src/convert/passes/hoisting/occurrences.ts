import {printExpression} from '../../../hcl/print.js'
import type {Expression, ExpressionOf} from '../../../hcl/syntax.js'
import {forEachChild, mapChildren, nodesIn, rootOf} from '../../../hcl/walk.js'
import {remembered} from '../../../model/collections/remembered.js'
import {type Clause, ifClause} from '../../mapping/value.js'
import {unwrapped} from '../../term/build.js'
import {not} from '../../term/fold-constants.js'

export const LONGEST_REPEAT = 60

/** One part of an expression, and the way to it. */
export interface Occurrence {
  readonly node: Expression
  /** The loops around it, and the conditions under which it is evaluated. */
  readonly clauses: readonly Clause[]
  /** It may fail with no harm, since `try` or `can` acts on that. */
  readonly isTried: boolean
}

type Place = Omit<Occurrence, 'node'>

const texts = new WeakMap<Expression, string>()

/** With line breaks and indents folded, so that it depends on no layout. */
export function textOf(node: Expression): string {
  const text = printExpression(node)
  return text.includes('\n') ? remembered(texts, node, () => text.replaceAll(/\s*\n\s*/g, ' ')) : text
}

export const clauseText = (clause: Clause): string =>
  clause.kind === 'if'
    ? textOf(clause.condition)
    : `${clause.keyName}, ${clause.valueName} in ${textOf(clause.collection)}`

/** Every part that a name could stand for. The front of a reference is none, nor what lies in an unwanted part. */
export function occurrencesIn(root: Expression, isWanted: (node: Expression) => boolean = () => true): Occurrence[] {
  const found: Occurrence[] = []
  const visit = (node: Expression, place: Place, isFront = false): void => {
    if (!isFront) found.push({node, clauses: place.clauses, isTried: place.isTried})
    if (isOpaque(node)) return
    let position = 0
    forEachChild(node, (child) => {
      if (isWanted(child)) {
        visit(child, placeOfChild(node, position, place), position === 0 && rootOf(node) !== undefined)
      }
      position++
    })
  }
  if (isWanted(root)) visit(root, {clauses: [], isTried: false})
  return found
}

const isLong = (node: Expression): boolean =>
  printExpression(node).length > LONGEST_REPEAT && textOf(node).length > LONGEST_REPEAT

const long = new WeakMap<Expression, Occurrence[]>()

/** Those that are too long to repeat. No part of a short one is. */
export function longOccurrencesIn(root: Expression): readonly Occurrence[] {
  return isLong(root) ? remembered(long, root, () => occurrencesIn(root, isLong)) : []
}

/** The `for` expressions that `occurrencesIn` meets. */
export function loopsIn(roots: readonly Expression[]): ExpressionOf<'for'>[] {
  return nodesIn(roots, isOpaque).filter((node) => node.kind === 'for')
}

/** The expression with each occurrence of that text replaced. */
export function withReplaced(node: Expression, text: string, replacement: Expression): Expression {
  if (textOf(unwrapped(node)) === text) return replacement
  if (isOpaque(node) || !textOf(node).includes(text)) return node
  const front = rootOf(node) !== undefined && 'target' in node ? node.target : undefined
  return mapChildren(node, (child) =>
    child === front && textOf(child) === text ? child : withReplaced(child, text, replacement),
  )
}

const isOpaque = (node: Expression): boolean =>
  node.kind === 'template' && node.parts.some(({kind}) => kind === 'if' || kind === 'for')

function placeOfChild(node: Expression, position: number, place: Place): Place {
  const within = (...clauses: Clause[]): Place => ({...place, clauses: [...place.clauses, ...clauses]})
  // A `try` of one argument fails with it.
  if (node.kind === 'call' && (node.name === 'can' || (node.name === 'try' && node.args.length > 1))) {
    return {...place, isTried: true}
  }
  if (position === 0) return place
  if (node.kind === 'conditional') return within(ifClause(position === 1 ? node.condition : not(node.condition)))
  // From Terraform 1.12 on these stop at their left side.
  if (node.kind === 'binary' && node.operator === '&&') return within(ifClause(node.left))
  if (node.kind === 'binary' && node.operator === '||') return within(ifClause(not(node.left)))
  if (node.kind !== 'for') return place
  const {keyName = '', valueName, collection, condition} = node
  const isFilter = position === (node.key ? 3 : 2)
  return within({kind: 'for', keyName, valueName, collection}, ...(condition && !isFilter ? [ifClause(condition)] : []))
}
