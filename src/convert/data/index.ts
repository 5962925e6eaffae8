import {type DataSource, dataSourceOf} from '../../catalog/data-sources/index.js'
import type {ResourceDeclaration} from '../../config/module-tree.js'
import {asTraversal, stepName} from '../../hcl/walk.js'
import {addressOfBlock} from '../draft/block.js'
import {providerAliasOf} from '../draft/candidate.js'
import type {ModuleDraft} from '../draft/draft.js'
import {withTwins} from '../passes/providers.js'
import type {ModuleRun, Pass} from '../run.js'
import type {Objection} from '../stays.js'
import {azurermDataIn, NOT_IN_CATALOG, obstacleTo} from './obstacles.js'
import {type DataCandidate, withDataConverted} from './rewrite.js'

/** Converts each azurerm data block of which azapi can give all that is read. Resources are converted by now. */
export const convertDataSources: Pass = (draft, run) => {
  const {module, context} = run
  const sourceOf: typeof dataSourceOf = context.dataSourceOf ?? dataSourceOf
  const stayed: Objection[] = []
  const sources = new Map<ResourceDeclaration, DataSource>()
  for (const resource of azurermDataIn(module)) {
    const obstacle = obstacleTo(resource, module, run)
    const source = obstacle ? undefined : sourceOf(resource.type, context.dialect?.majorOf(module))
    if (source) sources.set(resource, source)
    else stayed.push({...(obstacle ?? NOT_IN_CATALOG), resource})
  }
  if (sources.size === 0) return {...draft, dataSources: {converted: [], stayed}}
  const configured = draft.usesAzapi ? draft : withTwins({...draft, usesAzapi: true}, run.scope)
  return settled(draft, configured, candidatesOf(sources, run), stayed, run)
}

/** Each objection takes a block out, so this ends. */
function settled(
  plain: ModuleDraft,
  configured: ModuleDraft,
  candidates: readonly DataCandidate[],
  stayed: readonly Objection[],
  run: ModuleRun,
): ModuleDraft {
  if (candidates.length === 0) return {...plain, dataSources: {converted: [], stayed}}
  const draft = withDataConverted(configured, candidates, run)
  const objections = draft.dataSources.stayed
  if (objections.length === 0) return {...draft, dataSources: {...draft.dataSources, stayed}}
  const rest = candidates.filter(({resource}) => !objections.some((objection) => objection.resource === resource))
  return settled(plain, configured, rest, [...stayed, ...objections], run)
}

/** A client configuration keeps its label, unless it can be the one that the new code needs anyway. */
function candidatesOf(
  sources: ReadonlyMap<ResourceDeclaration, DataSource>,
  {parents, labels}: ModuleRun,
): DataCandidate[] {
  const hasOthers = [...sources.values()].some(({entry}) => !entry.source)
  const adopted = new Set<string>()
  return [...sources].map(([resource, source]) => {
    const {block, name} = resource
    if (!source.entry.source) return {resource, source}
    const isPlain = block.blocks.length === 0 && block.attributes.every((one) => one.name === 'provider')
    const mayBeShared = isPlain && (hasOthers || parents.clients.length > 0)
    const shared = mayBeShared ? stepName(asTraversal(parents.client(providerAliasOf(resource)))?.steps[1]) : undefined
    const isNew = parents.clients.some((client) => addressOfBlock(client) === `data.azapi_client_config.${shared}`)
    if (!shared || !isNew || adopted.has(shared)) {
      return {resource, source, label: labels.claim('data', source.entry.source, name)}
    }
    adopted.add(shared)
    return {resource, source, label: shared}
  })
}
