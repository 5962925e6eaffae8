import {loadRenderer} from '../../blocks/templates.js'
import {convertTrees} from '../../convert/convert.js'
import type {ModuleDraft} from '../../convert/draft/draft.js'
import {awaitsDecision, type Converted} from '../../convert/outcome.js'
import type {RepositoryContext} from '../../convert/settings.js'
import {combineEdits} from '../../model/files/file-edit.js'
import {followAzurerm, guessesIn} from './azurerm-version.js'
import {hasConsumers, importsOwed, upgradeNotesFor} from './consumers.js'
import {DeployedBlocks, type OpenedRoot} from './deployment.js'
import {paymentsOf} from './payments.js'
import type {ConvertResult, ConvertSettings} from './result.js'

export interface Drafted {
  readonly result: ConvertResult
  /** What the edits were printed from. */
  readonly drafts: readonly ModuleDraft[]
}

/** Converts the trees in one run of the converter. */
export async function convertOpened(
  opened: readonly OpenedRoot[],
  settings: ConvertSettings,
  within: RepositoryContext = {},
): Promise<Drafted> {
  const {strategy, secrets, templates, fromLive} = settings
  const trees = opened.map(({tree}) => tree)
  const [render, deployment, payments] = await Promise.all([
    loadRenderer(templates),
    DeployedBlocks.of(opened, {strategy, secrets}),
    paymentsOf(opened, settings),
  ])
  const {follower, versions, diagnostics} = followAzurerm(opened, deployment)
  const isForConsumers = !within.isExample && opened.every(hasConsumers)
  // A module's consumers have no second step, and an example has no plan that a price would show in.
  const guards = settings.guards === true || settings.style === 'avm' || isForConsumers || within.isExample === true
  const pays = within.isExample ? undefined : payments
  const context = {...settings, ...within, guards, isForConsumers, pays, deployment, render, dialect: follower.dialect}
  const improvise = fromLive ? await (await import('./live.js')).improviser(opened, context) : undefined
  // The follower converts once for each major that may be in use, and keeps one result.
  const draftsBy = new Map<Converted['edits'], readonly ModuleDraft[]>()
  const converted = follower.convert((dialect) => {
    const {drafts, ...made} = convertTrees(trees, {...context, improvise, dialect})
    draftsBy.set(made.edits, drafts)
    return made
  })
  const result = {...converted, azurerm: versions}
  const guesses = guessesIn(opened, result.differences)

  const stateless = within.isExample ? [] : opened.filter(({state}) => !state)
  const whole: ConvertResult = {
    outcome:
      result.stayed.some(awaitsDecision) || guesses.some(({code}) => code === 'azurerm-guessed')
        ? 'needs-decision'
        : 'done',
    ...result,
    edits: combineEdits(result.edits, ...stateless.map((one) => upgradeNotesFor(one, result))),
    diagnostics: [
      ...trees.flatMap(({diagnostics}) => diagnostics),
      ...diagnostics,
      ...guesses,
      ...result.diagnostics,
      ...stateless.flatMap((one) => importsOwed(one, result)),
    ],
  }
  return {result: whole, drafts: draftsBy.get(converted.edits) ?? []}
}
