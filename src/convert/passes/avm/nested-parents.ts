import {isRewritable} from '../../../config/module-tree.js'
import {printExpression} from '../../../hcl/print.js'
import {type Block, type Expression, type ExpressionOf, stringOf} from '../../../hcl/syntax.js'
import {childrenOf, expressionsIn, mapChildren} from '../../../hcl/walk.js'
import {readsName} from '../../analysis/reads.js'
import {argumentOf, mapValues, withArgument} from '../../draft/block.js'
import {blocksIn, mapBlocks, type ModuleDraft, withBlockEdited} from '../../draft/draft.js'
import type {ModuleRun, Pass} from '../../run.js'
import {call, constantOf, literal, NULL, reference, sameText, unwrapped, variable} from '../../term/build.js'
import {nameUnder} from '../../term/module-scope.js'
import {validationOf} from './id-validations.js'
import {noted} from './notes.js'
import {hasNoCaller, within} from './scope.js'
import {attributesOf, described, isOptional, slotsOf} from './variables.js'

const GROUP = 'resource_group_name'

/** An id that is built from the attributes of one element of an input. */
interface BuiltId {
  readonly expression: Expression
  /** With `{subscription}` and each `{attribute}` to fill in. */
  readonly pattern: string
  readonly attributes: readonly string[]
}

/** TFRMFR1. Where each element of a map names its parent by a group and a name, it takes the parent's id instead. */
export const takeNestedParents: Pass = (draft, run) =>
  [...draft.module.variables].reduce((sofar, [name, declared]) => {
    const type = unwrapped(argumentOf(declared.block, 'type') ?? NULL)
    const [element] = type.kind === 'call' && type.name === 'map' ? type.args : []
    // The specification's own interface has that attribute.
    if (name === 'private_endpoints' || !isRewritable(declared) || !slotsOf(element)?.has(GROUP)) return sofar
    const found = replaceableId(name, slotsOf(element) ?? new Map(), sofar, run)
    if (typeof found !== 'string') return withParentId(name, found, sofar)
    return noted(sofar, {unmet: [{rule: 'TFRMFR1', address: `var.${name}.${GROUP}`, reason: found}]})
  }, draft)

const repeatsOver = (block: Block, input: string): boolean =>
  nameUnder('var', argumentOf(block, 'for_each') ?? NULL) === input

const replacing = (id: Expression, node: Expression): Expression =>
  node.kind === 'template' && sameText(node, id)
    ? reference('each', 'value', 'parent_id')
    : mapChildren(node, (child) => replacing(id, child))

/** Or why the names stay. */
function replaceableId(
  input: string,
  slots: ReadonlyMap<string, Expression>,
  draft: ModuleDraft,
  run: ModuleRun,
): BuiltId | string {
  if (run.interfaces.of(run.module).isFixed) return 'The inputs are to stay as they are.'
  if (!hasNoCaller(run.module, run)) return 'Another module here passes this input.'
  const isOwn = (block: Block): boolean => block.type === 'variable' && block.labels[0] === input
  const readers = blocksIn(draft).filter((block) => isOwn(block) || readsName(block, `var.${input}`))
  const [id] = readers
    .filter((block) => repeatsOver(block, input))
    .flatMap((block) => builtId(argumentOf(block, 'parent_id') ?? NULL) ?? [])
  if (slots.has('parent_id') || (id?.attributes ?? [GROUP]).some((name) => isOptional(slots.get(name) ?? NULL))) {
    return 'It is optional. Terraform drops an attribute that a type lacks without a word, so a consumer who still set it would have the resource replaced.'
  }
  if (!id) return 'No resource takes its parent from it alone.'
  const stillReads = (block: Block): boolean => {
    const values = isOwn(block) ? block.blocks.flatMap(expressionsIn) : expressionsIn(block)
    const nodes = values.map((value) => replacing(id.expression, value)).flatMap(within)
    const names = nodes.map((node) => (node.kind === 'attribute' ? node.name : stringOf(node)))
    return id.attributes.some((name) => names.includes(name))
  }
  const hasDefault = (block: Block): boolean =>
    isOwn(block) && Object.keys(constantOf(argumentOf(block, 'default') ?? NULL) ?? {}).length > 0
  // A local or a call may hand the elements on to code that reads any attribute.
  const handsOn = (block: Block): boolean =>
    !isOwn(block) && block.type !== 'output' && (block.type === 'module' || !repeatsOver(block, input))
  return readers.some((block) => handsOn(block) || hasDefault(block) || stillReads(block))
    ? 'Other code reads it too.'
    : id
}

function builtId(expression: Expression): BuiltId | undefined {
  if (expression.kind !== 'template') return undefined
  const attributes: string[] = []
  const pieces = expression.parts.map((part, at) => {
    if (part.kind !== 'interpolation') return part.kind === 'text' ? part.text : '{?}'
    const [, name] = /^each\.value\.(\w+)$/.exec(printExpression(part.value)) ?? []
    if (!name) return at === 1 ? '{subscription}' : '{?}'
    attributes.push(name)
    return `{${name}}`
  })
  const pattern = pieces.join('')
  const isId = pattern.startsWith(`/subscriptions/{subscription}/resourceGroups/{${GROUP}}`) && !pattern.includes('{?}')
  return isId ? {expression, pattern, attributes} : undefined
}

function armTypeIn(pattern: string): string {
  const [namespace, ...rest] = pattern.split('/').slice(6)
  return namespace
    ? [namespace, ...rest.filter((_, at) => at % 2 === 0)].join('/')
    : 'Microsoft.Resources/resourceGroups'
}

function withParentId(input: string, {expression, pattern, attributes}: BuiltId, draft: ModuleDraft): ModuleDraft {
  const armType = armTypeIn(pattern)
  const retyped = (block: Block): Block => {
    const [element] = childrenOf(unwrapped(argumentOf(block, 'type') ?? NULL))
    const items = (attributesOf(element)?.items ?? []).flatMap((item) => {
      const name = String(constantOf(item.key))
      if (name === GROUP) return {key: literal('parent_id'), value: variable('string')}
      return attributes.includes(name) ? [] : item
    })
    const shape: ExpressionOf<'object'> = {kind: 'object', items, isTall: true}
    const bullet = new RegExp(`^\\s*[-*] +\`?(${attributes.join('|')})\\b.*\\n?`, 'gm')
    const typed = described(
      withArgument(block, 'type', call('map', call('object', shape))),
      (text) =>
        `${text.replaceAll(bullet, '').trimEnd()}\n\n- \`parent_id\` - (Required) The id of the \`${armType}\` that holds it.`,
    )
    return {...typed, blocks: [...typed.blocks, validationOf(typed, ['*', 'parent_id'], armType, true)]}
  }
  const declared = draft.module.variables.get(input)
  const rewritten = mapBlocks(draft, (block) =>
    repeatsOver(block, input) ? mapValues(block, (value) => replacing(expression, value)) : block,
  )
  const names = attributes.map((name) => `\`${name}\``).join(' and ')
  const step =
    `In each element of \`${input}\`, set \`parent_id\` in the place of ${names}. ` +
    `It is \`${pattern}\`, with the letter case that you had: any other plans a replacement.`
  return noted(declared ? withBlockEdited(rewritten, declared, retyped) : rewritten, {
    changes: [
      {
        kind: 'input',
        name: `${input}.*.parent_id`,
        change: 'added',
        isBreaking: true,
        step,
        replaces: attributes,
        idPattern: pattern,
      },
    ],
  })
}
