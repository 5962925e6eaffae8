import type {ArgumentPath} from '../../catalog/entry.js'
import type {Field, Fields} from '../../catalog/schema.js'
import {attributeOf, type Block, blocksOf, type Body, type Expression} from '../../hcl/syntax.js'
import type {Json} from '../../model/json/json.js'
import {stepInto} from '../../model/json/json-path.js'
import {blockName} from '../mapping/arguments.js'
import {attribute, isLiteral, variable} from '../term/build.js'
import {type Column, listIn} from './likeness.js'
import type {LiveInstance} from './reading.js'

/** One deployed occurrence of a block: an instance, or an element of a nested block within one. */
export interface Sample {
  readonly instance: LiveInstance
  readonly values: Json | undefined
  /** The code that gave it, where no `dynamic` lies on the way. */
  readonly code: Body | undefined
}

/** The resource block, or a nested one, with all of its occurrences. */
export interface SampledLevel {
  readonly prefix: string
  /** How a mapping names the block; undefined for the resource. */
  readonly holder: Expression | undefined
  readonly fields: Fields
  readonly bodies: readonly Body[]
  readonly samples: readonly Sample[]
}

/** An argument or a nested block that the code sets. */
export interface Written {
  readonly path: ArgumentPath
  readonly name: string
  readonly field: Field
  readonly mapping: Expression
  readonly level: SampledLevel
  readonly values: Column
}

export function sets(body: Body, name: string): boolean {
  const value = attributeOf(body, name)?.value
  return value ? !isLiteral(value, null) : nestedIn(body, name).length > 0
}

const nestedIn = ({blocks}: Body, name: string): Block[] => blocks.filter((block) => blockName(block) === name)

/** The bodies of a nested block, with each `dynamic` standing for its content. */
export function bodiesOf(bodies: readonly Body[], name: string): Body[] {
  const blocks = bodies.flatMap((body) => nestedIn(body, name))
  return blocks.flatMap((block) => (block.type === 'dynamic' ? blocksOf(block, 'content') : [block]))
}

/** What a level sets, and what the nested blocks set that occur only once in it. */
export function writtenAt(level: SampledLevel): Written[] {
  return [...level.fields].flatMap(([name, field]) => {
    if (!field.settable || !level.bodies.some((body) => sets(body, name))) return []
    const mapping = level.holder ? attribute(level.holder, name) : variable(name)
    const values = level.samples.map((sample) => stepInto(sample.values, name))
    const written = {path: level.prefix + name, name, field, mapping, level, values}
    if (!field.fields || !occursOnce(written)) return [written]
    const samples = level.samples.map(
      (sample) => elementsOf(written, sample)[0] ?? {...sample, values: undefined, code: undefined},
    )
    return [written, ...writtenAt(levelWithin(written, mapping, samples))]
  })
}

function occursOnce({field, name, level}: Written): boolean {
  const isSole = (blocks: readonly Block[]): boolean => blocks.length === 1 && blocks[0]?.type !== 'dynamic'
  return field.single || level.bodies.every((body) => isSole(nestedIn(body, name)))
}

export function levelWithin({path, name, field, level}: Written, holder: Expression, samples: Sample[]): SampledLevel {
  const fields = field.fields ?? new Map<string, Field>()
  return {prefix: `${path}.`, holder, fields, bodies: bodiesOf(level.bodies, name), samples}
}

/** The occurrences of a nested block within one sample. */
export function elementsOf({name, field}: Written, {instance, values, code}: Sample): Sample[] {
  const blocks = code ? nestedIn(code, name) : []
  const elements = listIn(stepInto(values, name))
  const isInOrder = blocks.every(({type}) => type !== 'dynamic') && (field.type === 'list' || elements.length === 1)
  return elements.map((element, at) => ({instance, values: element, code: isInOrder ? blocks[at] : undefined}))
}

/** What azurerm stored where the code gives null, which is its default. */
export function defaultOf({name, values, level}: Written): Json | undefined {
  const at = level.samples.findIndex(({instance, code}) => {
    const given = code && attributeOf(code, name)?.value
    return code !== undefined && (given === undefined || instance.evaluate(given) === null)
  })
  return values[at]
}

/** Every argument that the code sets, at any depth. A nested block counts itself only if nothing in it is set. */
export function writtenPaths(fields: Fields, bodies: readonly Body[], prefix = ''): ArgumentPath[] {
  return [...fields].flatMap(([name, field]) => {
    if (!field.settable || !bodies.some((body) => sets(body, name))) return []
    const inner = field.fields ? writtenPaths(field.fields, bodiesOf(bodies, name), `${prefix}${name}.`) : []
    return inner.length > 0 ? inner : [prefix + name]
  })
}

/** Whether one path is the other, or lies within it. */
export function overlaps(a: ArgumentPath, b: ArgumentPath): boolean {
  return `${a}.`.startsWith(`${b}.`) || `${b}.`.startsWith(`${a}.`)
}
