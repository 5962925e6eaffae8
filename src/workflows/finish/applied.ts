import {readGenerated} from '../../blocks/read.js'
import {declarationAt, type ModuleTree} from '../../config/module-tree.js'
import {formatAddress, type ResourceAddress} from '../../model/address.js'
import {groupBy} from '../../model/collections/multimap.js'
import {AzshiftError, type Problem} from '../../model/diagnostic.js'
import {BY_WORKSPACE, type Statements, type TiedId} from '../../model/statements.js'
import {holdingsOf} from '../../pair/survey/holding.js'
import {Shipped} from '../../pair/survey/shipped.js'
import {Holder} from '../../pair/tie/holder.js'
import {SensitiveIds} from '../../route/sensitive-ids.js'
import type {State} from '../../state/state.js'
import {type Root, withRoot} from '../root/root.js'
import {isNamedByWorkspace} from '../root/settings.js'

/** A state that `finish` has read. */
export interface SeenState {
  readonly root: Root
  /** Its name in a batch config, or else its workspace's. */
  readonly name: string
  readonly state: State
  readonly holder: Holder
}

const readBefore = new WeakMap<Root, Promise<SeenState[]>>()

/**
 * Every state that can be seen from these roots, several of which may have one folder. Throws unless each has applied
 * the move, and each import is for one of them.
 */
export async function appliedStates(roots: readonly Root[]): Promise<SeenState[]> {
  const all: SeenState[] = []
  const problems: Problem[] = []
  for (const ofFolder of groupBy(roots, ({dir}) => dir).values()) {
    const seen: SeenState[] = []
    let statements: Statements | undefined
    for (const root of ofFolder) {
      const tree = await root.fullConfig()
      const reading = readBefore.get(root) ?? statesOf(root, tree)
      readBefore.set(root, reading)
      statements = readGenerated(tree.root.module).statements
      for (const one of await reading) {
        if (seen.some((other) => isSame(one, other))) continue
        seen.push(one)
        problems.push(...unapplied(one, tree, statements))
      }
    }
    problems.push(...unseen(seen, statements?.imports.flatMap(({ids}) => ids) ?? []))
    all.push(...seen)
  }
  if (problems.length > 0) throw new AzshiftError(problems)
  return all
}

/** Each workspace of a root lists the others too. */
function isSame(a: SeenState, b: SeenState): boolean {
  const placeOf = ({root: {options}, holder}: SeenState): string =>
    JSON.stringify([options.state, options.backendConfig, holder.workspace])
  return placeOf(a) === placeOf(b)
}

async function statesOf(root: Root, tree: ModuleTree): Promise<SeenState[]> {
  const current = await root.workspace()
  const states = new Map<string, State>()
  for (const workspace of root.options.state === undefined ? await root.workspaces() : [current]) {
    const state = await (workspace === current
      ? root.stateIfAny()
      : withRoot({...root.options, workspace}, (other) => other.stateIfAny()))
    if (state) states.set(workspace, state)
  }
  if (states.size === 0) states.set(current, await root.state())
  const shipped = new Shipped(tree, () => false)
  return [...states].map(([workspace, state]) => {
    const ids = holdingsOf(state, shipped, {state, secrets: true}).flatMap(({armId}) => armId ?? [])
    const holder = new Holder(ids, workspace, isNamedByWorkspace(tree.root.module, root.options))
    return {root, name: (workspace === current ? root.options.stateName : undefined) ?? workspace, state, holder}
  })
}

function unapplied({name, state, holder}: SeenState, tree: ModuleTree, {moves, imports}: Statements): Problem[] {
  const isDeclared = (address: ResourceAddress): boolean => declarationAt(tree, address) !== undefined
  const moving = new Set(moves.map(({from}) => formatAddress(from)))
  const managed = state.instances.map(({address}) => address).filter(({mode}) => mode === 'managed')
  const held = new Set(managed.map(formatAddress))

  const waiting = [
    ...managed.filter(
      (address) => (address.type.startsWith('azurerm_') && !isDeclared(address)) || moving.has(formatAddress(address)),
    ),
    ...imports.flatMap(({to, ids}) => (!held.has(formatAddress(to)) && ids.some((id) => holder.owns(id)) ? to : [])),
  ]
  const [first] = waiting
  if (!first) return []
  const others = waiting.length > 1 ? ` and ${waiting.length - 1} more` : ''
  const kind = name === holder.workspace ? 'Workspace' : 'State'
  const message = `${kind} "${name}" has not applied the move of ${formatAddress(first)}${others}.`
  return [{code: 'not-applied', message, remedy: 'Apply the first pull request there, then run finish again.'}]
}

const MOST_NAMED = 3

function unseen(seen: readonly SeenState[], entries: readonly TiedId[]): Problem[] {
  const isListed = seen.every(({root}) => root.options.state === undefined)
  const strays = entries.filter((entry) => {
    // A workspace that its backend no longer lists has been deleted.
    const isGone = entry.witness === BY_WORKSPACE && !seen.some(({holder}) => holder.workspace === entry.value)
    return !(isGone && isListed) && !seen.some(({holder}) => holder.owns(entry))
  })
  const whose = ({witness, value}: TiedId): string =>
    witness === BY_WORKSPACE ? `workspace "${value}"` : `the owner of ${value}`
  const remedy = [
    ...(isListed ? [] : ["Run finish with no --state, so that it reads the backend's states."]),
    'For several backend configurations, list the states in a config, and run azshift batch --step finish.',
    'If that state is gone, take its ids out of azshift.imports.tf.',
  ].join('\n')
  return [...new Set(strays.map(whose))].slice(0, MOST_NAMED).map((owner) => {
    const text = `There are imports for ${owner}, whose state was not seen.`
    const message = seen.reduce((shown, {state}) => SensitiveIds.of(state).hiddenIn(shown), text)
    return {code: 'not-applied', message, remedy}
  })
}
