import {join} from 'node:path'

import type {ModuleNode} from '../../../config/module-tree.js'
import {nodesFrom} from '../../../convert/analysis/nodes.js'
import {type ModuleDraft, resourceOf} from '../../../convert/draft/draft.js'
import {tidy} from '../../../convert/finish/leftovers.js'
import {mendDescriptions} from '../../../convert/repository/descriptions.js'
import {raiseTerraformFloor} from '../../../convert/repository/terraform-floor.js'
import {rewriteTests} from '../../../convert/repository/tests/index.js'
import type {Diagnostic} from '../../../model/diagnostic.js'
import {textIfAny} from '../../../model/files/text-if-any.js'
import type {ConvertedFolders} from './converted-folders.js'
import type {Top} from './folders.js'
import type {RepositoryTests} from './tests.js'

/** Brings into step all that describes or tests the converted code. Each step reads the edits of the one before. */
export async function keepUp(
  folders: ConvertedFolders,
  tops: readonly Top[],
  {tests, mocks}: RepositoryTests,
): Promise<Diagnostic[]> {
  const {drafts} = folders
  const changed = (nodes: ReadonlyMap<string, ModuleNode>): ModuleNode[] =>
    [...nodes.values()].filter(
      (node) => drafts.has(node.module.dir) && nodesFrom(node).some(({module}) => hasConverted(drafts.get(module.dir))),
    )
  const floors = changed(await folders.nodesOf(tops)).map(raiseTerraformFloor)
  folders.add(floors.flatMap(({edits}) => edits))
  for (const {module} of changed(await folders.nodesOf(tops))) {
    const draft = drafts.get(module.dir)
    if (draft) folders.add(mendDescriptions(draft, module))
  }
  if (folders.settings.style === 'avm') await dropAzurerm(folders, tops, changed(await folders.nodesOf(tops)))
  const rewritten = rewriteTests(tests, {nodes: await folders.nodesOf(tops), drafts, mocks})
  folders.add(rewritten.edits)
  return [
    ...floors.flatMap(({diagnostics}) => diagnostics),
    ...rewritten.diagnostics,
    ...[...drafts.values()].flatMap(outdatedReadme),
  ]
}

/** TFFR3 allows no mention of the provider. The moves need none, since a consumer's state names it. */
async function dropAzurerm(folders: ConvertedFolders, tops: readonly Top[], changed: ModuleNode[]): Promise<void> {
  // A caller that passes an alias must find it declared.
  const free = changed.filter(({module}) => !module.requiredProviders.get('azurerm')?.aliases.length)
  const dirs = new Set(free.map(({module}) => module.dir))
  const trees = await Promise.all(tops.map((top) => folders.treeOf(top)))
  folders.add(tidy(trees, ({dir}) => dirs.has(dir), {keepsRemovals: true}).edits)
}

const hasConverted = (draft: ModuleDraft | undefined): boolean =>
  draft !== undefined && draft.replacements.length + draft.dataSources.converted.length > 0

/** It is mostly made from the code, by a tool that azshift does not run. */
function outdatedReadme({module, replacements, inputs}: ModuleDraft): Diagnostic[] {
  const file = join(module.dir, 'README.md')
  const gone = [
    ...replacements.map((one) => resourceOf(one).type),
    ...(inputs.dropsGroupName ? [inputs.groupName] : []),
  ]
  const text = gone.length > 0 ? textIfAny(file)?.replaceAll('\\_', '_') : undefined
  if (!gone.some((name) => name && text?.includes(name))) return []
  const message = 'This README shows resources or inputs that the code no longer has.'
  const remedy = 'Run terraform-docs again, or edit it.'
  return [{severity: 'note', code: 'docs-outdated', message, remedy, place: {file}}]
}
