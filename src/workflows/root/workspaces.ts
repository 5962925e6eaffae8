import {AzshiftError} from '../../model/diagnostic.js'
import {type Root, withRoot} from './root.js'

/** A root's workspaces, less `default` where only the others are used: every backend lists it all the same. */
export async function usedWorkspaces(root: Root): Promise<string[]> {
  const names = await root.workspaces()
  const others = names.filter((name) => name !== 'default')
  return others.length > 0 && (await isDefaultEmpty(root)) ? others : names
}

async function isDefaultEmpty({options}: Root): Promise<boolean> {
  try {
    const state = await withRoot({...options, workspace: 'default'}, (root) => root.stateIfAny())
    return (state?.instances.length ?? 0) === 0
  } catch (error) {
    // A state that cannot be read is not an empty one. Whoever needs it meets the same error.
    if (error instanceof AzshiftError) return false
    throw error
  }
}
