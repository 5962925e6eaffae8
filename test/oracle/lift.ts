// The lifted form of a fixture hides every value from the converter, so that a frozen literal or a wrong default for
// null cannot pass. Each subject keeps its address, and gets the same body: every argument that any subject sets,
// read from a nullable input, and every nested block as a `dynamic` one.
import {type Attribute, attributeOf, type Block, type Body} from '../../src/hcl/syntax.js'
import type {Files} from '../support/folder.js'
import {type Fixture, labelOf, moduleOf} from './fixture.js'
import type {CtyType, Field, Fields} from './schema.js'
import {objectText, rewriteBlocks, textOf} from './source.js'

const META = ['count', 'depends_on', 'dynamic', 'for_each', 'lifecycle', 'provider', 'timeouts']

export interface Argument {
  readonly name: string
  readonly field: Field
  /** Undefined for an attribute. */
  readonly nested: readonly Argument[] | undefined
}

const nameOf = (item: Attribute | Block) => ('name' in item ? item.name : item.type)
const itemsOf = (body: Body) => [...body.attributes, ...body.blocks]

function argumentsIn(bodies: readonly Body[], fields: Fields): Argument[] {
  const names = new Set(bodies.flatMap(itemsOf).map(nameOf))
  return [...names].flatMap((name) => {
    const field = fields.get(name)
    if (!field) return []
    const blocks = bodies.flatMap((body) => body.blocks).filter((block) => block.type === name)
    return [{name, field, nested: blocks.length > 0 ? argumentsIn(blocks, field.fields) : undefined}]
  })
}

/** The converter finds a parent or an owner by following a reference, so one that every subject has must stay. */
function staysAsWritten({file, subjects}: Fixture, name: string): boolean {
  const isExempt = ({comments}: Attribute | Block) => /not lifted:/i.test([...comments.above, comments.beside].join())
  const isReference = (attribute?: Attribute) => attribute && /^azurerm_[\w.-]+$/.test(textOf(file, attribute.value))
  if (subjects.flatMap(itemsOf).some((item) => nameOf(item) === name && isExempt(item))) return true
  return name !== 'location' && subjects.every((subject) => isReference(attributeOf(subject, name)))
}

function typeText(type: CtyType): string {
  if (typeof type === 'string') return type === 'dynamic' ? 'any' : type
  if (type[0] !== 'object') return `${type[0]}(${typeText(type[1])})`
  return `object(${objectText(Object.entries(type[1]).map(([name, inner]) => [name, `optional(${typeText(inner)})`]))})`
}

function inputType(list: readonly Argument[]): string {
  const typeOf = ({field, nested}: Argument) => (nested ? `list(${inputType(nested)}), []` : typeText(field.type))
  return `object(${objectText(list.map((argument) => [argument.name, `optional(${typeOf(argument)})`]))})`
}

function bodyText(list: readonly Argument[], input: string): string {
  const lines = list.map(({name, nested}) =>
    nested
      ? `dynamic "${name}" {\nfor_each = ${input}.${name}\ncontent {\n${bodyText(nested, `${name}.value`)}}\n}\n`
      : `${name} = ${input}.${name}\n`,
  )
  return lines.join('')
}

/** The arguments that the lifted form reads from its inputs. */
export function liftedArguments(fixture: Fixture, fields: Fields): Argument[] {
  return argumentsIn(fixture.subjects, fields).filter(
    ({name}) => !META.includes(name) && !staysAsWritten(fixture, name),
  )
}

export function liftedModuleOf(fixture: Fixture, fields: Fields): Files {
  const {file, subjects, type} = fixture
  const lifted = liftedArguments(fixture, fields)
  const text = rewriteBlocks(file, (block) => {
    if (!subjects.includes(block)) return undefined
    const kept = itemsOf(block).filter((item) => !lifted.some(({name}) => name === nameOf(item)))
    const body = kept.map((item) => `${textOf(file, item)}\n`).join('') + bodyText(lifted, `var.${labelOf(block)}`)
    return `resource "${type}" "${labelOf(block)}" {\n${body}}`
  })
  const variables = subjects.map((subject) => `variable "${labelOf(subject)}" {\ntype = ${inputType(lifted)}\n}\n`)
  return {...moduleOf(fixture, text), 'variables.tf': variables.join('\n')}
}

/** An expression for what each subject's arguments hold, by label: the inputs of the lifted form. */
export function inputsText({file, subjects}: Fixture): string {
  function valueOf(body: Body): string {
    // In a nested block, `count` is an argument like any other.
    const isOwn = (item: Attribute | Block) =>
      !subjects.some((subject) => subject === body) || !META.includes(nameOf(item))
    const listOf = (type: string) => `[${body.blocks.filter((block) => block.type === type).map(valueOf)}]`
    return objectText([
      ...body.attributes.filter(isOwn).map(({name, value}) => [name, textOf(file, value)] as const),
      ...[...new Set(body.blocks.filter(isOwn).map(nameOf))].map((type) => [type, listOf(type)] as const),
    ])
  }
  return objectText(subjects.map((subject) => [labelOf(subject), valueOf(subject)]))
}
