import {AzshiftError} from '../../model/diagnostic.js'
import {isWithin} from '../../model/files/is-within.js'
import {appliedStates} from '../finish/applied.js'
import {type FinishSettings, finishTogether} from '../finish/finish.js'
import type {GroupEdits, Member} from './member.js'

/** Finishes the roots that have applied the move. A module keeps its `removed` blocks while any caller has not. */
export async function finishGroup(
  members: readonly Member[],
  settings: FinishSettings,
): Promise<GroupEdits | undefined> {
  for (const member of members) {
    await member.attempt(async () => void (await appliedStates(member.states.map(({root}) => root))))
  }
  const needed = new Set(members.flatMap(({isStopped, root}) => (isStopped ? root.modules : [])))
  for (const member of members.filter(({isStopped}) => !isStopped)) {
    const file = [...needed].find((module) => isWithin(member.root.dir, module))
    const message = 'A root that is not finished calls this module, and still needs it as it is.'
    const remedy = 'Apply the move there, and run again.'
    if (file !== undefined) member.stop(new AzshiftError({code: 'not-applied', message, remedy, place: {file}}))
  }

  const ready = members.filter(({isStopped}) => !isStopped)
  const roots = ready.flatMap(({states}) => states.map(({root}) => root))
  if (roots.length === 0) return undefined
  try {
    const sharedModules = settings.sharedModules === true && ready.length === members.length
    return {...(await finishTogether(roots, {sharedModules})), stayed: []}
  } catch (error) {
    for (const member of ready) member.stop(error)
    return undefined
  }
}
