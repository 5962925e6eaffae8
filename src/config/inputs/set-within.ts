import type {BlockEdit} from '../../hcl/block-edit.js'
import {call, literal, object} from '../../hcl/build.js'
import {parseExpression} from '../../hcl/parse.js'
import {printExpression, printKeyOf} from '../../hcl/print.js'
import {type Expression, type ExpressionOf, stringOf} from '../../hcl/syntax.js'
import {isMap, type Value} from '../evaluate/value.js'
import {member} from './build.js'

/** Gives the new value from what is there now, if anything is. */
export type Update = (old: Expression | undefined) => Expression

/** An object on one line is broken up before it passes this, unless it is past it already. */
const WIDTH = 135

const isNull = (expression: Expression): boolean => expression.kind === 'literal' && expression.value === null

const isPlainObject = (expression: Expression | undefined): expression is ExpressionOf<'object'> =>
  expression?.kind === 'object' && expression.items.every(({key}) => stringOf(key) !== undefined)

/** Sets one place inside an argument. What is written out is edited in place, and anything else is wrapped in `merge`. */
export class Setter {
  constructor(
    private readonly edit: BlockEdit,
    private readonly evaluate: (expression: Expression) => Value,
    private readonly update: Update,
  ) {}

  within(expression: Expression, path: readonly string[]): void {
    const isMerge = expression.kind === 'call' && expression.name === 'merge' && !expression.spread
    const [base, own] = isMerge && expression.args.length === 2 ? expression.args : [undefined, expression]
    const [key, ...rest] = path
    if (key === undefined || !isPlainObject(own)) {
      if (expression.span) this.edit.replace(expression.span, printExpression(this.built(expression, path)).trimEnd())
      return
    }
    const item = own.items.findLast((each) => stringOf(each.key) === key)
    if (item) this.within(item.value, rest)
    else this.#insert(own, key, this.built(base && this.#part(base, key), rest))
  }

  /** An expression for `old` with the place set. */
  built(old: Expression | undefined, [key, ...rest]: readonly string[]): Expression {
    const base = old && !isNull(old) ? old : undefined
    if (key === undefined) return this.update(base)
    const added = object([[key, this.built(base && this.#part(base, key), rest)]])
    if (!base) return added
    // The printer would give each argument a line of its own.
    return parseExpression(`merge(${printExpression(base)}, ${printExpression({...added, isTall: true})})`)
  }

  #part(base: Expression, key: string): Expression | undefined {
    const value = this.evaluate(base)
    if (isMap(value)) return value.has(key) ? member(base, key) : undefined
    return value === null ? undefined : call('try', member(base, key), literal(null))
  }

  #insert(into: ExpressionOf<'object'>, key: string, value: Expression): void {
    const {text} = this.edit.file
    const item = `${printKeyOf({key: literal(key), value}, into)} = ${printExpression(value)}`
    const last = into.items.at(-1)
    const {start = 0, end = 0} = into.span ?? {}
    const lineStart = (offset: number) => text.lastIndexOf('\n', offset - 1) + 1
    const indentAt = (offset: number) => /^[ \t]*/.exec(text.slice(lineStart(offset), offset))?.[0] ?? ''
    const width = text.slice(lineStart(end - 1)).search(/\n|$/)
    if (text.slice(lineStart(end - 1), end - 1).trim() === '') {
      const indent = last?.key.span ? indentAt(last.key.span.start) : `${indentAt(end - 1)}  `
      this.edit.insertLines(lineStart(end - 1), item, indent)
    } else if (width <= WIDTH && width + item.length > WIDTH) {
      const items = [...into.items, {key: literal(key), value}]
      this.edit.replace({start, end}, printExpression({kind: 'object', items, isTall: true}))
    } else if (last?.value.span) {
      this.edit.replace({start: last.value.span.end, end: last.value.span.end}, `, ${item}`)
    } else {
      this.edit.replace({start, end}, `{ ${item} }`)
    }
  }
}
