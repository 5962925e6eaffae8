// The judge. It reads the store alone, and shares no code with azshift's comparison.
import {isDeepStrictEqual} from 'node:util'

import {at, shapeOf, withValue} from './cases.js'
import {addressOf, resourceHcl} from './root.js'
import type {Shape} from './shapes.js'
import type {Observation} from './trial.js'

/** Less nulls and what is empty, and less what the store derives from an identity. */
function pruned(value, key = '') {
  if (key === 'identity') {
    const ids = Object.keys(value.userAssignedIdentities ?? {})
    return value.type === 'None' ? undefined : [value.type, ...ids].join()
  }
  if (typeof value !== 'object' || value === null) return value === '' || value === null ? undefined : value
  const entries = Object.entries(value).map(([name, each]) => [name, pruned(each, name)])
  const left = entries.filter(([, each]) => each !== undefined)
  if (left.length === 0) return undefined
  return Array.isArray(value) ? left.map(([, each]) => each) : Object.fromEntries(left)
}

/** Each value by its path, less what may mean nothing: the case of words and ids, the order of items, a flag's false. */
function meanings(document, {fields}: Shape): Map<string, string> {
  const plain = fields.reduce((into, {path, kind, key}) => {
    const value = at(into, path)
    if (value === undefined) return into
    if (kind === 'word' || kind === 'link') return withValue(into, path, JSON.stringify(value).toLowerCase())
    if (kind === 'items') return withValue(into, path, Object.fromEntries(value.map((item) => [item[key!], item])))
    return kind === 'flag' ? withValue(into, path, value || undefined) : into
  }, pruned(document))
  const leaves = (value, path): [string, string][] =>
    typeof value === 'object' && !Array.isArray(value)
      ? Object.entries(value).flatMap(([key, each]) => leaves(each, `${path}.${key}`))
      : [[path.slice(1), JSON.stringify(value)]]
  return new Map(leaves(plain, ''))
}

const emptyListsIn = ({properties = {}}) =>
  Object.keys(properties)
    .filter((key) => isDeepStrictEqual(properties[key], []))
    .sort()

/** `respelled` is a change in the store that Azure may not count as one, so that either answer is right. */
function effect(before, after, shape: Shape) {
  const [old, now] = [meanings(before, shape), meanings(after, shape)]
  const lost = [...old.keys()].filter((path) => old.get(path) !== now.get(path))
  const added = [...now.keys()].filter((path) => !old.has(path))
  // Nobody can say that an empty list means nothing to a type that has no definition.
  const seen = (stored) => [pruned(stored), shape.type.startsWith('Microsoft.') || emptyListsIn(stored)]
  const respelled = lost.length + added.length === 0 && !isDeepStrictEqual(seen(before), seen(after))
  return {lost, added, respelled}
}

/** What became of a case in the store: the grades that would be right, and what the later edit did. */
export function factsOf({case: each, before, first, next}: Observation) {
  const shape = shapeOf(each)
  if (first.methods.includes('DELETE')) return {grades: ['destructive'], later: 'either'}
  const now = effect(before, first.stored, shape)
  const unedited = (stored) => withValue(stored, shape.edit.path, undefined)
  const then = effect(unedited(first.stored), unedited(next.stored), shape)

  let grades = now.respelled ? ['rewrite', 'change'] : ['rewrite']
  if (now.lost.length + now.added.length > 0) grades = ['change']
  if (first.methods.length === 0) grades = ['clean', 'state-only']
  let later = then.respelled || then.added.length > 0 ? 'harmless' : 'nothing'
  if (then.lost.length > 0) later = 'latent-loss'
  if (next.methods.includes('DELETE')) later = 'latent-replacement'
  return {grades, later, now, then}
}

function faultsOf(observation: Observation, verdict): string[] {
  const address = addressOf(observation.case)
  const {grade} = verdict.resources.find((each) => each.address === address)
  // `unsafe-edit` speaks of other edits than the one that a case makes. test/day-two tries those.
  const found = verdict.findings
    .filter((each) => each.address === address && each.code !== 'unsafe-edit')
    .map(({code}) => code)
  const isUnchecked = (code) =>
    verdict.notChecked.some((gap) => gap.code === code && gap.subjects.some((each) => each.split(':')[0] === address))
  const {grades, later, now, then} = factsOf(observation)
  const {origin, block} = observation.case
  const faults: string[] = []

  // Azure does not show most secrets, so one that it lacks may be there all the same.
  const addsSecret = block.settings.sensitive_body && now?.lost.length === 0 && isUnchecked('write-only-body')
  if (!grades.includes(grade) && !(grade === 'rewrite' && grades[0] === 'change' && addsSecret)) {
    faults.push(`graded ${grade}, but the apply was ${grades.join(' or ')}: ${JSON.stringify(now)}`)
  }
  const isNamed = later === 'latent-loss' && origin === 'owned' && isUnchecked('unmanaged-setting')
  if (later.startsWith('latent') && !found.includes(later) && !isNamed) {
    faults.push(`no ${later} was found, but the next edit had one: ${JSON.stringify(then)}`)
  }
  const possible = {either: found, harmless: ['latent-loss'], 'latent-replacement': [later, 'latent-loss']}[later]
  for (const code of found.filter((each) => !(possible ?? [later]).includes(each))) {
    faults.push(`${code} was found, but the next edit did ${later}`)
  }
  return faults
}

/** One report for each case in which the verdict and the store disagree. */
export function disagreements(observations: readonly Observation[], verdict): string[] {
  return observations.flatMap((observation) => {
    const faults = faultsOf(observation, verdict)
    if (faults.length === 0) return []
    const {case: each, before, first} = observation
    const said = [verdict.resources, verdict.findings].flat().filter(({address}) => address === addressOf(each))
    return [
      `${each.name}, ${each.origin}: ${faults.join('; ')}`,
      ...(each.former && each.former !== each.block ? [`made by ${resourceHcl(each, each.former)}`] : []),
      resourceHcl(each, each.block),
      `before: ${JSON.stringify(before)}`,
      `after: ${JSON.stringify(first.stored)}`,
      `verdict: ${JSON.stringify(said.flatMap(({writes}) => writes ?? []))}`,
    ].join('\n')
  })
}

/** How often each thing happened, to show that the cases reach it. */
export function tally(observations: readonly Observation[]): Record<string, number> {
  const outcomes = observations.map(factsOf).flatMap(({grades, later}) => [grades.join(' or '), `later: ${later}`])
  return Object.fromEntries(
    [...new Set(outcomes)].sort().map((one) => [one, outcomes.filter((each) => each === one).length]),
  )
}
