import {resolve} from 'node:path'

import {groupBy} from '../../model/collections/multimap.js'
import {AzshiftError} from '../../model/diagnostic.js'
import type {RootOptions} from '../root/options.js'
import {Root, withRoot} from '../root/root.js'
import {usedWorkspaces} from '../root/workspaces.js'
import type {RootSettings, StateSettings} from './config.js'
import type {BatchRoot} from './selection.js'

/** One state of a root, open. */
export interface OpenState {
  readonly workspace: string
  /** Its name, if the config lists it under `states`. */
  readonly name?: string
  readonly root: Root
  /** With absolute paths. */
  readonly settings: StateSettings
}

/** How to run Terraform in any root. */
export type Tooling = Pick<RootOptions, 'env' | 'installTerraform' | 'progress' | 'signal' | 'terraform'>

/** What a run gives every root. The config may add to its `accept`. */
export type SharedOptions = Pick<RootOptions, 'accept' | 'dependencyOutputs' | 'sensitiveIds'> & Tooling

/** Opens each state that the config lists, or else each workspace that has one. The caller closes them. */
export async function openStates(batchRoot: BatchRoot, shared: SharedOptions): Promise<OpenState[]> {
  const {dir, settings: layers} = batchRoot
  const open = (workspace: string, own: StateSettings = {}, name?: string): OpenState => {
    const settings = settingsFor(dir, {workspace, state: name ?? workspace}, [...layers, own])
    const accept = [...(shared.accept ?? []), ...(settings.accept ?? [])]
    return {
      workspace,
      name,
      settings,
      root: new Root({
        ...shared,
        ...inputsOf(settings),
        accept,
        allow: settings.allow,
        dir,
        workspace,
        stateName: name,
        // The run's concurrency is the limit on its plans.
        plansInTurn: true,
      }),
    }
  }
  const {states, workspaces: listed} = layers.findLast((layer) => layer.states ?? layer.workspaces) ?? {}
  if (states) {
    const entries = states.map((entry) => (typeof entry === 'string' ? {name: entry} : entry))
    return refuseIfAlike(entries.map((entry) => open(entry.workspace ?? 'default', entry, entry.name)))
  }
  if (listed) return listed.map((entry) => (typeof entry === 'string' ? open(entry) : open(entry.name, entry)))

  const first = open('default')
  if (first.settings.state ?? first.settings.plan) return [first]
  refuseIfNoCode(batchRoot)
  return (await withRoot(first.root.options, usedWorkspaces)).map((name) => open(name))
}

/** One state under two names would be planned with another's variables, and the other never. */
function refuseIfAlike(states: OpenState[]): OpenState[] {
  const placeOf = ({workspace, settings: {backendConfig, state, plan}}: OpenState): string =>
    JSON.stringify([workspace, backendConfig, state, plan])
  const alike = [...groupBy(states, placeOf).values()].find((same) => same.length > 1)
  if (!alike) return states
  const message = `These name one and the same state: ${alike.map(({name}) => name).join(', ')}.`
  const remedy = 'Give each its own backendConfig, workspace or state, such as backendConfig: ["{state}.hcl"].'
  throw new AzshiftError({code: 'config-invalid', message, remedy})
}

/** Makes a failure say which state it is in. */
export async function inWorkspace<Result>(
  state: OpenState,
  work: (state: OpenState) => Promise<Result>,
): Promise<Result> {
  try {
    return await work(state)
  } catch (error) {
    const {name, workspace} = state
    if (!(error instanceof AzshiftError) || (name === undefined && workspace === 'default')) throw error
    const problems = error.diagnostics.map((each) => ({
      ...each,
      message: `${name === undefined ? `Workspace ${workspace}` : `State ${name}`}: ${each.message}`,
    }))
    throw new AzshiftError(problems, {cause: error})
  }
}

export function refuseIfNoCode({hasCode, isTerragrunt}: BatchRoot): void {
  if (!hasCode && !isTerragrunt) {
    throw new AzshiftError({code: 'no-code', message: 'This folder has no Terraform files of its own.'})
  }
}

/** Lists add up, and otherwise the last layer wins. */
function settingsFor(
  dir: string,
  names: {state: string; workspace: string},
  layers: readonly RootSettings[],
): StateSettings {
  const filled = (text: string): string =>
    text.replaceAll(/\{(state|workspace)\}/g, (_, key: keyof typeof names) => names[key])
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
