import {readFileSync} from 'node:fs'

import {remembered} from '../model/collections/remembered.js'
import {packageFile} from '../model/files/package-file.js'
import {BASE_MAJOR, type Major} from './majors.js'

/** An argument, attribute or nested block of an azurerm type. */
export interface Field {
  /** As Terraform spells types, such as `set(string)`. A nested block is a `list` or a `set`, with fields. */
  readonly type: string
  readonly settable: boolean
  readonly required: boolean
  /** Azure supplies the value when the code does not. */
  readonly computed: boolean
  readonly sensitive: boolean
  /** A nested block that occurs at most once. */
  readonly single: boolean
  readonly fields?: Fields
}

export type Fields = ReadonlyMap<string, Field>

/** A field in schemas/azurerm.json: its type and flags as words, and a block's fields after them. */
type Packed = string | [string, Record<string, Packed>]

type PackedFields = Record<string, Packed>

/** By dotted path, the words of each field that a release adds or changes, and null for one that it lacks. */
type Changes = Record<string, string | null>

const files = new Map<string, Buffer>()
const records = new Map<string, {readonly value: unknown}>()
const unpacked = new Map<string, Fields | undefined>()

/** A file has a line for each type, and a run needs few of them, so only that line is parsed. */
function recorded(name: string, type: string): unknown {
  const read = (): {value: unknown} => {
    const bytes = remembered(files, name, () => readFileSync(packageFile(`src/catalog/schemas/${name}.json`)))
    const key = `\n${JSON.stringify(type)}:`
    const at = bytes.indexOf(key)
    if (at < 0) return {value: undefined}
    const line = bytes.toString('utf8', at + key.length, bytes.indexOf('\n', at + 1))
    return {value: JSON.parse(line.trimEnd().replace(/,$/, ''))}
  }
  return remembered(records, `${name} ${type}`, read).value
}

/** The fields of an azurerm type, as `npm run schema` recorded them from the provider. */
export function schemaOf(type: string, major: Major = BASE_MAJOR): Fields | undefined {
  const key = `${major} ${type}`
  if (!unpacked.has(key)) {
    const pinned = recorded('azurerm', type) as PackedFields | undefined
    const changes = recorded(`azurerm-${major}`, type) as Changes | null | undefined
    const packed = changes === undefined ? pinned : changes && changed(pinned ?? {}, changes)
    unpacked.set(key, packed ? unpack(packed) : undefined)
  }
  return unpacked.get(key)
}

/** The fields of an azurerm data source, in the pinned release. Only those that can be converted are recorded. */
export function dataSchemaOf(type: string): Fields | undefined {
  const key = `data ${type}`
  if (!unpacked.has(key)) {
    const packed = recorded('azurerm-data', type) as PackedFields | undefined
    unpacked.set(key, packed && unpack(packed))
  }
  return unpacked.get(key)
}

function changed(pinned: PackedFields, changes: Changes): PackedFields {
  const fields = structuredClone(pinned)
  for (const [path, words] of Object.entries(changes)) {
    const names = path.split('.')
    const name = names.pop() ?? ''
    const holder = names.reduce((outer, block) => outer[block]?.[1] as PackedFields, fields)
    const old = holder[name]
    if (words === null) Reflect.deleteProperty(holder, name)
    else holder[name] = /^(list|set|map)( |$)/.test(words) ? [words, Array.isArray(old) ? old[1] : {}] : words
  }
  return fields
}

/** By path, the base major's arguments that another major does not have. */
export function absentFields(type: string, major: Major): Fields {
  const within = (base: Fields | undefined, own: Fields | undefined, prefix: string): [string, Field][] =>
    [...(base ?? [])].flatMap(([name, field]) => {
      if (!field.settable) return []
      const kept = own?.get(name)
      return kept?.settable ? within(field.fields, kept.fields, `${prefix}${name}.`) : [[prefix + name, field]]
    })
  return new Map(within(schemaOf(type), schemaOf(type, major), ''))
}

/** The paths that the base major gained after its pinned release. What lies within a new block is not listed. */
export function latePaths(type: string): string[] {
  const changes = (recorded(`azurerm-${BASE_MAJOR}`, type) ?? {}) as Changes
  const pinned = recorded('azurerm', type) as PackedFields | undefined
  const paths = Object.keys(changes).filter((path) => changes[path] !== null)
  if (!pinned || paths.length === 0) return []
  const fields = unpack(pinned)
  const isOld = (path: string): boolean => path === '' || fieldAt(fields, path) !== undefined
  return paths.filter((path) => !isOld(path) && isOld(path.replace(/\.?\w+$/, '')))
}

export function withoutField(fields: Fields, path: string): Fields {
  const [name = '', ...rest] = path.split('.')
  const field = fields.get(name)
  if (!field?.fields || rest.length === 0) return new Map([...fields].filter(([other]) => other !== name))
  return new Map(fields).set(name, {...field, fields: withoutField(field.fields, rest.join('.'))})
}

function unpack(packed: PackedFields): Fields {
  return new Map(
    Object.entries(packed).map(([name, field]) => {
      const [words, nested] = typeof field === 'string' ? [field] : field
      const [type = '', ...flags] = words.split(' ')
      const has = (flag: string): boolean => flags.includes(flag)
      const traits = {
        required: has('required'),
        computed: has('computed'),
        sensitive: has('sensitive'),
        single: has('single'),
      }
      return [name, {type, settable: has('required') || has('optional'), ...traits, fields: nested && unpack(nested)}]
    }),
  )
}

export function fieldAt(fields: Fields, path: string): Field | undefined {
  const [name = '', ...rest] = path.split('.')
  const field = fields.get(name)
  return rest.length === 0 ? field : field?.fields && fieldAt(field.fields, rest.join('.'))
}
