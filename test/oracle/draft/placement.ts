// A resource's name, parent, location and tags, where convention does not give them.
import type {BlockMappings} from '../../../src/catalog/entry.js'
import {present} from '../../../src/emulator/compare/difference.js'
import {GUID} from '../../../src/emulator/service.js'
import {parseArmId} from '../../../src/model/arm-id.js'
import type {Json} from '../../../src/model/json/json.js'
import type {Subject} from './evidence.js'
import {likeness} from './likeness.js'
import {matchValue} from './match.js'
import {namesIn, type Sample, valuesOf} from './samples.js'
import {type Context, treeFor} from './shape.js'
import {filled, hole, mappingOf, readsOf} from './tree.js'

const GROUP = `group(${hole('resource_group_name')})`

/** Each sample's `sent` is the id that is wanted. */
function idFor(samples: readonly Sample[], context: Context): string | undefined {
  const ids = samples.map(({sent}) => parseArmId(String(sent)))
  const type = ids[0]?.type ?? ''
  const names = namesIn(samples, context.fields).sort((a, b) => likeness(b, type) - likeness(a, type))
  const holds = (name: string, wanted: unknown, {values}: Sample) =>
    String(values.get(name)).toLowerCase() === String(wanted).toLowerCase()
  const given = names.find((name) => samples.some((sample) => holds(name, sample.sent, sample)))
  if (given) {
    const others = samples.filter((sample) => !holds(given, sample.sent, sample))
    const otherwise = others.length > 0 && idFor(others, context)
    if (!otherwise) return hole(given)
    return otherwise.includes('(')
      ? `${hole(given)} != null ? ${hole(given)} : ${otherwise}`
      : `coalesce(${hole(given)}, ${otherwise})`
  }
  if (samples.every(({sent}) => sent === `/subscriptions/${GUID}`)) return '"/subscriptions/${client.subscription_id}"'
  const named = names.find((name) => name !== 'name' && samples.every((one, at) => holds(name, ids[at]?.name, one)))
  const parentsOf = () =>
    idFor(
      samples.map(({values}, at) => ({values, sent: ids[at]?.parentId})),
      context,
    )
  if (!named) {
    // A built-in child on the way, such as `blobServices/default`.
    const above = type.split('/').length > 2 && new Set(ids.map((id) => id?.name)).size === 1 && parentsOf()
    return above ? `"\${${above}}/${type.split('/').at(-1)}/${ids[0]?.name}"` : undefined
  }
  if (type === 'Microsoft.Resources/resourceGroups') return `group(${hole(named)})`
  const parent = parentsOf()
  return `named("${type}", ${[hole(named), ...(parent ? [parent] : [])].join(', ')})`
}

export function placementOf(subjects: readonly Subject[], context: Context) {
  const samplesOf = (part: (subject: Subject) => Json | undefined): Sample[] =>
    subjects.map((subject) => ({values: new Map(valuesOf(subject.written, context.fields)), sent: part(subject)}))
  const isArgument = (name: string) => context.fields.get(name)?.settable
  const sends = (key: string) => subjects.some(({body}) => present(body[key]) !== undefined)

  const parent = idFor(
    samplesOf(({id}) => parseArmId(id)?.parentId),
    context,
  )
  const names = samplesOf(({id}) => parseArmId(id)?.name)
  const name = matchValue(names, 'name', context) ?? treeFor(names, 'name', context)
  const isNamedByCode = mappingOf(name) === 'name'
  const mappings: Omit<BlockMappings, 'type'> = {
    name: isNamedByCode ? undefined : mappingOf(name),
    parent: parent === GROUP ? undefined : filled(parent ?? 'null'),
    location: isArgument('location') && !sends('location') ? 'null' : undefined,
    tags:
      isArgument('tags') && !sends('tags') && subjects.some(({stored}) => Object.keys(stored.tags ?? {}).length > 0)
        ? 'null'
        : undefined,
  }
  const isGlobal = subjects.every(({body}) => String(body.location).toLowerCase() === 'global')
  const lacksLocation = sends('location') && !isArgument('location')
  return {
    mappings: lacksLocation && isGlobal ? {...mappings, location: `"${subjects[0]?.body.location}"`} : mappings,
    reads: [
      ...readsOf(parent),
      ...(name.kind === 'leaf' ? readsOf(name.text) : []),
      ...(mappings.location ? [] : ['location']),
    ],
    marks: [
      ...(parent
        ? []
        : [`no argument gives its parent, a ${parseArmId(parseArmId(subjects[0]?.id ?? '')?.parentId ?? '')?.type}`]),
      ...(name.mark ? [`its name: ${filled(name.mark)}`] : []),
      ...(lacksLocation && !isGlobal ? ['azurerm sends a location, which no argument gives'] : []),
    ],
  }
}
