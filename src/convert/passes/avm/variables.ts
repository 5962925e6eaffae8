import {basename} from 'node:path'

import {isRewritable, type Module} from '../../../config/module-tree.js'
import {parseExpression} from '../../../hcl/parse.js'
import {attributeOf, type Block, type Expression, type ExpressionOf, stringArgument} from '../../../hcl/syntax.js'
import {quoteHcl} from '../../../model/text/hcl-string.js'
import {argumentOf, newArgument, newBlock, withArgument} from '../../draft/block.js'
import {type Draft, type ModuleDraft, withAppended, withBlockEdited} from '../../draft/draft.js'
import {call, constantOf, FALSE, NULL, object, unwrapped} from '../../term/build.js'
import {noted} from './notes.js'

/** An attribute of an object type. */
export interface InputSlot {
  readonly name: string
  readonly type: Expression
  readonly description: string
}

/** One of the inputs that the specification gives every module. */
export interface StandardInput {
  readonly name: string
  readonly description: string
  /** Whether its default is null, and not `{}`. */
  readonly isNullable: boolean
  readonly slots: readonly InputSlot[]
  /** What it sets, for UPGRADE.md. */
  readonly sets: string
}

/** The braces of `object({ … })`. */
export function attributesOf(type: Expression | undefined): ExpressionOf<'object'> | undefined {
  const node = type && unwrapped(type)
  const [shape] = node?.kind === 'call' && node.name === 'object' ? node.args : []
  return shape?.kind === 'object' ? shape : undefined
}

/** Each attribute's constraint, with its `optional()`. Undefined for any type but an object. */
export function slotsOf(type: Expression | undefined): Map<string, Expression> | undefined {
  const items = attributesOf(type)?.items
  return items && new Map(items.map(({key, value}) => [String(constantOf(key)), value]))
}

export const typeOfInput = (module: Module, name: string): Expression | undefined =>
  argumentOf(module.variables.get(name)?.block, 'type')

/** The type and the default in `optional(type, default)`. Any other constraint is its own type. */
export const partsOfSlot = (slot: Expression): readonly Expression[] =>
  slot.kind === 'call' && slot.name === 'optional' ? slot.args : [slot]

export const isOptional = (slot: Expression): boolean => partsOfSlot(slot)[0] !== slot

/** With one attribute on each line, however short. */
export function objectType(slots: Iterable<readonly [string, Expression]>): Expression {
  return call('object', {...object(slots), isTall: true})
}

/** Whether the module lacks the input, or has one of that name that can take more attributes. */
export function canDeclare(module: Module, {name, isNullable}: Pick<StandardInput, 'isNullable' | 'name'>): boolean {
  const declared = module.variables.get(name)
  if (!declared) return true
  const mayBeNull = constantOf(argumentOf(declared.block, 'default') ?? object([])) === null
  return isRewritable(declared) && slotsOf(typeOfInput(module, name)) !== undefined && (isNullable || !mayBeNull)
}

const bullets = (slots: readonly InputSlot[]): string[] =>
  slots.map(({name, description}) => `- \`${name}\` - (Optional) ${description}`)

/** Declares the input, or adds the attributes that the module's own lacks. */
export function withStandardInput(draft: ModuleDraft, input: StandardInput): ModuleDraft {
  const {name, description, isNullable, slots, sets} = input
  const declared = draft.module.variables.get(name)
  if (!declared) {
    const block = newBlock(
      ['variable', name],
      [
        newArgument('type', objectType(slots.map((slot) => [slot.name, slot.type]))),
        newArgument('default', isNullable ? NULL : object([])),
        newArgument('description', heredoc([description, '', ...bullets(slots)].join('\n'))),
        ...(isNullable ? [] : [newArgument('nullable', FALSE)]),
      ],
    )
    const step = `The optional input \`${name}\` is new. It sets ${sets}.`
    return noted(withVariable(draft, block), {
      changes: [{kind: 'input', name, change: 'added', isBreaking: false, step}],
    })
  }
  const old = attributesOf(argumentOf(declared.block, 'type'))?.items ?? []
  const fresh = slots.filter((slot) => !old.some(({key}) => constantOf(key) === slot.name))
  const items = [...old, ...object(fresh.map((slot) => [slot.name, slot.type])).items]
  const extended = (block: Block): Block =>
    described(withArgument(block, 'type', call('object', {kind: 'object', items, isTall: true})), (text) =>
      [text, '', `It also sets ${sets}:`, '', ...bullets(fresh)].join('\n'),
    )
  const step = `The input \`${name}\` now sets ${sets}.`
  return noted(fresh.length > 0 ? withBlockEdited(draft, declared, extended) : draft, {
    changes: [{kind: 'input', name, change: 'changed', isBreaking: false, step}],
  })
}

const LONGEST_LINE = 110

function heredoc(text: string): Expression {
  const escaped = text.replaceAll(/[$%](?=\{)/g, '$&$&').replaceAll(/^\s*DESCRIPTION\s*$/gm, '$&:')
  return parseExpression(`<<DESCRIPTION\n${escaped}\nDESCRIPTION`)
}

/** Changes a block's description, which need not be there. */
export function described(block: Block, change: (text: string) => string): Block {
  const old = stringArgument(block, 'description')
  if (old === undefined && argumentOf(block, 'description')) return block
  const text = change((old ?? '').replaceAll('\r\n', '\n').trimEnd()).trim()
  // AVM's lint rules take a heredoc of one line with a colon for YAML.
  const isOneLine = !text.includes('\n') && (text.length <= LONGEST_LINE || text.includes(': '))
  // A description can be no expression, so it is never broken. And no comment can follow a heredoc on its line.
  const isQuoted = isOneLine || attributeOf(block, 'description')?.comments.beside !== undefined
  return withArgument(block, 'description', isQuoted ? parseExpression(quoteHcl(text)) : heredoc(text))
}

/** TFNFR15: an optional input goes after the required ones, in the order of the alphabet. */
export function withVariable(draft: ModuleDraft, block: Block): ModuleDraft {
  const comesBefore = (other: Block): boolean =>
    other.type === 'variable' && (!argumentOf(other, 'default') || (other.labels[0] ?? '') < (block.labels[0] ?? ''))
  const anchor = draft.others.findLast(
    ({file, blocks}) => basename(file.path) === 'variables.tf' && blocks.some(comesBefore),
  )
  if (!anchor) return withAppended(draft, 'variables.tf', block)
  const placed = (one: Draft): Draft => ({
    ...one,
    blocks: one.blocks.toSpliced(one.blocks.findLastIndex(comesBefore) + 1, 0, block),
  })
  return {...draft, others: draft.others.map((one) => (one === anchor ? placed(one) : one))}
}
