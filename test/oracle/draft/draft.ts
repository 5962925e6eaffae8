import {present} from '../../../src/emulator/compare/difference.js'
import {leavesOf, mapValues} from '../../../src/emulator/document.js'
import {formatHcl} from '../../../src/hcl/format.js'
import {parseArmId} from '../../../src/model/arm-id.js'
import {isJsonList, isJsonObject, type Json, type JsonObject} from '../../../src/model/json/json.js'
import {armIdsOf} from '../arm-ids.js'
import type {Deployment} from '../deployment.js'
import {shortId} from '../finding.js'
import {type Fixture, labelOf} from '../fixture.js'
import type {Fields} from '../schema.js'
import {addressOf, valueOf} from '../state-file.js'
import {mappingFor, type Notes, scopeOf} from './match.js'

/** What carries over with no mapping. */
const CARRIED = ['id', 'identity', 'location', 'name', 'resource_group_name', 'tags', 'timeouts', 'type']

/** One block of the fixture, as written, as stored and as sent. */
interface Subject {
  readonly id: string
  readonly written: JsonObject
  readonly stored: JsonObject
  readonly sent: JsonObject
}

const asObject = (value: Json | undefined) => (isJsonObject(value) ? value : {})
const withoutCarried = (object: JsonObject) =>
  mapValues(object, (value, key) => (CARRIED.includes(key) ? undefined : value))
const bare = (path: string) => path.replaceAll(/\[[^\]]*\]/g, '')

function settable(value: Json, fields: Fields): Json {
  if (isJsonList(value)) return value.map((item) => settable(item, fields))
  if (!isJsonObject(value) || fields.size === 0) return value
  return mapValues(value, (member, key) => {
    const field = fields.get(key)
    return field?.settable ? settable(member, field.fields) : undefined
  })
}

function subjectsOf({type, subjects}: Fixture, deployment: Deployment): Subject[] {
  const ids = armIdsOf(deployment)
  return subjects.map(labelOf).map((label) => {
    const resource = deployment.resources.find((candidate) => addressOf(candidate) === `${type}.${label}`)
    const id = ids.find(({block}) => block === `${type}.${label}`)?.id ?? ''
    const sent = deployment.provenance[id.toLowerCase()]?.sent
    if (!resource || !sent) {
      throw new Error(`${type}.${label} is no ARM resource that azurerm wrote, so there is nothing to draft.`)
    }
    return {id, written: asObject(deployment.inputs[label]), stored: asObject(valueOf(resource)), sent}
  })
}

function settablePaths(fields: Fields, prefix = ''): string[] {
  return [...fields]
    .filter(([name, field]) => field.settable && !CARRIED.includes(prefix + name))
    .flatMap(([name, field]) =>
      field.fields.size > 0 ? settablePaths(field.fields, `${prefix}${name}.`) : prefix + name,
    )
}

/** What the state holds for an argument that a block left out. */
function defaultsOf(subjects: readonly Subject[], used: readonly string[]): [string, Json][] {
  const filled = subjects.flatMap(({written, stored}) => {
    const given = new Set(leavesOf(written).map(([path]) => bare(path)))
    const leaves = leavesOf(stored).filter(([path]) => !path.endsWith(']'))
    return leaves.map(([path, value]): [string, Json] => [bare(path), value]).filter(([path]) => !given.has(path))
  })
  const isDefault = ([path, value]: [string, Json]) =>
    used.includes(path) && present(value) !== undefined && value !== 0
  return [...new Map(filled.filter(isDefault))].sort(([a], [b]) => (a < b ? -1 : 1))
}

/** The exported attributes whose values the server made up. */
function attributesOf(subjects: readonly Subject[], {provenance}: Deployment, exported: readonly string[]) {
  return exported.map((name): [string, string | undefined] => {
    const sources = subjects.flatMap(({id, stored}) =>
      Object.entries(provenance[id.toLowerCase()]?.serverSet ?? {}).filter(
        ([path, value]) => path.includes('.') && value === stored[name],
      ),
    )
    return [name, sources[0] && `self.output.${sources[0][0]}`]
  })
}

function parentOf(subjects: readonly Subject[]): string | undefined {
  const holds = (name: string) => subjects.every(({id, stored}) => stored[name] === parseArmId(id)?.parentId)
  const argument = Object.keys(subjects[0]?.stored ?? {}).find(holds)
  const parent = parseArmId(parseArmId(subjects[0]?.id ?? '')?.parentId ?? '')
  if (argument || !parent?.type.includes('/') || parent.type.startsWith('Microsoft.Resources/')) return argument
  const name = Object.entries(subjects[0]?.stored ?? {}).find(([key, value]) => key !== 'name' && value === parent.name)
  return `named("${parent.type}", ${name?.[0] ?? 'TODO'}, group(resource_group_name))`
}

function childrenOf(subjects: readonly Subject[], deployment: Deployment): string[] {
  const others = new Set(armIdsOf(deployment).map(({id}) => id.toLowerCase()))
  return deployment.store
    .filter(([key]) => !others.has(key) && subjects.some(({id}) => key.startsWith(`${id.toLowerCase()}/`)))
    .flatMap(([key, {id}]) => {
      const sent = present(deployment.provenance[key]?.sent)
      return sent ? `${shortId(id)} ${JSON.stringify(sent)}` : []
    })
}

const quoted = (value: Json | undefined) =>
  typeof value === 'string' ? `'${value.replaceAll("'", "\\'")}'` : String(value)

function recordLines(name: string, items: readonly (readonly [string, Json | undefined])[]): string[] {
  const lines = items.map(([key, value]) => `  ${key.includes('.') ? quoted(key) : key}: ${quoted(value)},`)
  return lines.length > 0 ? [`${name}: {`, ...lines, '},'] : []
}

function remarks(title: string, items: readonly string[]): string[] {
  return items.length > 0 ? ['', `// ${title}:`, ...items.map((item) => `//   ${item}`)] : []
}

/** A catalogue entry for the fixture's type, followed by what it leaves to its author. */
export function draftEntry(fixture: Fixture, deployment: Deployment, fields: Fields): string {
  const subjects = subjectsOf(fixture, deployment)
  const notes: Notes = {used: new Set(), unmatched: []}
  const samples = subjects.map(({stored, sent}) => ({
    scope: scopeOf(settable({...stored, id: undefined}, fields)),
    sent: present(withoutCarried(sent)) ?? {},
  }))
  const body = formatHcl(`body = ${mappingFor(samples, '', notes)}\n`)
    .trimEnd()
    .slice('body = '.length)
  const id = subjects[0]?.id ?? ''
  const write = deployment.requests.find(
    ({method, path}) => method === 'PUT' && path.toLowerCase() === id.toLowerCase(),
  )
  const parent = parentOf(subjects)
  const exported = [...fields].filter(([, field]) => !field.settable).map(([name]) => name)
  const attributes = attributesOf(subjects, deployment, exported)

  const entry = [
    `type: '${parseArmId(id)?.type}@${write?.apiVersion ?? 'TODO'}',`,
    ...(parent ? [`parent: ${quoted(parent)},`] : []),
    ...`body: \`${body}\`,`.split('\n'),
    ...recordLines(
      'defaults',
      defaultsOf(
        subjects,
        [...notes.used].filter((path) => !fields.get(path)?.computed),
      ),
    ),
    ...recordLines(
      'attributes',
      attributes.filter(([, mapping]) => mapping),
    ),
  ]
  const isMatched = (path: string) => notes.used.has(path) || new RegExp(`\\b${path}\\b`).test(parent ?? '')
  return [
    `${fixture.name}: {`,
    ...entry.map((line) => `  ${line}`),
    '},',
    ...remarks('Sent, but matched to no argument', notes.unmatched),
    ...remarks(
      'Arguments matched to nothing that was sent',
      settablePaths(fields).filter((path) => !isMatched(path)),
    ),
    ...remarks(
      'Attributes matched to nothing that the server set',
      attributes.flatMap(([name, mapping]) => (mapping ? [] : name)),
    ),
    ...remarks('Children that azurerm also wrote', childrenOf(subjects, deployment)),
    '',
  ].join('\n')
}
