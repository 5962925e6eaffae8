import {isDeepStrictEqual} from 'node:util'

import {differences, present, type SetMembers, type ValueDifference} from '../../src/emulator/compare/difference.js'
import {isLeftToAzure} from '../../src/emulator/compare/left-to-azure.js'
import {at, leavesOf, textAt, without} from '../../src/emulator/document.js'
import type {Services} from '../../src/emulator/services.js'
import type {Provenance} from '../../src/emulator/store.js'
import {isJsonObject, type Json, type JsonObject} from '../../src/model/json/json.js'
import {armIdsOf} from './arm-ids.js'
import type {Deployment} from './deployment.js'
import type {Evaluation, Instance} from './evaluate.js'
import {type Finding, shortId} from './finding.js'
import {ignoredLists, isWhole, lostOnNextWrite, replay} from './replay.js'
import {changesNothing, isStatedOff} from './stated-off.js'

export interface Yardstick {
  readonly deployment: Deployment
  readonly services: Services
  readonly sets: SetMembers
}

/** By ARM id in lower case, the azurerm blocks that write there. */
function writersOf(deployment: Deployment): Map<string, string[]> {
  const writers = new Map<string, string[]>()
  for (const {block, id} of armIdsOf(deployment)) {
    writers.set(id.toLowerCase(), [...(writers.get(id.toLowerCase()) ?? []), block])
  }
  return writers
}

function nearest(writers: ReadonlyMap<string, string[]>, id: string): string[] {
  return writers.get(id) ?? (id ? nearest(writers, id.slice(0, id.lastIndexOf('/'))) : [])
}

/** In one spelling of what ARM takes in several. */
function comparable(sent: JsonObject, ignored: readonly string[]): Json | undefined {
  const {id: _id, name: _name, type: _type, identity, ...rest} = ignored.reduce(without, sent)
  const kinds = textAt(identity, 'type')?.replaceAll(' ', '')
  const assigned = at(identity, 'userAssignedIdentities')
  return present({
    ...rest,
    location: textAt(sent, 'location')?.toLowerCase().replaceAll(' ', ''),
    identity: {
      type: kinds === 'None' ? undefined : kinds,
      userAssignedIdentities: Object.keys(isJsonObject(assigned) ? assigned : {}).sort(),
    },
  })
}

/**
 * What the server had set, and only one side says. azurerm often reads a resource and writes that back, and converted
 * code may state a default that azurerm left to Azure.
 */
function isEcho({path, expected, actual}: ValueDifference, {serverSet}: Provenance): boolean {
  if (expected !== undefined && actual !== undefined) return false
  const leaves = leavesOf(expected ?? actual, path)
  const isSaid = actual === undefined || leaves.length > 0
  return isSaid && leaves.every(([at, leaf]) => isDeepStrictEqual(serverSet[at], leaf))
}

/** Azure gives some values back in a spelling of its own, and converted code must state that, or differ for ever. */
function isAsReturned({path, expected, actual}: ValueDifference, stored: Json | undefined): boolean {
  return expected !== undefined && leavesOf(stored).some(([at, leaf]) => at === path && leaf === actual)
}

/** Azure also fills in a text that azurerm sent empty, and a write must send that back. */
function isFilledIn({path, expected, actual}: ValueDifference, {sent}: Provenance, stored: Json | undefined): boolean {
  const holds = (resource: Json | undefined, value: Json | undefined) =>
    leavesOf(resource).some(([at, leaf]) => at === path && leaf === value)
  return expected === undefined && holds(sent, '') && holds(stored, actual)
}

/** azurerm sends a zero for some values that it leaves to Azure. One that Azure replaces would differ for ever. */
function endsAlike(
  {path, expected, actual}: ValueDifference,
  deployed: Json | undefined,
  replayed: Json | undefined,
): boolean {
  const held = (resource: Json | undefined) => leavesOf(resource).find(([at]) => at === path)?.[1]
  const isOmittedZero = actual === undefined && (expected === 0 || expected === 'Default')
  return isOmittedZero && held(deployed) !== expected && [held(deployed), undefined].includes(held(replayed))
}

function isOffForNothing({path, expected, actual}: ValueDifference, armType: string): boolean {
  return expected === undefined && leavesOf(actual, path).every(([at, leaf]) => isStatedOff(at, leaf, armType))
}

/** Azure refuses a container app's live suffix in a write, and the code is evaluated against the deployed app. */
const isSentOnce = ({path, actual}: ValueDifference) =>
  path === 'properties.template.revisionSuffix' && actual === undefined

function duplicates(instances: readonly Instance[]): Finding[] {
  const wholes = instances.filter(isWhole)
  return wholes
    .filter(({id}, index) => wholes.findIndex((other) => other.id.toLowerCase() === id.toLowerCase()) < index)
    .map(({address, id}) => ({subject: address, message: `manages ${shortId(id)}, as another block does`}))
}

/** A moved resource whose id is spelled anew is replaced, or fails its apply. */
function misplaced({instances}: Evaluation, {resources}: Deployment): Finding[] {
  return instances.flatMap(({address, id, movedFrom}) => {
    const source = resources.find(({type, name}) => `${type}.${name}` === movedFrom)
    const ids = source?.instances.map(({attributes}) => String(attributes.id)) ?? []
    const expected = ids.find((old) => old !== id && old.toLowerCase() === id.toLowerCase())
    return expected ? [{subject: address, difference: {path: 'id', expected, actual: id}}] : []
  })
}

/** Holds the converted code, deployed from scratch, to what azurerm's requests left in ARM. */
export function compareBodies(evaluation: Evaluation, {deployment, services, sets}: Yardstick): Finding[] {
  const {instances, stayed} = evaluation
  const replayed = replay(instances, services)
  const writers = writersOf(deployment)
  const stored = new Map(deployment.store)

  function compareOne(key: string, id: string): Finding[] {
    const [expected, actual] = [deployment.provenance[key], replayed.provenance.get(key)]
    const own = instances.filter((instance) => instance.id.toLowerCase() === key)
    const sources = nearest(writers, key)
    if (own.length === 0 && sources.some((address) => stayed.includes(address))) return []

    const subject = `${own[0]?.address ?? sources[0] ?? ''} (${shortId(id)})`
    const armType = stored.get(key)?.type ?? ''
    if (!expected) {
      const isIdle = stored.has(key) && changesNothing(comparable(actual?.sent ?? {}, []), stored.get(key), armType)
      return isIdle ? [] : [{subject, message: 'is in the converted code, but azurerm did not write it'}]
    }
    const ignored = own.flatMap(ignoredLists)
    const wanted = comparable(expected.sent, ignored)
    if (!actual) {
      return [{subject, message: `is not in the converted code; azurerm wrote ${JSON.stringify(wanted ?? {})}`}]
    }
    return differences(wanted, comparable(actual.sent, ignored), sets)
      .filter((difference) => !isEcho(difference, expected) && !isAsReturned(difference, stored.get(key)))
      .filter((difference) => !isFilledIn(difference, expected, stored.get(key)))
      .filter((difference) => !endsAlike(difference, stored.get(key), replayed.get(id)))
      .filter((difference) => !isLeftToAzure(difference, armType) && !isOffForNothing(difference, armType))
      .filter((difference) => !isSentOnce(difference))
      .map((difference) => ({subject, difference}))
  }

  const lost = instances.filter(isWhole).flatMap((instance) =>
    lostOnNextWrite(instance, replayed, services).map((id) => ({
      subject: instance.address,
      message: `would delete ${shortId(id)} on its next write`,
    })),
  )
  const all = new Map([...replayed.snapshot(), ...deployment.store])
  return [
    ...[...all].flatMap(([key, {id}]) => compareOne(key, id)),
    ...duplicates(instances),
    ...misplaced(evaluation, deployment),
    ...lost,
  ]
}
