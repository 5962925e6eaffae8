import {blockKey, differencesIn, type MajorDifference} from '../../convert/majors/differences.js'
import {Follower} from '../../convert/majors/follow.js'
import {type AzurermVersion, azurermVersion} from '../../convert/majors/version.js'
import {differenceTexts} from '../../convert/majors/wording.js'
import {groupBy} from '../../model/collections/multimap.js'
import type {Diagnostic} from '../../model/diagnostic.js'
import {lockedProviders} from '../../terraform/lock-file.js'
import {unitConfigIn} from '../../terraform/terragrunt/folders.js'
import {backendOf} from '../root/settings.js'
import {hasConsumers} from './consumers.js'
import {type DeployedBlocks, jsonIn, type OpenedRoot} from './deployment.js'

export interface FollowedAzurerm {
  /** One for each root, however many workspaces it has, unless their states disagree. */
  readonly versions: readonly AzurermVersion[]
  readonly follower: Follower
  readonly diagnostics: readonly Diagnostic[]
}

/** Works out which azurerm each root uses. */
export function followAzurerm(opened: readonly OpenedRoot[], deployment: DeployedBlocks): FollowedAzurerm {
  const found = opened.map((one) => {
    const {root, tree, state} = one
    const locked = lockedProviders(root.dir).flatMap(({source, version}) => (/\/azurerm$/i.test(source) ? version : []))
    const clues = {tree, state, locked: [...new Set(locked)], hasConsumers: hasConsumers(one)}
    return {tree, hasState: state !== undefined, ...azurermVersion(clues)}
  })
  const follower = new Follower(found, (resource, module) =>
    deployment.instancesOf(resource, module).map(({instance, evaluation}) => ({
      attributes: instance.attributes,
      evaluate: (expression) => jsonIn(evaluation, instance.address, expression),
    })),
  )
  const versions = [...new Map(found.map(({version}) => [JSON.stringify(version), version])).values()]
  return {versions, follower, diagnostics: found.flatMap(({diagnostics}) => diagnostics)}
}

/** With no state in its backend or in its folder, nothing is deployed, and `init` will take the newest major too. */
function mayBeDeployed({root, tree, state}: OpenedRoot): boolean {
  return !state && (backendOf(tree.root.module) !== undefined || unitConfigIn(root.dir) !== undefined)
}

/** A module lists its differences for its consumers. A root's owner is warned, and must check those that may be deployed. */
export function guessesIn(opened: readonly OpenedRoot[], differences: readonly MajorDifference[]): Diagnostic[] {
  const within = (roots: readonly OpenedRoot[]): Set<MajorDifference> =>
    new Set(roots.flatMap(({tree}) => differencesIn(tree, differences)))
  const roots = opened.filter((one) => !hasConsumers(one))
  const risky = within(roots.filter(mayBeDeployed))
  return [...groupBy([...within(roots)], blockKey).values()].flatMap((group) =>
    group.slice(0, 1).map((first) => ({
      severity: 'warning',
      code: risky.has(first) ? 'azurerm-guessed' : 'azurerm-version',
      address: first.address,
      place: first.place,
      message: `Nothing says which major of azurerm is in use, and it matters here. ${differenceTexts(group).join(' ')}`,
      remedy:
        'If it is not the newest, undo the conversion, pin that major or restore the lock file, and convert again.',
    })),
  )
}
