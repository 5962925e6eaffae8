import {groupBy} from '../../model/collections/multimap.js'
import {compare} from '../../model/collections/ordering.js'
import {isJsonList, isJsonObject, type Json} from '../../model/json/json.js'
import {FORGOTTEN_BY_CHOICE} from '../../model/statements.js'
import {NOT_YET_KNOWN} from '../evidence/planned-value.js'
import {type Finding, type Grade, type GradedResource, isWorse, type Verdict, type Write} from '../verdict.js'
import type {Acceptance, AcceptedItem, AcceptEntry, ReviewItem, UnmatchedAcceptance} from './acceptance.js'

/** Holds one plan's resources and findings against what people have accepted. */
export class Review {
  readonly #codes: ReadonlySet<string>
  readonly #entries: readonly AcceptEntry[]
  readonly #entriesByKey: ReadonlyMap<string, readonly AcceptEntry[]>
  readonly #used = new Set<AcceptEntry | string>()
  readonly #accepted = new Map<string, AcceptedItem>()
  readonly #open = new Map<string, ReviewItem>()

  constructor(
    acceptances: readonly Acceptance[],
    private readonly workspace: string,
    /** The addresses that are forgotten because a map said so. */
    private readonly chosen: ReadonlySet<string>,
  ) {
    this.#codes = new Set(acceptances.filter((each) => typeof each === 'string'))
    this.#entries = acceptances
      .filter((each) => typeof each !== 'string')
      .filter((entry) => (entry.workspace ?? workspace) === workspace)
    this.#entriesByKey = groupBy(this.#entries, keyOf)
  }

  /** Marks what is accepted of it. It is accepted as a whole once each of its writes is, drift aside. */
  resource(resource: GradedResource, allow: Grade): GradedResource {
    const {grade, address, deposed, preexisting} = resource
    if (grade === 'clean') return resource
    const item = {code: grade, address, ...(deposed && {deposed})}
    const counts = isWorse(grade, allow) && !preexisting
    if (resource.writes.length === 0) return this.#takes(item, counts) ? {...resource, accepted: true} : resource
    const writes = resource.writes.map((write) => this.#write(item, write, counts && !write.preexisting))
    const isTaken = !preexisting && writes.every((write) => write.accepted ?? write.preexisting)
    return {...resource, writes, ...(isTaken && {accepted: true})}
  }

  /** What is left of it: nothing, once it is accepted whole. */
  finding(finding: Finding): Finding[] {
    const {code, address, path} = finding
    if (code === 'incomplete-plan') return [finding]
    if (!finding.writes?.length) return this.#takes({code, address, ...(path && {path})}, true) ? [] : [finding]
    const writes = finding.writes.map((write) => this.#write({code, address}, write, true))
    return writes.every(({accepted}) => accepted) ? [] : [{...finding, writes}]
  }

  /** Of an incomplete plan, nobody can say what is missing from it, or what would make it pass. */
  outcome(isWhole: boolean): Pick<Verdict, 'accepted' | 'toAccept' | 'unmatched'> {
    const accepted = [...this.#accepted.values()]
    if (!isWhole) return {accepted, unmatched: [], toAccept: []}
    // What was reviewed in one workspace should not pass unseen in another.
    const here = this.workspace === 'default' ? {} : {workspace: this.workspace}
    const toAccept = [...this.#open.values()].map((item) => ({...item, ...here}))
    return {accepted, unmatched: this.#unmatched(), toAccept}
  }

  #write(holder: ReviewItem, write: Write, counts: boolean): Write {
    const value = write.kind === 'unknown' ? NOT_YET_KNOWN : (write.new ?? null)
    return this.#takes({...holder, path: write.path, new: value}, counts) ? {...write, accepted: true} : write
  }

  /** An item that `counts` fails the plan unless it is taken. */
  #takes(item: ReviewItem, counts: boolean): boolean {
    const key = keyOf(item)
    const grounds = this.#groundsFor(item, this.#entriesByKey.get(key) ?? [])
    if (grounds) this.#accepted.set(key, {...item, ...grounds})
    else if (counts) this.#open.set(key, item)
    return grounds !== undefined
  }

  #groundsFor(
    {code, address}: ReviewItem,
    entries: readonly AcceptEntry[],
  ): Pick<AcceptedItem, 'by' | 'reason'> | undefined {
    for (const used of [code, ...entries]) this.#used.add(used)
    if (entries[0]) return {by: 'entry', reason: entries[0].reason}
    if (code === 'orphaned' && this.chosen.has(address)) return {by: 'map', reason: FORGOTTEN_BY_CHOICE}
    return this.#codes.has(code) ? {by: 'code', reason: `By --accept ${code}.`} : undefined
  }

  #unmatched(): UnmatchedAcceptance[] {
    const open = groupBy(this.#open.values(), ({address}) => address)
    const codes = [...this.#codes].filter((code) => !this.#used.has(code)) as ReviewItem['code'][]
    const entries = this.#entries.filter((entry) => !this.#used.has(entry))
    return [
      ...codes.map((code) => {
        return {code, address: '', message: 'The plan has no such finding.', remedy: `Leave out --accept ${code}.`}
      }),
      ...entries.map((entry) => {
        const {code, address, path, place} = entry
        return {code, address, path, place, ...whyUnmatched(entry, open.get(address) ?? [])}
      }),
    ]
  }
}

function whyUnmatched(
  {code, path}: AcceptEntry,
  atAddress: readonly ReviewItem[],
): Pick<UnmatchedAcceptance, 'message' | 'remedy'> {
  const alike = atAddress.filter((item) => item.code === code)
  const remedy = 'Review what the plan does now, and replace the entry with the one that is printed for it.'
  if (path !== undefined && alike.some((item) => item.path === path)) {
    return {message: 'The plan has another new value at this path.', remedy}
  }
  if (path === undefined && alike.some((item) => item.path !== undefined)) {
    return {message: 'This is accepted path by path, and the entry names none.', remedy}
  }
  if (atAddress.length > 0) return {message: 'The plan does something else at this address.', remedy}
  return {
    message: 'The plan has no such item.',
    remedy: 'Check the address and its keys. If it is mended, or every state has applied it, delete the entry.',
  }
}

function keyOf({code, address, deposed = false, path, new: value}: ReviewItem): string {
  return JSON.stringify([code, address, deposed, path, asText(value ?? null)])
}

/** YAML does not say whether an unquoted 3 is a number or a text, and an object's keys have no order. */
function asText(value: Json | undefined): Json {
  if (isJsonList(value)) return value.map(asText)
  if (!isJsonObject(value)) return value === null || value === undefined ? null : String(value)
  const members = Object.entries(value).sort(([a], [b]) => compare(a, b))
  return Object.fromEntries(members.map(([key, each]) => [key, asText(each)]))
}
