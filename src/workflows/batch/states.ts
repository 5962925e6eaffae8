import {resolve} from 'node:path'

import {AzshiftError} from '../../model/diagnostic.js'
import type {RootOptions} from '../root/options.js'
import {Root, withRoot} from '../root/root.js'
import {usedWorkspaces} from '../root/workspaces.js'
import type {RootSettings, StateSettings} from './config.js'
import type {BatchRoot} from './selection.js'

/** One workspace of a root, open. */
export interface OpenState {
  readonly workspace: string
  readonly root: Root
  /** With absolute paths. */
  readonly settings: StateSettings
}

/** How to run Terraform in any root. */
export type Tooling = Pick<RootOptions, 'env' | 'installTerraform' | 'progress' | 'signal' | 'terraform'>

/** What a run gives every root. The config may add to its `accept`. */
export type SharedOptions = Pick<RootOptions, 'accept' | 'sensitiveIds'> & Tooling

/** Opens each workspace that the config lists, or else each that has a state. The caller closes them. */
export async function openStates(batchRoot: BatchRoot, shared: SharedOptions): Promise<OpenState[]> {
  const {dir, settings: layers} = batchRoot
  const open = (workspace: string, own: StateSettings = {}): OpenState => {
    const settings = settingsFor(dir, workspace, [...layers, own])
    const accept = [...(shared.accept ?? []), ...(settings.accept ?? [])]
    return {
      workspace,
      settings,
      root: new Root({...shared, ...inputsOf(settings), accept, allow: settings.allow, dir, workspace}),
    }
  }
  const listed = layers.findLast(({workspaces}) => workspaces)?.workspaces
  if (listed) return listed.map((entry) => (typeof entry === 'string' ? open(entry) : open(entry.name, entry)))

  const first = open('default')
  if (first.settings.state ?? first.settings.plan) return [first]
  refuseIfNoCode(batchRoot)
  return (await withRoot(first.root.options, usedWorkspaces)).map((name) => open(name))
}

/** Makes a failure say which workspace it is in. */
export async function inWorkspace<Result>(
  state: OpenState,
  work: (state: OpenState) => Promise<Result>,
): Promise<Result> {
  try {
    return await work(state)
  } catch (error) {
    if (!(error instanceof AzshiftError) || state.workspace === 'default') throw error
    const problems = error.diagnostics.map((each) => ({
      ...each,
      message: `Workspace ${state.workspace}: ${each.message}`,
    }))
    throw new AzshiftError(problems, {cause: error})
  }
}

export function refuseIfNoCode({hasCode}: BatchRoot): void {
  if (!hasCode) throw new AzshiftError({code: 'no-code', message: 'This folder has no Terraform files of its own.'})
}

/** Lists add up, and otherwise the last layer wins. */
function settingsFor(dir: string, workspace: string, layers: readonly RootSettings[]): StateSettings {
  const filled = (text: string): string => text.replaceAll('{workspace}', workspace)
  const pathOf = (path: string): string => resolve(dir, filled(path))
  const lastPath = (key: 'baseline' | 'map' | 'plan' | 'state' | 'unsuppressedPlan'): string | undefined => {
    const path = layers.findLast((layer) => layer[key] !== undefined)?.[key]
    return path === undefined ? undefined : pathOf(path)
  }
  return {
    varFiles: layers.flatMap(({varFiles = []}) => varFiles.map(pathOf)),
    vars: Object.fromEntries(layers.flatMap(({vars = {}}) => Object.entries(vars))),
    backendConfig: layers
      .flatMap(({backendConfig = []}) => backendConfig)
      .map((each) => (each.includes('=') ? filled(each) : pathOf(each))),
    allow: layers.findLast(({allow}) => allow)?.allow,
    accept: layers.some(({accept}) => accept) ? layers.flatMap(({accept = []}) => accept) : undefined,
    state: lastPath('state'),
    map: lastPath('map'),
    plan: lastPath('plan'),
    unsuppressedPlan: lastPath('unsuppressedPlan'),
    baseline: lastPath('baseline'),
  }
}

function inputsOf({state, varFiles, vars = {}, backendConfig}: StateSettings): Omit<RootOptions, 'dir'> {
  const assignments = Object.entries(vars).map(
    ([name, value]) => `${name}=${typeof value === 'string' ? value : JSON.stringify(value)}`,
  )
  return {state, varFiles, backendConfig, vars: assignments}
}
