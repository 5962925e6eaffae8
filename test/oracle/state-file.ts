import type {Json, JsonObject} from '../../src/model/json/json.js'

export interface StateResource {
  readonly module?: string
  readonly mode: 'data' | 'managed'
  readonly type: string
  readonly name: string
  readonly instances: readonly {
    readonly index_key?: number | string
    readonly attributes: JsonObject
    readonly private?: string
    readonly dependencies?: readonly string[]
  }[]
}

export interface StateFile {
  readonly outputs: Readonly<Record<string, {readonly value: Json}>>
  readonly resources: readonly StateResource[]
}

export function addressOf({mode, type, name}: StateResource): string {
  return `${mode === 'data' ? 'data.' : ''}${type}.${name}`
}

/** What a reference to the resource evaluates to: an object, or a list or a map of them. */
export function valueOf({instances}: StateResource): Json {
  const [first] = instances
  if (typeof first?.index_key === 'number') return instances.map(({attributes}) => attributes)
  if (first && first.index_key === undefined) return first.attributes
  return Object.fromEntries(instances.map(({index_key: key, attributes}) => [key, attributes]))
}

/** The resources under another module, or in the root. */
export function relocated(resources: readonly StateResource[], module?: string): StateResource[] {
  return resources.map((resource) => ({
    ...resource,
    module,
    instances: resource.instances.map((instance) => ({...instance, dependencies: undefined})),
  }))
}

export function stateText(resources: readonly StateResource[]): string {
  return JSON.stringify({version: 4, terraform_version: '1.11.0', serial: 1, lineage: 'oracle', outputs: {}, resources})
}
