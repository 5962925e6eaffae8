import {formatAddress} from '../../model/address.js'
import {armKey, parseArmId, splitVersionedType} from '../../model/arm-id.js'
import {groupBy} from '../../model/collections/multimap.js'
import {textAt} from '../../model/json/json-path.js'
import type {ResourceChange} from '../../plan/plan.js'
import {changeKey, isAzapiResource} from '../evidence/evidence.js'
import type {Inquiry} from '../evidence/inquiry.js'
import {plannedId} from '../evidence/owners.js'
import type {Cause} from '../verdict.js'

const GENERATE = 'Run azshift generate, which writes the blocks that hand it over.'

interface Counterparts {
  readonly leaving: ReadonlyMap<string, readonly ResourceChange[]>
  readonly arriving: ReadonlyMap<string, readonly ResourceChange[]>
  readonly gone: ReadonlyMap<string, ResourceChange>
}

const indexes = new WeakMap<Inquiry, Counterparts>()

/** A new resource's parent is often unknown, so likeness goes by ARM type and name. */
function likeness(change: ResourceChange, {owners}: Inquiry): string | undefined {
  if (change.action !== 'create') {
    const id = owners.routing(change)?.route === 'fold' ? undefined : parseArmId(owners.formerId(change) ?? '')
    return id && armKey(`${id.type} ${id.name}`)
  }
  const type = splitVersionedType(textAt(change.after, 'type') ?? '').type
  return isAzapiResource(change) ? armKey(`${type} ${textAt(change.after, 'name')}`) : undefined
}

function counterparts(inquiry: Inquiry): Counterparts {
  const having = (...actions: string[]): Map<string, ResourceChange[]> => {
    const changes = inquiry.changes.filter(({action, deposed}) => actions.includes(action) && deposed === undefined)
    return groupBy(changes, (change) => likeness(change, inquiry))
  }
  const gone = (): ResourceChange[] => inquiry.evidence.plan.drift.filter(({action}) => action === 'delete')
  const index = indexes.get(inquiry) ?? {
    leaving: having('delete', 'forget'),
    arriving: having('create'),
    gone: new Map(gone().map((change) => [changeKey(change), change])),
  }
  indexes.set(inquiry, index)
  return index
}

const nameOf = (candidates: readonly ResourceChange[]): string =>
  candidates.length === 1 && candidates[0] ? formatAddress(candidates[0].address) : 'another instance in this plan'

export function deletionCauses(change: ResourceChange, inquiry: Inquiry): Cause[] {
  const cause = (code: string, message: string, remedy: string): Cause[] => [{code, message, remedy}]
  if (change.deposed !== undefined) {
    const message = 'This is a deposed object, left by a replacement that failed half way.'
    return cause('deposed', message, 'Apply the old code first, which deletes it.')
  }
  const adopters = inquiry.owners.of(inquiry.owners.formerId(change)).filter(({imported}) => imported)
  if (adopters.length > 0 && inquiry.owners.routing(change)?.route !== 'fold') {
    const message = `This deletes the very resource that ${nameOf(adopters)} imports.`
    return cause('imported-and-deleted', message, 'Add a removed block with destroy = false, as azshift generate does.')
  }
  if (change.previousAddress) {
    const message = `It is moved from ${formatAddress(change.previousAddress)} to an address that the code does not declare.`
    return cause('no-move-target', message, 'Correct the moved block. If a module ships it, run azshift generate.')
  }
  const successors = counterparts(inquiry).arriving.get(likeness(change, inquiry) ?? '') ?? []
  if (successors.length > 0) return cause('not-moved', `Nothing moves it to ${nameOf(successors)}.`, GENERATE)
  const routing = inquiry.owners.routing(change)
  if (routing?.route === 'fold' && inquiry.owners.of(routing.armId?.text).some(isAzapiResource)) {
    const message = 'Deleting it takes its setting off the resource that it belongs to.'
    return cause('not-forgotten', message, "Run azshift generate, which forgets it once the owner's body holds it.")
  }
  const remedy = 'To keep it, declare it in the root and move it there. azshift generate prints the HCL.'
  return cause('no-longer-declared', 'The code no longer declares it.', remedy)
}

export function creationCauses(change: ResourceChange, inquiry: Inquiry): Cause[] {
  const {leaving, gone} = counterparts(inquiry)
  const lost = gone.get(changeKey(change))
  if (lost && (lost.previousAddress ?? change.previousAddress) && isAzapiResource(change)) {
    const version = splitVersionedType(textAt(lost.before, 'type') ?? '').apiVersion
    const message = `Azure did not find it under API version ${version}, with which a move reads. Either it is gone, or this cloud does not serve that version.`
    const remedy = 'If it exists, run azshift generate --strategy import, which reads with the version in your code.'
    return [{code: 'api-version-not-served', message, remedy}]
  }
  if (lost) return [{code: 'gone', message: 'It is in the state, but no longer exists.'}]

  const id = plannedId(change)
  const alike = leaving.get(likeness(change, inquiry) ?? '') ?? []
  // Many resources share a name such as "default", so a long list is not worth searching.
  const [exact] = alike
    .slice(0, 50)
    .filter((other) => id && armKey(inquiry.owners.formerId(other) ?? '') === armKey(id))
  if (alike.length > 0) {
    return [
      {
        code: 'not-moved',
        message: `It seems to exist already, as ${nameOf(exact ? [exact] : alike)}.`,
        remedy: GENERATE,
      },
    ]
  }
  const remedy = isAzapiResource(change) ? 'If it exists already, it needs an import: run azshift generate.' : undefined
  return [{code: 'new', message: 'It is not in the state.', ...(remedy && {remedy})}]
}
