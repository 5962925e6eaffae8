import {readGenerated} from '../../blocks/read.js'
import {declarationAt, type ModuleTree} from '../../config/module-tree.js'
import {formatAddress, type ResourceAddress} from '../../model/address.js'
import {AzshiftError, type Problem} from '../../model/diagnostic.js'
import type {Statements} from '../../model/statements.js'
import type {State} from '../../state/state.js'
import {type Root, withRoot} from '../root/root.js'

/** The workspaces whose states can be seen. Throws unless each has applied the move. */
export async function appliedWorkspaces(root: Root): Promise<string[]> {
  const tree = await root.fullConfig()
  const states = await statesOf(root)
  const {statements} = readGenerated(tree.root.module)
  const problems = [...states].flatMap(([workspace, state]) => unapplied(workspace, state, tree, statements))
  const named = new Set(statements.imports.flatMap(({ids}) => [...ids.keys()]))
  const unseen = root.options.state === undefined ? [] : [...named].filter((workspace) => !states.has(workspace))
  for (const workspace of unseen) {
    const message = `There are imports for workspace "${workspace}", whose state was not seen.`
    problems.push({
      code: 'not-applied',
      message,
      remedy: "Run finish with no --state, so that it reads the backend's states.",
    })
  }
  if (problems.length > 0) throw new AzshiftError(problems)
  return [...states.keys()]
}

async function statesOf(root: Root): Promise<Map<string, State>> {
  const current = await root.workspace()
  const states = new Map<string, State>()
  for (const workspace of root.options.state === undefined ? await root.workspaces() : [current]) {
    const state = await (workspace === current
      ? root.stateIfAny()
      : withRoot({...root.options, workspace}, (other) => other.stateIfAny()))
    if (state) states.set(workspace, state)
  }
  return states.size > 0 ? states : new Map([[current, await root.state()]])
}

function unapplied(workspace: string, {instances}: State, tree: ModuleTree, {moves, imports}: Statements): Problem[] {
  const isDeclared = (address: ResourceAddress): boolean => declarationAt(tree, address) !== undefined
  const moving = new Set(moves.map(({from}) => formatAddress(from)))
  const managed = instances.map(({address}) => address).filter(({mode}) => mode === 'managed')
  const held = new Set(managed.map(formatAddress))

  const waiting = [
    ...managed.filter(
      (address) => (address.type.startsWith('azurerm_') && !isDeclared(address)) || moving.has(formatAddress(address)),
    ),
    ...imports.filter(({to, ids}) => ids.has(workspace) && !held.has(formatAddress(to))).map(({to}) => to),
  ]
  const [first] = waiting
  if (!first) return []
  const others = waiting.length > 1 ? ` and ${waiting.length - 1} more` : ''
  const message = `Workspace "${workspace}" has not applied the move of ${formatAddress(first)}${others}.`
  return [{code: 'not-applied', message, remedy: 'Apply the first pull request there, then run finish again.'}]
}
