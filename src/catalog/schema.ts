import {readFileSync} from 'node:fs'

import {packageFile} from '../model/files/package-file.js'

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

/** A field in azurerm-schema.json: its type and flags as words, and a block's fields after them. */
type Packed = string | [string, Record<string, Packed>]

let packedTypes: Record<string, Record<string, Packed>> | undefined
const unpacked = new Map<string, Fields>()

/** The fields of an azurerm type, as `npm run schema` recorded them from the provider. */
export function schemaOf(type: string): Fields | undefined {
  packedTypes ??= JSON.parse(readFileSync(packageFile('src/catalog/azurerm-schema.json'), 'utf8')) as typeof packedTypes
  const packed = packedTypes?.[type]
  if (packed && !unpacked.has(type)) unpacked.set(type, unpack(packed))
  return unpacked.get(type)
}

function unpack(packed: Record<string, Packed>): Fields {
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
