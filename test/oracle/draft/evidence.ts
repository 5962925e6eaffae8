// Reads what real azurerm did out of the oracle's deployment and the twin test's script.
import type {ArgumentPath} from '../../../src/catalog/entry.js'
import {present} from '../../../src/emulator/compare/difference.js'
import {mapValues, merge} from '../../../src/emulator/document.js'
import type {Services} from '../../../src/emulator/services.js'
import {isWithin, type Snapshot} from '../../../src/emulator/store.js'
import {parseArmId} from '../../../src/model/arm-id.js'
import {isJsonList, isJsonObject, type Json, type JsonObject} from '../../../src/model/json/json.js'
import type {Judged} from '../../twin/case.js'
import {placeOf} from '../../twin/change.js'
import {clears} from '../../twin/drift.js'
import {armIdsOf} from '../arm-ids.js'
import type {Deployment} from '../deployment.js'
import {type Fixture, labelOf} from '../fixture.js'
import {addressOf} from '../state-file.js'
import {itemsOf, keyOf, memberOf} from './samples.js'
import {below} from './tree.js'

/** What one block made in Azure. */
export interface Footprint {
  readonly body: JsonObject
  /** By ARM type, the bodies of the children that have no block, each with its name. */
  readonly children: Readonly<Record<string, readonly JsonObject[]>>
}

/** One block of the fixture, as written, as stored and as sent. */
export interface Subject extends Footprint {
  readonly label: string
  readonly id: string
  readonly written: Json
  readonly stored: JsonObject
  /** As Azure has it. */
  readonly live: JsonObject
  /** The plugin SDK's private state. */
  readonly private?: string
}

/** A subject after some edits were applied. */
export interface Update extends Footprint {
  readonly subject: Subject
  readonly written: Json
  readonly alone?: ArgumentPath
}

/** One edit of one argument, with what azurerm planned for it. */
export interface Planned {
  readonly kind: string
  readonly path: ArgumentPath
  readonly from?: Json
  readonly to?: Json
  readonly action?: string
}

/** A change that someone made in Azure. */
export interface Drifted {
  readonly place: string
  readonly clears: boolean
  readonly isCorrected: boolean
}

export interface Evidence {
  readonly subjects: readonly Subject[]
  readonly updates: readonly Update[]
  readonly plans: readonly Planned[]
  readonly drifts: readonly Drifted[]
}

export const asObject = (value: Json | undefined) => (isJsonObject(value) ? value : {})

/** The path of every value in a body, with `*` for an item of a list. */
export function placesIn(value: Json | undefined, place = ''): string[] {
  if (isJsonList(value)) return [place, ...value.flatMap((item) => placesIn(item, below(place, '*')))]
  return [place, ...Object.entries(asObject(value)).flatMap(([key, member]) => placesIn(member, below(place, key)))]
}

/** The argument that a case edits, where it edits just one. */
export function editIn({edits, subject}: Pick<Judged, 'edits' | 'subject'>) {
  const [, kind, path] =
    new RegExp(String.raw`^(add to|change|set|take from|unset) ${subject}\.([\w.[\]]+)`).exec(edits[0] ?? '') ?? []
  if (!kind || !path || edits.length > 1) return undefined
  const steps = (path.match(/\w+/g) ?? []).map((step) => (/^\d+$/.test(step) ? Number(step) : step))
  return {kind, steps, path: placeOf(steps)}
}

type BodyOf = (key: string) => Json | undefined

class Reader {
  private readonly blocks: readonly {block: string; id: string}[]

  constructor(
    private readonly deployment: Deployment,
    private readonly services: Services,
  ) {
    this.blocks = armIdsOf(deployment)
  }

  subjectOf(type: string, label: string): Subject {
    const {resources, provenance, store, inputs} = this.deployment
    const [instance] = resources.find((one) => addressOf(one) === `${type}.${label}`)?.instances ?? []
    const key = this.blocks.find(({block}) => block === `${type}.${label}`)?.id.toLowerCase() ?? ''
    const live = store.find(([one]) => one === key)?.[1]
    if (!instance || !live || !provenance[key]) {
      throw new Error(`${type}.${label} is no ARM resource that azurerm wrote, so there is nothing to draft.`)
    }
    const footprint = this.footprint(live.id, store, (one) => provenance[one]?.sent)
    return {
      ...footprint,
      label,
      id: live.id,
      written: inputs[label] ?? {},
      stored: instance.attributes,
      live,
      private: instance.private,
    }
  }

  /** A script keeps only the store, so what an update sent is the first request, with whatever changed in the store. */
  updateOf(subject: Subject, one: Judged): Update[] {
    const {provenance, store} = this.deployment
    const [before, after] = [new Map(store), new Map(one.store)]
    if (!after.has(subject.id.toLowerCase())) return []
    const bodyOf = (key: string) => {
      const kin = store.filter(([, {type}]) => type === after.get(key)?.type)
      const sent = new Set(kin.flatMap(([other]) => placesIn(provenance[other]?.sent)))
      const filled = new Set(kin.flatMap(([, live]) => placesIn(live)).filter((place) => !sent.has(place)))
      return updated(provenance[key]?.sent, before.get(key), after.get(key), filled)
    }
    const written = {...asObject(subject.written), ...asObject(one.inputs?.[subject.label])}
    return [{...this.footprint(subject.id, one.store ?? [], bodyOf), subject, written, alone: editIn(one)?.path}]
  }

  private footprint(id: string, store: Snapshot, bodyOf: BodyOf): Footprint {
    const others = this.blocks.filter((block) => isWithin(block.id, id) && !isWithin(id, block.id))
    const own = store.filter(
      ([key]) => key.startsWith(`${id.toLowerCase()}/`) && !others.some((one) => isWithin(key, one.id)),
    )
    const {inline = []} = this.services.types.get(parseArmId(id)?.type.toLowerCase() ?? '') ?? {}
    const arrays: Record<string, JsonObject[]> = {}
    const children: Record<string, JsonObject[]> = {}
    for (const [key, child] of own) {
      const body = bodyOf(key)
      const array = inline.find((name) => isWithin(key, `${id}/${name}`))
      if (present(body)) {
        ;((array ? arrays : children)[array ?? child.type] ??= []).push({...asObject(body), name: child.name})
      }
    }
    return {body: merge(asObject(bodyOf(id.toLowerCase())), {properties: arrays}), children}
  }
}

/** `filled` are the places that only the server sets. */
function updated(
  sent: Json | undefined,
  before: Json | undefined,
  after: Json | undefined,
  filled: ReadonlySet<string>,
  place = '',
): Json | undefined {
  if (keyOf(before) === keyOf(after) || filled.has(place)) return sent
  if (isJsonList(after)) {
    const kept = (item: Json) => itemsOf(before).findIndex((old) => keyOf(old) === keyOf(item))
    return after.map(
      (item) => itemsOf(sent)[kept(item)] ?? updated(undefined, undefined, item, filled, below(place, '*')) ?? null,
    )
  }
  if (!isJsonObject(after)) return after
  return mapValues({...asObject(sent), ...after}, (_, key) =>
    updated(memberOf(sent, key), memberOf(before, key), after[key], filled, below(place, key)),
  )
}

function plannedIn(one: Judged, type: string, {written, label}: Subject): Planned[] {
  const edit = editIn(one)
  if (!edit || one.applies) return []
  const valueIn = (body: Json | undefined) =>
    edit.steps.reduce((value, step) => (typeof step === 'number' ? itemsOf(value)[step] : memberOf(value, step)), body)
  const [from, to] = [valueIn(written), valueIn(one.inputs?.[label])]
  return [{kind: edit.kind, path: edit.path, from, to, action: one.actions[`${type}.${label}`]}]
}

function driftedIn({drifts = [], applies, actions}: Judged, {id}: Subject): Drifted[] {
  return (applies ? [] : drifts)
    .filter((drift) => drift.id === id.toLowerCase())
    .map((drift) => ({
      place: drift.steps.map((step) => (typeof step === 'number' ? '*' : step)).join('.'),
      clears: clears(drift),
      isCorrected: Object.keys(actions).length > 0,
    }))
}

export function evidenceOf(
  fixture: Fixture,
  deployment: Deployment,
  cases: readonly Judged[],
  services: Services,
): Evidence {
  const reader = new Reader(deployment, services)
  const subjects = fixture.subjects.map((block) => reader.subjectOf(fixture.type, labelOf(block)))
  const each = <One>(read: (one: Judged, subject: Subject) => One[]) =>
    subjects.flatMap((subject) =>
      cases.filter((one) => one.subject === subject.label).flatMap((one) => read(one, subject)),
    )
  return {
    subjects,
    updates: each((one, subject) => (one.store && !one.drifts ? reader.updateOf(subject, one) : [])),
    plans: each((one, subject) => plannedIn(one, fixture.type, subject)),
    drifts: each(driftedIn),
  }
}
