import {type ConvertResult, type ConvertSettings, convertTogether} from '../convert/convert.js'
import {Root} from '../root/root.js'
import type {Member} from './member.js'

/** A root whose state cannot be read. What its code reads of a shared module must still survive the conversion. */
class CodeAlone extends Root {
  override async stateIfAny(): Promise<undefined> {
    return undefined
  }
}

/** Converts a group's code once, for all of its roots. A root that the conversion fails on is stopped, and left out. */
export async function convertGroup(
  members: readonly Member[],
  settings: ConvertSettings,
): Promise<ConvertResult | undefined> {
  if (members.every(({isStopped}) => isStopped)) return undefined
  try {
    const roots = await Promise.all(members.map(rootsOf))
    return await convertTogether(roots.flat(), settings)
  } catch {
    // The error does not say whose fault it is, so each root is tried alone.
    for (const member of members) {
      await member.attempt(async () => void (await convertTogether(await rootsOf(member), settings)))
    }
  }
  const sound = members.filter(({isStopped}) => !isStopped)
  try {
    return await convertTogether((await Promise.all(sound.map(rootsOf))).flat(), settings)
  } catch (error) {
    for (const member of sound) member.stop(error)
    return undefined
  }
}

async function rootsOf({root: {dir, hasCode, isTerragrunt}, states, isStopped, tooling}: Member): Promise<Root[]> {
  if (!isStopped) return states.map(({root}) => root)
  const root = new CodeAlone({...tooling, dir})
  const parses = (hasCode || isTerragrunt) && (await root.config().then(Boolean, () => false))
  return parses ? [root] : []
}
