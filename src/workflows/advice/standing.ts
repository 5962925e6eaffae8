import type {InputChange} from '../../config/evaluate/steer.js'
import type {Decision} from '../../pair/settle/verdicts.js'
import {isComplete} from '../../verify/verdict.js'
import {
  type Finding,
  type GradedResource,
  isHeldAgainst,
  isWorse,
  type Verdict,
  type Write,
} from '../../verify/verdict.js'

/** How a root stands with some inputs changed. */
export interface Standing {
  /** Undefined when no plan was made. */
  readonly verdict?: Verdict
  readonly decisions: readonly Decision[]
}

/** A change of an input, with the trouble that it should end. */
export interface Lead {
  readonly change: InputChange
  readonly address: string
  /** The trouble is either a write at this path, or that the instance is lost or replaced for this reason. */
  readonly path?: string
  readonly reason?: string
}

export const keyOf = ({module, path, value, adds}: InputChange): string => JSON.stringify([module, path, value, adds])

export const isPlanned = ({verdict}: Standing): boolean => verdict !== undefined && isComplete(verdict)

const isOpen = ({accepted, preexisting}: Write): boolean => !accepted && !preexisting

export function decisionLeads({decisions}: Standing): Lead[] {
  return decisions.flatMap(({address, input, reason}) => (input ? [{change: input, address, reason}] : []))
}

/** What the user has accepted, and what the old code would do too, needs no cure. */
export function verdictLeads({verdict}: Standing): Lead[] {
  const resources = verdict?.resources.filter(isHeldAgainst) ?? []
  return [
    ...resources.flatMap(({address, causes}) =>
      causes.flatMap(({input, message}) => (input ? [{change: input, address, reason: message}] : [])),
    ),
    ...[...resources, ...(verdict?.findings ?? [])].flatMap(({address, writes = []}) =>
      writes.filter(isOpen).flatMap(({input, path}) => (input ? [{change: input, address, path}] : [])),
    ),
  ]
}

const isAt = (address: string) => (one: Finding | GradedResource) =>
  one.address === address || ('previousAddress' in one && one.previousAddress === address)

/** Now or at the next edit. */
function writesAt({verdict}: Standing, address: string): Write[] {
  const holders = [...(verdict?.resources ?? []), ...(verdict?.findings ?? [])]
  return holders.filter(isAt(address)).flatMap(({writes = []}) => writes)
}

/** Whether the lead's trouble is there. An instance that would still be lost, but for another reason, has moved on. */
export function stands({address, path, reason}: Lead, standing: Standing): boolean {
  if (path !== undefined) return writesAt(standing, address).some((write) => write.path === path)
  const causes = standing.verdict?.resources.find(isAt(address))?.causes ?? []
  return (
    standing.decisions.some((one) => one.address === address && one.reason === reason) ||
    causes.some(({message}) => message === reason)
  )
}

const isDestroyed = ({verdict}: Standing, address: string): boolean =>
  verdict?.resources.some((one) => isAt(address)(one) && one.grade === 'destructive') === true

const overlap = (a: string, b: string): boolean => a === b || [`${a}.`, `${a}[`].some((start) => b.startsWith(start))

/** What is worse afterwards, as a clause. What an earlier failure or replacement only hid is not worse. */
export function harmBetween(before: Standing, after: Standing): string | undefined {
  if (isPlanned(before) && !isPlanned(after)) return 'the plan fails'
  const mayHaveHidden = before.verdict !== undefined && !isPlanned(before)
  const asked = new Set(before.decisions.map(({address}) => address))
  const lost = after.decisions.find(({address}) => !asked.has(address) && !isDestroyed(before, address))
  if (lost && !mayHaveHidden) return `${lost.address} is ${lost.fate}`

  const earlier = new Map(before.verdict?.resources.map((resource) => [resource.address, resource]))
  const wasShown = (address: string): boolean => {
    const action = earlier.get(address)?.action
    return action === undefined
      ? isPlanned(before) && address.startsWith('output.')
      : ['no-op', 'update'].includes(action)
  }
  const newWrite = ({address, writes = []}: Finding | GradedResource): string | undefined => {
    if (writes.length === 0 || !wasShown(address)) return undefined
    const known = writesAt(before, address)
    const fresh = writes.find(({path}) => !known.some((old) => overlap(old.path, path) || overlap(path, old.path)))
    return fresh && `${fresh.path} of ${address} changes`
  }
  for (const resource of after.verdict?.resources ?? []) {
    const {address, grade, previousAddress, imported} = resource
    const isNewlyPaired = (previousAddress !== undefined || imported === true) && grade !== 'destructive'
    const was = earlier.get(address)?.grade ?? (isPlanned(before) && !isNewlyPaired ? 'clean' : grade)
    if (isWorse(grade, was) && isWorse(grade, 'state-only')) return `${address} is graded ${grade}`
    const harm = newWrite(resource)
    if (harm) return harm
  }
  for (const finding of after.verdict?.findings ?? []) {
    const {code, address, path, writes} = finding
    const isKnown = before.verdict?.findings.some(
      (old) => old.code === code && old.address === address && old.path === path,
    )
    const harm = writes ? newWrite(finding) : !isKnown && wasShown(address) && `${address} has the finding ${code}`
    if (harm) return harm
  }
  return undefined
}
