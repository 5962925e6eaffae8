import {basename} from 'node:path'

import {isFold, type ResourceEntry} from '../../catalog/entry.js'
import type {ResourceDeclaration} from '../../config/module-tree.js'
import {groupBy} from '../../model/collections/multimap.js'
import {reasonOf} from '../mapping/restriction.js'
import type {ModuleRun} from '../run.js'
import {isStay, type Objection} from '../stays.js'
import type {Attachment} from './attachments.js'
import {type BlockName, blockTypeFor} from './azapi-block.js'
import {type Candidate, providerAliasOf} from './candidate.js'
import {type Conversion, conversionOf, type Surroundings} from './conversion.js'
import {type ModuleDraft, moduleDraft, type Replacement} from './draft.js'
import {resourceBlocks} from './resource.js'

type Targets = ReadonlyMap<ResourceDeclaration, BlockName>

/** Names and drafts the blocks for a module's current candidates. Their expressions still refer to azurerm's. */
export function draftModule(run: ModuleRun): ModuleDraft {
  const {module, selection, labels} = run
  const candidates = selection.candidatesIn(module)
  const targets = new Map<ResourceDeclaration, BlockName>()
  for (const {entry, ...candidate} of candidates) {
    if (isFold(entry)) continue
    const type = blockTypeFor(entry)
    targets.set(candidate.resource, {mode: 'managed', type, label: labels.ofResource(type, {...candidate, entry})})
  }
  const attachments = groupBy(selection.attachmentsIn(module), ({owner}) => owner)
  const results = candidates.map((candidate) =>
    draftResource(candidate, attachments.get(candidate.resource) ?? [], targets, run),
  )
  const replacements = results.flatMap((result) => (isStay(result) ? [] : [result]))
  return {...moduleDraft(module, replacements), objections: results.filter((result) => isStay(result))}
}

function draftResource(
  candidate: Candidate,
  attachments: readonly Attachment[],
  targets: Targets,
  run: ModuleRun,
): Objection | Replacement {
  const {resource} = candidate
  const target = targets.get(resource)
  let hasDeferrableParent = false
  const surroundings = surroundingsOf(resource, run, () => (hasDeferrableParent = true))
  const conversion = conversionOf(candidate, target, attachments, surroundings)
  if (isStay(conversion)) return conversion
  const blocks = target ? resourceBlocks(conversion as Conversion<ResourceEntry>, target, surroundings) : []
  const [refusal] = conversion.journal.refusals
  if (refusal) return {...refusal, resource}
  const owners = [...new Set(run.selection.attachmentsOf(resource).flatMap(({owner}) => targets.get(owner) ?? []))]
  const {file, block: written} = resource
  const changes = run.selection.changesFor(resource)
  const calls = changes.flatMap((one) => (one.kind === 'argument' && one.module === run.module ? one.call.name : []))
  return {
    file,
    written,
    blocks,
    conversion,
    owners,
    calls: [...new Set(calls)],
    hasDeferrableParent,
    isMoved: false,
    shielded: [],
  }
}

function surroundingsOf(resource: ResourceDeclaration, run: ModuleRun, onFallback: () => void): Surroundings {
  const {module, scope, labels, queries, parents, selection, context} = run
  const asker = {block: resource.block, alias: providerAliasOf(resource), onFallback}
  return {
    scope,
    labels,
    queries,
    allowsSecrets: context.secrets ?? false,
    client: () => parents.client(asker.alias),
    deployed: context.deployment.valuesIn(resource, module),
    isShared: run.estate.isShared(module),
    breachOf(restriction) {
      const top = run.callers.breaking(restriction.holds, resource, module)
      const isExample = top && !run.estate.modules.some(({dir}) => dir === top.dir)
      return top && `${reasonOf(restriction)}${isExample ? ` The folder ${basename(top.dir)} may ask for that.` : ''}`
    },
    parents: {
      group: (name) => parents.group(name, asker),
      groupAround: (id) => parents.groupAround(id, (other) => selection.converts(other), asker),
      named: (armType, name, parent) => parents.named(armType, name, parent, asker),
    },
  }
}
