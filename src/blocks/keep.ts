import {storedSchemaOf} from '../catalog/evidence.js'
import type {NamelessType} from '../catalog/nameless.js'
import {namelessType} from '../catalog/nameless-types.js'
import type {Field, Fields} from '../catalog/schema.js'
import {formatHcl} from '../hcl/format.js'
import {formatAddress, type ResourceAddress} from '../model/address.js'
import {type ArmId, splitVersionedType} from '../model/arm-id.js'
import {isJsonList, isJsonObject, type Json, type JsonObject} from '../model/json/json.js'
import {untyped} from '../model/json/json-path.js'
import {quoteHcl} from '../model/text/hcl-string.js'
import type {StateInstance} from '../state/state.js'
import {printJson} from './print-json.js'
import type {Renderer} from './templates.js'

/** An instance that is to get a resource block of its own in the root. */
export interface Keepsake {
  readonly instance: StateInstance
  /** Where the code's own moves leave it, which may be under another type. */
  readonly from: ResourceAddress
  readonly armId: ArmId | undefined
  /** For an `azapi_resource`: as the code that had it last gives it. */
  readonly apiVersion: string | undefined
}

export interface KeepSettings {
  /** The `type.name` of each resource that the root has, or had. */
  readonly taken: Iterable<string>
  readonly render: Renderer
  /** An expression for an ARM id, where the root has one. */
  readonly referenceTo: (id: string) => string | undefined
  readonly isSecret: (name: string, value: Json) => boolean
}

/** The arguments that any azurerm type can be trusted to have, if its state has them. */
const COMMON = ['name', 'resource_group_name', 'location', 'scope', 'tags']

const isEmpty = (value: Json | undefined): value is undefined =>
  value === undefined ||
  value === null ||
  value === '' ||
  (typeof value === 'object' && Object.keys(value).length === 0)

/** Writes the HCL that keeps an instance in the root: a resource block from its state, and the move to it. */
export class KeepWriter {
  readonly #taken: Set<string>

  constructor(private readonly settings: KeepSettings) {
    this.#taken = new Set(settings.taken)
  }

  write(keepsake: Keepsake): string {
    const {from, instance, armId} = keepsake
    const staysPut = from.module.length === 0 && from.key === undefined
    const name = staysPut ? from.name : this.#freeName({...from, name: from.name.replace(/_azshift_\w+$/, '')})
    const isSameType = from.type === instance.address.type
    const provider =
      isSameType && instance.provider.alias
        ? [`provider = ${instance.provider.name}.${instance.provider.alias}`, '']
        : []
    const lines =
      from.type === 'azapi_resource' && armId ? this.#azapiLines(keepsake, armId) : this.#azurermLines(instance)
    const resource = [`resource ${quoteHcl(from.type)} ${quoteHcl(name)} {`, ...provider, ...lines, '}'].join('\n')
    const to: ResourceAddress = {module: [], mode: 'managed', type: from.type, name}
    return formatHcl([resource, ...(staysPut ? [] : [this.settings.render({from, to})])].join('\n\n'))
  }

  #freeName({module, type, name, key}: ResourceAddress): string {
    const words = [
      ...module.flatMap((step) => [step.name, step.key]),
      name === 'this' && module.length > 0 ? undefined : name,
      key,
    ]
    const base = words.filter(Boolean).join('_').replaceAll(/\W+/g, '_').toLowerCase()
    let free = base
    for (let suffix = 2; this.#taken.has(`${type}.${free}`); suffix++) free = `${base}_${suffix}`
    this.#taken.add(`${type}.${free}`)
    return free
  }

  #azapiLines({instance: {attributes}, apiVersion}: Keepsake, armId: ArmId): string[] {
    const nameless = namelessType(armId.type)
    const version = apiVersion ?? splitVersionedType(nameless?.type ?? '').apiVersion ?? 'API-VERSION'
    const head = {
      type: `${armId.type}@${version}`,
      name: armId.name,
      parent_id: armId.parentId,
      location: attributes.location,
    }
    const lines = Object.entries(head).flatMap(([name, value]) => (isEmpty(value) ? [] : this.#required(name, value)))
    const body = nameless && bodyOf(nameless, attributes)
    if (body && !this.settings.isSecret('body', body)) return [...lines, '', this.#assignment('body', body)]
    const note = '# Azure keeps its settings as they are. To manage them, add a body and drop this.'
    return [...lines, 'schema_validation_enabled = false', '', note, 'lifecycle {', 'ignore_changes = all', '}']
  }

  #azurermLines({address, attributes}: StateInstance): string[] {
    const fields = storedSchemaOf({address, attributes})
    if (!fields) {
      const known = COMMON.filter(
        (name) => !isEmpty(attributes[name]) && !this.settings.isSecret(name, attributes[name]),
      )
      const note = `# Copy its other arguments from the code that declared ${formatAddress(address)}.`
      return [...known.map((name) => this.#assignment(name, attributes[name] ?? null)), '', note]
    }
    const withheld = new Set<string>()
    const lines = this.#fieldLines(fields, attributes, (name) => withheld.add(name))
    for (const name of namelessType(address.type)?.needs ?? []) {
      lines.push(this.#required(name, attributes[name] ?? null))
    }
    if (withheld.size === 0) return lines
    const note = '# These hold secrets, which azshift does not copy.'
    return [...lines, '', note, 'lifecycle {', `ignore_changes = [${[...withheld].join(', ')}]`, '}']
  }

  /** What Azure computes is left out, which never shows as a change. */
  #fieldLines(fields: Fields, values: JsonObject, withhold: (name: string) => void): string[] {
    const rank = (name: string): number =>
      COMMON.includes(name) && name !== 'tags' ? COMMON.indexOf(name) : COMMON.length
    const isSet = ([name, {settable, computed, required}]: [string, Field]) =>
      required || (settable && !computed && !isEmpty(values[name]) && values[name] !== 0)
    const set = [...fields].filter(isSet).sort(([a], [b]) => rank(a) - rank(b))
    const assignments = set.flatMap(([name, field]) => {
      const value = values[name] ?? null
      if (field.fields) return []
      if (!field.sensitive && this.#mayWrite(name, value)) return this.#assignment(name, value)
      withhold(name)
      return field.required ? `${name} = null # a secret: set it` : []
    })
    const blocks = set.flatMap(([name, {fields: inner}]) => {
      const items = inner && isJsonList(values[name]) ? values[name].filter(isJsonObject) : []
      return items.flatMap((item) => [
        '',
        `${name} {`,
        ...this.#fieldLines(inner ?? fields, item, () => withhold(name)),
        '}',
      ])
    })
    return [...assignments, ...blocks]
  }

  #required(name: string, value: Json): string {
    return this.#mayWrite(name, value) ? this.#assignment(name, value) : `${name} = null # a secret: set it`
  }

  #mayWrite(name: string, value: Json): boolean {
    return this.#referenceTo(value) !== undefined || !this.settings.isSecret(name, value)
  }

  #assignment(name: string, value: Json): string {
    return `${name} = ${this.#referenceTo(value) ?? printJson(value)}`
  }

  #referenceTo(value: Json): string | undefined {
    return typeof value === 'string' && value.startsWith('/') ? this.settings.referenceTo(value) : undefined
  }
}

function bodyOf(nameless: NamelessType, attributes: JsonObject): JsonObject {
  const stored = untyped(attributes.body)
  if (isJsonObject(stored)) return stored
  const properties = Object.entries(nameless.arguments).map(([property, name]) => [property, attributes[name]] as const)
  return {properties: Object.fromEntries(properties.filter(([, value]) => !isEmpty(value)))}
}
