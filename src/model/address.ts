import {sortedBy} from './collections/ordering.js'
import {quoteHcl, unescapeHcl} from './text/hcl-string.js'

/** A `for_each` key or a `count` index. */
export type InstanceKey = number | string

export interface ModuleStep {
  readonly name: string
  readonly key?: InstanceKey
}

/** A module instance. The root is the empty path. */
export type ModuleAddress = readonly ModuleStep[]

/** A resource instance; with no key, the sole instance or the resource as a whole. */
export interface ResourceAddress {
  readonly module: ModuleAddress
  readonly mode: 'data' | 'managed'
  readonly type: string
  readonly name: string
  readonly key?: InstanceKey
}

/** What a `moved` or `removed` block can name. */
export type Endpoint =
  | {readonly kind: 'module'; readonly module: ModuleAddress}
  | {readonly kind: 'resource'; readonly resource: ResourceAddress}

export function formatKey(key: InstanceKey | undefined): string {
  if (key === undefined) return ''
  return `[${typeof key === 'number' ? key : quoteHcl(key)}]`
}

let lastFormatted: {readonly module: ModuleAddress; readonly text: string} = {module: [], text: ''}

export function formatModuleAddress(module: ModuleAddress): string {
  // Instances share their module's address, and mostly come one after another.
  if (module !== lastFormatted.module) {
    lastFormatted = {module, text: module.map((step) => `module.${step.name}${formatKey(step.key)}`).join('.')}
  }
  return lastFormatted.text
}

/** Valid HCL, and the one spelling under which addresses are compared. */
export function formatAddress({module, mode, type, name, key}: ResourceAddress): string {
  const prefix = module.length === 0 ? '' : `${formatModuleAddress(module)}.`
  return `${prefix}${mode === 'data' ? 'data.' : ''}${type}.${name}${formatKey(key)}`
}

/** The block that declares an instance: its address less every module and instance key. */
export function withoutKeys({module, mode, type, name}: ResourceAddress): ResourceAddress {
  return {module: module.map((step) => ({name: step.name})), mode, type, name}
}

const STEP = /\s*([\p{L}_][\p{L}\p{N}\p{M}_-]*)\s*(?:\[\s*(?:(\d+)|"((?:[^"\\]|\\.)*)")\s*\]\s*)?(\.|$)/uy

function parseSteps(text: string): ModuleStep[] | undefined {
  const steps: ModuleStep[] = []
  STEP.lastIndex = 0
  for (let match = STEP.exec(text); match; match = STEP.exec(text)) {
    const [, name = '', index, quoted, separator] = match
    if (index !== undefined) steps.push({name, key: Number(index)})
    else steps.push(quoted === undefined ? {name} : {name, key: unescapeHcl(quoted)})
    if (!separator) return steps
  }
  return undefined
}

export function parseEndpoint(text: string): Endpoint | undefined {
  const steps = parseSteps(text)
  if (!steps) return undefined
  const takeWord = (word: string): boolean =>
    steps[0]?.name === word && steps[0].key === undefined && steps.shift() !== undefined

  const module: ModuleStep[] = []
  while (takeWord('module')) {
    const call = steps.shift()
    if (!call) return undefined
    module.push(call)
  }
  if (steps.length === 0) return {kind: 'module', module}

  const mode = takeWord('data') ? 'data' : 'managed'
  const [type, instance] = steps
  if (!type || !instance || steps.length > 2 || type.key !== undefined) return undefined
  return {kind: 'resource', resource: {module, mode, type: type.name, ...instance}}
}

export function parseAddress(text: string): ResourceAddress | undefined {
  const endpoint = parseEndpoint(text)
  return endpoint?.kind === 'resource' ? endpoint.resource : undefined
}

/** Takes an address as a shell or JSON would quote it, and keys in single quotes or none. */
export function parseTypedAddress(word: string): ResourceAddress | undefined {
  const bare = /^(["']).*\1$/s.test(word) ? word.slice(1, -1).replaceAll('\\"', '"') : word
  return parseAddress(bare) ?? parseAddress(bare.replaceAll(/\[(?:'([^']*)'|([^\]"\d][^\]"]*))\]/g, '["$1$2"]'))
}

export function parseModuleAddress(text: string): ModuleAddress | undefined {
  if (text === '') return []
  const endpoint = parseEndpoint(text)
  return endpoint?.kind === 'module' ? endpoint.module : undefined
}

export function byAddress<Item extends {address: string}>(items: readonly Item[]): Item[] {
  return sortedBy(items, ({address}) => address)
}
