import {type Fields, schemaOf} from '../../src/catalog/schema.js'
import {constantOf} from '../../src/convert/term/build.js'
import type {Attribute, Block, Body} from '../../src/hcl/syntax.js'
import {type Fixture, moduleOf} from '../oracle/fixture.js'
import {rewriteBlocks, textOf} from '../oracle/source.js'
import type {Files} from '../support/folder.js'
import {Dice} from './dice.js'
import {Forms} from './forms.js'

/** A fixture as two modules that mean the same. */
export interface Variant {
  readonly fixture: Fixture
  readonly seed: string
  /** In literals, which is the form that the oracle proves. */
  readonly plain: Files
  /** With each argument in a form that the seed chose. */
  readonly varied: Files
  /** The arguments of a call to `varied`. */
  readonly inputs: string
}

type Lines = readonly [plain: string, varied: string]

const joined = (parts: readonly Lines[]): Lines => [
  parts.map(([plain]) => `${plain}\n`).join(''),
  parts.map(([, varied]) => `${varied}\n`).join(''),
]

const firstOfEach = <Item>(items: readonly Item[], nameOf: (item: Item) => string) =>
  items.filter((item, at) => items.findIndex((other) => nameOf(other) === nameOf(item)) === at)

export function variantOf(fixture: Fixture, seed: string): Variant {
  const {file, subjects} = fixture
  const dice = new Dice(`${seed} ${fixture.name}`)
  const forms = new Forms(dice, dice.pick([0, 0, 0.1]))
  // azurerm may refuse what is left, and then nothing of the variant is compared.
  const omissionRate = dice.pick([0, 0, 0.06])
  const isFixed = ({comments}: Attribute | Block) => /not lifted:/i.test([...comments.above, comments.beside].join())

  function attributeLines(attribute: Attribute, fields: Fields): Lines {
    const {name, value} = attribute
    const written = textOf(file, attribute)
    const field = fields.get(name)
    if (!field || field.fields || isFixed(attribute) || written.includes('<<')) return [written, written]
    const constant = constantOf(value)
    if (!field.required && dice.chance(omissionRate)) return ['', `${name} = ${forms.absent(constant, field.type)}`]
    // An owner or a parent is found by its reference, so most other forms of that only make the block stay.
    if (constant === undefined && dice.chance(0.7)) return [written, written]
    const form = constant === undefined ? forms.around(textOf(file, value)) : forms.constant(constant, field.type)
    return [written, `${name} = ${form}`]
  }

  const dynamic = (type: string, isPresent: boolean, content: string) =>
    `dynamic "${type}" {\nfor_each = ${forms.repetition(isPresent)}\ncontent {\n${content}}\n}`

  /** `siblings` are the bodies at the same place in every subject. What only they have is added as absent. */
  function bodyLines(body: Body, siblings: readonly Body[], fields: Fields): Lines {
    const taken = new Set([...body.attributes.map(({name}) => name), ...body.blocks.map(({type}) => type)])
    const mayAdd = (name: string, item: Attribute | Block) =>
      fields.has(name) && !taken.has(name) && !isFixed(item) && name !== 'timeouts' && dice.chance(0.5)
    const otherBlocks = siblings.flatMap(({blocks}) => blocks)
    const otherAttributes = siblings.flatMap(({attributes}) => attributes)
    const blockLines = (block: Block): Lines => {
      const inner = fields.get(block.type)?.fields
      if (!inner || isFixed(block) || block.type === 'timeouts') return [textOf(file, block), textOf(file, block)]
      const alike = otherBlocks.filter(({type}) => type === block.type)
      const [plain, varied] = bodyLines(block, alike, inner)
      const asBlock = (content: string) => `${block.type} {\n${content}}`
      return [asBlock(plain), dice.chance(0.4) ? dynamic(block.type, true, varied) : asBlock(varied)]
    }
    return joined([
      ...body.attributes.map((attribute) => attributeLines(attribute, fields)),
      ...firstOfEach(otherAttributes, ({name}) => name)
        .filter((other) => mayAdd(other.name, other) && !fields.get(other.name)?.fields)
        .map(({name, value}): Lines => {
          return ['', `${name} = ${forms.absent(constantOf(value), fields.get(name)?.type ?? 'any')}`]
        }),
      ...body.blocks.map(blockLines),
      ...firstOfEach(otherBlocks, ({type}) => type)
        .filter((other) => mayAdd(other.type, other))
        .map((other): Lines => [
          '',
          dynamic(other.type, false, textOf(file, other).replace(/^[^{]*\{|\}$/g, '') + '\n'),
        ]),
    ])
  }

  const bodies = new Map(
    subjects.map((subject) => [subject, bodyLines(subject, subjects, schemaOf(fixture.type) ?? new Map())]),
  )
  const text = (form: 0 | 1) =>
    rewriteBlocks(file, (block) => {
      const lines = bodies.get(block)
      return lines && `resource "${block.labels.join('" "')}" {\n${lines[form].replaceAll(/^\n/gm, '')}}`
    })
  return {
    fixture,
    seed,
    plain: moduleOf(fixture, text(0)),
    varied: {...moduleOf(fixture, text(1)), 'forms.tf': `${forms.declarations.join('\n')}\n`},
    inputs: forms.inputs.join('\n'),
  }
}
