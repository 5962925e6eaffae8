// A deployed root as a value, so that each edit can start from the same one.
import {isLeftToAzure} from '../../src/emulator/compare/left-to-azure.js'
import {leavesOf, mapValues, objectsAt, textAt} from '../../src/emulator/document.js'
import {isJsonList, isJsonObject, type Json, type JsonObject} from '../../src/model/json/json.js'
import {type Files, fixture, type Sandbox, succeeded, withSandbox} from '../support/index.js'

/** The code, the state and the emulator's `store.json`. */
export type Deployment = Files

/** What is done to a deployment before one apply. */
export interface Step {
  readonly variables?: JsonObject
  /** What someone else changes in Azure, by the end of the resource's id. */
  readonly drift?: Readonly<Record<string, JsonObject>>
  readonly destroy?: true
}

export interface Outcome {
  /** What the first apply that failed said. */
  readonly error?: string
  /** How many Azure resources the last apply planned to update. */
  readonly updates: number
  /** Every value that Azure holds in the end, as `id path = value`. */
  readonly azure: readonly string[]
  readonly deleted: readonly string[]
  /** What a plan after the last apply would still do. */
  readonly pending: readonly string[]
}

interface Message {
  readonly type: string
  readonly change?: {
    readonly action: string
    readonly resource: {readonly addr: string; readonly resource_type: string}
  }
  readonly diagnostic?: {readonly severity: string; readonly summary: string; readonly detail: string}
}

function saved(box: Sandbox): Deployment {
  box.arm.save(box.path('store.json'))
  return Object.fromEntries(Object.entries(box.files()).filter(([path]) => /\.(tf|tfstate|json)$/.test(path)))
}

export function deploy(name: string): Promise<Deployment> {
  return withSandbox({from: fixture(`day-two/${name}`)}, async (box) => {
    await box.init()
    await box.apply()
    return saved(box)
  })
}

export interface Shifted {
  readonly deployment: Deployment
  /** Of the plan that the command left, such as `0/0/0`. */
  readonly counts: string
  /** The requests that applying it wrote. */
  readonly writes: readonly string[]
}

/** Runs an azshift command, if one is given, and applies what it wrote. */
export function shift(files: Deployment, args: readonly string[]): Promise<Shifted> {
  return withSandbox({files}, async (box) => {
    if (args.length > 0) succeeded(await box.azshift(args))
    await box.init()
    const {changes, error} = await run(box, 'apply', '-auto-approve')
    if (error) throw new Error(error)
    const count = (action: string) => changes.filter((one) => [action, 'replace'].includes(one.action)).length
    const counts = [count('create'), changes.filter(({action}) => action === 'update').length, count('delete')]
    const writes = box.arm.writes.map(({method, path}) => `${method} ${path}`)
    return {deployment: saved(box), counts: counts.join('/'), writes}
  })
}

/** The same code, with nothing deployed. */
export function undeployed(files: Deployment): Deployment {
  return Object.fromEntries(Object.entries(files).filter(([path]) => /(?<!\.imports)\.tf$/.test(path)))
}

export function edit(files: Deployment, steps: readonly Step[], args: readonly string[]): Promise<Outcome> {
  return withSandbox({files}, async (box) => {
    await box.init()
    const before = box.arm.store.snapshot().map(([, resource]) => resource)
    let last: Awaited<ReturnType<typeof run>> = {changes: []}
    for (const {variables = {}, drift = {}, destroy} of steps) {
      box.write({'terraform.tfvars.json': JSON.stringify(variables)})
      for (const [end, patch] of Object.entries(drift)) changeInAzure(box, end, patch)
      last = await run(box, destroy ? 'destroy' : 'apply', '-auto-approve', ...args)
      if (last.error) break
    }
    const again = last.error || steps.at(-1)?.destroy ? {changes: []} : await run(box, 'plan')
    const after = box.arm.store.snapshot().map(([, resource]) => resource)
    const nameOf = (id: string) => stableId([...before, ...after].find((one) => sameId(one.id, id)) ?? {id})
    const deletions = box.arm.writes.filter(({method, status}) => method === 'DELETE' && status < 300)
    return {
      error: last.error ?? again.error,
      updates: last.changes.filter(({action, resource}) => action === 'update' && isAzure(resource)).length,
      azure: after.flatMap(valuesOf).sort(),
      deleted: [...new Set(deletions.map(({path}) => nameOf(path)))].sort(),
      pending: again.changes.flatMap(({action, resource}) => (action === 'read' ? [] : `${action} ${resource.addr}`)),
    }
  })
}

const sameId = (a: string, b: string) => a.toLowerCase() === b.toLowerCase()
const isAzure = ({resource_type: type}: {resource_type: string}) => /^az(api|urerm)_/.test(type)

async function run(box: Sandbox, ...args: string[]) {
  const {stdout, stderr, exitCode} = await box.terraform([...args, '-json'])
  const messages = stdout.split('\n').flatMap((line): Message[] => (line.startsWith('{') ? [JSON.parse(line)] : []))
  const errors = messages.flatMap(({diagnostic}) => (diagnostic?.severity === 'error' ? [diagnostic] : []))
  return {
    changes: messages.flatMap(({type, change}) => (type === 'planned_change' && change ? [change] : [])),
    ...(exitCode !== 0 && {error: errors.map(({summary, detail}) => `${summary}: ${detail}`).join('\n') || stderr}),
  }
}

function changeInAzure({arm: {store}}: Sandbox, end: string, patch: JsonObject): void {
  const found = store.snapshot().find(([key]) => key.endsWith(end.toLowerCase()))
  if (!found) throw new Error(`Azure holds no ${end}.`)
  const [key, resource] = found
  store.load([[key, {...resource, ...patched(resource, patch)}]])
}

/** An item of a list is merged into the one that has its name. */
function patched(old: JsonObject, patch: JsonObject): JsonObject {
  const withItems = (value: Json, key: string): Json => {
    if (isJsonObject(value)) return patched(isJsonObject(old[key]) ? old[key] : {}, value)
    const namesake = (item: JsonObject) => objectsAt(old, key).find(({name}) => name === item.name) ?? {}
    return isJsonList(value) ? value.map((item) => (isJsonObject(item) ? patched(namesake(item), item) : item)) : value
  }
  return {...old, ...mapValues(patch, withItems)}
}

/** A role assignment's name is made up, so it goes by what it grants. */
function stableId(resource: JsonObject): string {
  const id = String(resource.id).replace(/^\/subscriptions\/[^/]+/, '')
  const role = textAt(resource, 'properties.roleDefinitionId')?.split('/').at(-1)
  return (role ? id.replace(/[^/]+$/, `${role}+${textAt(resource, 'properties.principalId')}`) : id).toLowerCase()
}

/** The two providers spell "off", "none" and Azure's own default in several ways, and send sets in different orders. */
function valuesOf(resource: JsonObject): string[] {
  const {id: _, name: __, ...content} = resource
  const leaves = leavesOf(sorted(content))
    .filter(([, value]) => !/^(|0|false|null|disabled|none)$/i.test(`${value}`))
    .filter(([path, expected]) => !isLeftToAzure({path, expected, actual: undefined}, String(resource.type)))
  return [stableId(resource), ...leaves.map(([path, value]) => `${stableId(resource)} ${path} = ${value}`)]
}

/** Azure lists a diagnostic category that a write leaves out, as turned off. */
const isCategoryOff = (item: Json) => isJsonObject(item) && 'category' in item && item.enabled === false

function sorted(value: Json): Json {
  if (isJsonObject(value)) return mapValues(value, sorted)
  return isJsonList(value)
    ? value
        .filter((item) => !isCategoryOff(item))
        .map(sorted)
        .sort((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b)))
    : value
}
