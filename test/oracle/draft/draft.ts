// Drafts a catalogue entry from what real azurerm did with the type's fixture.
import {apiVersionsOf, type Definition, definitionOf} from '../../../src/catalog/arm/definitions/index.js'
import type {ArgumentPath, ResourceEntry, Timeouts} from '../../../src/catalog/entry.js'
import {IN_PROGRESS, writesWithin} from '../../../src/catalog/idioms/waits.js'
import {present} from '../../../src/emulator/compare/difference.js'
import {mapValues} from '../../../src/emulator/document.js'
import type {Services} from '../../../src/emulator/services.js'
import {parseArmId} from '../../../src/model/arm-id.js'
import type {Json} from '../../../src/model/json/json.js'
import type {Judged} from '../../twin/case.js'
import type {Deployment} from '../deployment.js'
import type {Fixture} from '../fixture.js'
import type {Fields} from '../schema.js'
import {longerThanAzapi} from '../timeouts.js'
import {answersFor, attributesOf} from './attributes.js'
import {childrenFor} from './children.js'
import {defaultsOf} from './defaults.js'
import {type Evidence, evidenceOf, type Footprint, placesIn} from './evidence.js'
import {placementOf} from './placement.js'
import {type ProviderSource, takesLocks} from './provider-source.js'
import {replacementsOf, watchedIn} from './rules.js'
import {fieldAt, type Sample, settablePaths, unique, valuesOf} from './samples.js'
import {type Context, treeFor} from './shape.js'
import {type Draft, idiom} from './source-text.js'
import {argumentsIn, isUnder, type Leaf, mappingOf, readsOf, type Tree, walk, withLeaves} from './tree.js'

/** What carries over with no mapping. */
const CARRIED = ['id', 'identity', 'location', 'name', 'tags', 'timeouts', 'type']
const NETWORK_BUSY = ['AnotherOperationInProgress', 'ReferencedResourceNotProvisioned', 'RetryableError']

export interface Sources {
  readonly fixture: Fixture
  readonly fields: Fields
  readonly services: Services
  readonly deployment: Deployment
  /** Edits, with what azurerm did. */
  readonly cases: readonly Judged[]
  readonly source?: ProviderSource
}

export interface DraftWithDoubts extends Draft {
  /** The arguments whose edits, each applied alone, would tell more. */
  readonly doubts: readonly ArgumentPath[]
}

function samplesOf(
  {subjects, updates}: Evidence,
  fields: Fields,
  part: (one: Footprint) => Json | undefined,
): Sample[] {
  const sampleOf = (one: Footprint & {written: Json}) => ({
    values: new Map(valuesOf(one.written, fields)),
    sent: present(part(one)),
    raw: part(one),
  })
  return [
    ...subjects.map(sampleOf),
    ...updates.map((update) => ({
      ...sampleOf(update),
      edit: {before: present(part(update.subject)), alone: update.alone},
    })),
  ]
}

/** azurerm's version, unless that is a preview or the definitions lack it: then the next stable one, or else the last. */
function versioned(type: string, {requests}: Deployment): string {
  const writes = requests.filter(
    ({method, path}) => method !== 'GET' && parseArmId(path)?.type.toLowerCase() === type.toLowerCase(),
  )
  const used = writes[0]?.apiVersion ?? ''
  const stable = apiVersionsOf(type).filter((version) => /^[\d-]+$/.test(version))
  return `${type}@${stable.find((version) => version >= used.slice(0, 10)) ?? stable.at(-1) ?? used}`
}

/** Holds a leaf to Microsoft's definitions, and to what azurerm does about drift. */
function checked(leaf: Leaf, place: string, {drifts}: Evidence, definition?: Definition): Leaf | undefined {
  const steps = place.split('.').filter((step) => step !== '*')
  const isConstant = readsOf(leaf.text).length === 0
  if (isConstant && steps.some((_, end) => definition?.at(steps.slice(0, end + 1))?.readOnly)) return undefined
  if (definition && !definition.at(steps)) return {...leaf, mark: 'this API version has no such property'}
  if (definition?.at(steps)?.readOnly) return {...leaf, mark: 'the definitions call this read-only'}
  const own = drifts.filter((drift) => drift.place === place)
  const isLeft =
    isConstant && !leaf.mark && !place.includes('*') && own.length > 0 && !own.some((one) => one.isCorrected)
  return isLeft ? {...leaf, text: `unmanaged(${leaf.text})`} : leaf
}

function timeoutsOf({subjects: [subject]}: Evidence): Timeouts | undefined {
  const timeouts = longerThanAzapi(subject?.private)
  const {create = 0, update, delete: destroy, read} = timeouts
  if (create === update && create === destroy && !read) return idiom(writesWithin, create)
  return orNone(timeouts)
}

function leftAloneIn({plans}: Evidence): Set<ArgumentPath> {
  const unset = plans.filter(({kind}) => kind === 'unset')
  return new Set(unset.map(({path}) => path).filter((path) => !unset.some((one) => one.path === path && one.action)))
}

const orNone = <Some extends object>(some: Some) => (Object.keys(some).length > 0 ? some : undefined)
const listed = (title: string, names: readonly string[]) => (names.length > 0 ? [`${title}: ${names.join(', ')}`] : [])

function bodiesOf(evidence: Evidence, context: Context, definition?: Definition) {
  const own = ({body}: Footprint) => mapValues(body, (value, key) => (CARRIED.includes(key) ? undefined : value))
  const samples = samplesOf(evidence, context.fields, own).map((sample) => ({...sample, sent: sample.sent ?? {}}))
  const whole = treeFor(samples, '', context)
  const isSecret = ({text}: Leaf) => readsOf(text).some((path) => fieldAt(context.fields, path)?.sensitive)
  const marked = (leaf: Leaf, place: string) =>
    context.hidden.has(place) && !isSecret(leaf) ? {...leaf, mark: leaf.mark ?? 'Azure does not return it'} : leaf
  const [body, secretBody] = [false, true].map((is) =>
    withLeaves(whole, (leaf, place) =>
      isSecret(leaf) === is ? checked(marked(leaf, place), place, evidence, definition) : undefined,
    ),
  )
  return {body, secretBody}
}

function childrenOf(evidence: Evidence, context: Context, {deployment, services}: Sources, armType: string) {
  const {singletons = {}} = services.types.get(armType.toLowerCase()) ?? {}
  return unique(evidence.subjects.flatMap(({children}) => Object.keys(children))).map((type) => {
    const isBuiltIn = Object.keys(singletons).some((path) => type.endsWith(`/${path.split('/').at(-2)}`))
    const samples = samplesOf(evidence, context.fields, ({children}) => children[type])
    return childrenFor(samples, versioned(type, deployment), isBuiltIn, context)
  })
}

/** The arguments that no mapping reads, by whether the fixture sets them. */
function unread(read: readonly ArgumentPath[], {subjects}: Evidence, fields: Fields) {
  const written = new Set(
    subjects.flatMap((subject) => placesIn(present(subject.written))).map((place) => place.replaceAll('.*', '')),
  )
  const left = settablePaths(fields).filter(
    (path) => !read.includes(path) && !CARRIED.some((one) => one !== 'type' && isUnder(path, one)),
  )
  return {unsent: left.filter((path) => written.has(path)), untried: left.filter((path) => !written.has(path))}
}

export function draftEntry(sources: Sources): DraftWithDoubts {
  const {fixture, fields, services, deployment, cases, source} = sources
  const evidence = evidenceOf(fixture, deployment, cases, services)
  const {subjects} = evidence
  const returned = new Set(subjects.flatMap(({live}) => placesIn(live)))
  const armType = parseArmId(subjects[0]?.id ?? '')?.type ?? ''
  const sent = subjects.flatMap(({id}) => placesIn(deployment.provenance[id.toLowerCase()]?.sent))
  const hidden = new Set(sent.filter((place) => !returned.has(place)))
  const context: Context = {
    fields,
    hidden,
    leftAlone: leftAloneIn(evidence),
    defaults: defaultsOf(evidence, fields, source),
  }
  const type = versioned(armType, deployment)
  const definition = definitionOf(type)

  const placement = placementOf(subjects, context)
  const {body, secretBody} = bodiesOf(evidence, context, definition)
  const children = childrenOf(evidence, context, sources, armType)
  const trees: Tree[] = [body, secretBody, ...children.map(({tree}) => tree)].filter((tree) => tree !== undefined)
  const read = [...placement.reads, ...trees.flatMap(argumentsIn)]
  const {unsent, untried} = unread(read, evidence, fields)
  const {rules, marks} = replacementsOf({body, secretBody, placing: placement.reads}, evidence, context, source)
  const {attributes, lookups, missing} = attributesOf(
    subjects,
    fields,
    answersFor(subjects, deployment, services),
    definition,
  )
  const retryOn =
    source && takesLocks(source) ? (armType.startsWith('Microsoft.Network/') ? NETWORK_BUSY : [IN_PROGRESS]) : undefined

  const defaults = [...context.defaults].filter(([path]) => read.includes(path) && !fieldAt(fields, path)?.sensitive)

  const entry: ResourceEntry = {
    type,
    ...placement.mappings,
    body: body && mappingOf(body),
    secretBody: secretBody && mappingOf(secretBody),
    children: orNone(children.flatMap((some) => some.children)),
    watched: body && orNone(watchedIn(body, rules, evidence, context)),
    defaults: orNone(Object.fromEntries(defaults.sort())),
    lookups: orNone(lookups),
    attributes: orNone(attributes),
    retryOn,
    timeouts: timeoutsOf(evidence),
  }
  return {
    name: fixture.name,
    entry,
    replacements: rules,
    marks: [
      ...(definition ? [] : ["Microsoft's definitions lack this type"]),
      ...placement.marks,
      ...children.flatMap((some) => some.marks),
      ...listed('nothing that was sent follows', unsent),
      ...listed('the fixture never sets', untried),
      ...listed('nothing that Azure returned gives', missing),
      ...(source ? [] : ['its locks are not known without --source']),
      ...(retryOn?.includes(IN_PROGRESS)
        ? ["azurerm takes a lock, so put the service's own error for a race in retryOn"]
        : []),
    ],
    replacementMarks:
      evidence.plans.length > 0 ? marks : ['no edit was planned, so only the manual says what replaces'],
    doubts: unique([...unsent, ...trees.flatMap((tree) => walk(tree).flatMap(([, {doubts = []}]) => doubts))]),
  }
}
