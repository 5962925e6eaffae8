import {join} from 'node:path'

import {differencesIn, type MajorDifference} from '../../convert/majors/differences.js'
import type {AzurermVersion} from '../../convert/majors/version.js'
import type {Converted} from '../../convert/outcome.js'
import {upgradeNotes} from '../../convert/upgrade-notes.js'
import {withLineEndings} from '../../hcl/block-edit.js'
import type {Diagnostic} from '../../model/diagnostic.js'
import type {FileEdit} from '../../model/files/file-edit.js'
import {textIfAny} from '../../model/files/text-if-any.js'
import {backendOf} from '../root/settings.js'
import type {OpenedRoot} from './deployment.js'

export interface FollowedResult {
  /** The azurerm that each root is taken to use, and what says so. */
  readonly azurerm: readonly AzurermVersion[]
  /** What the other majors that may be in use would have given differently. */
  readonly differences: readonly MajorDifference[]
}

// With no state at hand, whoever has deployed the code must be told what to do.

function changesIn({tree}: OpenedRoot, {interfaces}: Converted): Converted['interfaces'] {
  const dirs = new Set(tree.nodes.map(({module}) => module.dir))
  return interfaces.filter(({dir}) => dirs.has(dir))
}

/** Whether it is a module for others to call: it has no state and no backend, and does not configure azurerm. */
export function hasConsumers({tree, state}: OpenedRoot): boolean {
  const {module} = tree.root
  return (
    !state && !module.unit && !backendOf(module) && !module.providers.some(({block}) => block.labels[0] === 'azurerm')
  )
}

/** A module's consumers are elsewhere, so what they must do is written down for them. */
export function upgradeNotesFor(opened: OpenedRoot, result: Converted & FollowedResult): FileEdit[] {
  const {module} = opened.tree.root
  const changes = changesIn(opened, result).filter(({isRoot}) => !isRoot)
  const differences = differencesIn(opened.tree, result.differences)
  if (
    !result.firstPlan ||
    result.converted.length + result.dataSources.converted.length === 0 ||
    !hasConsumers(opened)
  ) {
    return []
  }
  const version = result.azurerm.find(({dir}) => dir === module.dir)
  const path = join(module.dir, 'UPGRADE.md')
  const before = textIfAny(path)
  const notes = upgradeNotes(module.dir, changes, result, version && {major: version.major, differences})
  const after =
    before === undefined
      ? `# Upgrade guide\n\n${notes}`
      : `${before}${withLineEndings(`\n${notes}`, {text: before}, 0)}`
  return [{path, before, after}]
}

export function importsOwed(opened: OpenedRoot, result: Converted): Diagnostic[] {
  const imports = changesIn(opened, result).flatMap((change) => change.imports)
  if (imports.length === 0) return []
  const message = `No state was found, so no imports were written for ${[...new Set(imports)].join(', ')}.`
  return [
    {
      severity: 'note',
      code: 'imports-owed',
      message,
      remedy: 'Run azshift generate in each root that has deployed this code.',
    },
  ]
}
