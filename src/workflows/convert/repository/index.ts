import {idlePatterns} from '../../../convert/patterns.js'
import {azurermNeeds} from '../../../convert/repository/azurerm-needs.js'
import {readsByCallers} from '../../../convert/repository/caller-reads.js'
import {AzshiftError, distinctDiagnostics} from '../../../model/diagnostic.js'
import {worstOutcome} from '../../../model/run/outcome.js'
import {groupsOf} from '../../batch/groups.js'
import {bystanders, staleTests} from '../../bystanders.js'
import type {OpenedRoot} from '../deployment.js'
import type {ConvertResult, ConvertSettings} from '../result.js'
import {ConvertedFolders} from './converted-folders.js'
import {dirsOf, type Top, topsOf} from './folders.js'
import {blocksLeftAlone, callsLeftAlone} from './left-alone.js'

/** Converts a module as one whose callers are out of sight, and then brings the rest of its repository into step. */
export async function convertRepository(main: OpenedRoot, settings: ConvertSettings): Promise<ConvertResult> {
  const {tops, unread} = await topsOf(main)
  const libraries = tops.filter(({kind}) => kind === 'module' || kind === 'submodule')
  const examples = tops.filter(({kind}) => kind === 'example')
  const written = [...libraries, ...examples].map(({tree}) => tree)
  const idle = idlePatterns(
    written.flatMap(({nodes}) => nodes),
    settings,
  )
  if (idle.length > 0) throw new AzshiftError(idle)

  const folders = new ConvertedFolders(settings, readsByCallers(tops.slice(1).map(({tree}) => tree)))
  for (const top of libraries) await folders.convert([top])
  for (const group of sharingCode(examples, folders)) await folders.convert(group)

  const {edits, results, drafts} = folders
  const [own] = results
  if (!own) throw new Error('The module itself was not converted.')
  const converted = results.flatMap((result) => result.converted)
  const stayed = [...results.flatMap((one) => one.stayed), ...blocksLeftAlone(main.tree.root.module.dir, tops, drafts)]
  const dataSources = {
    converted: results.flatMap((one) => one.dataSources.converted),
    stayed: results.flatMap((one) => one.dataSources.stayed),
  }
  const open = [...unread, ...(converted.length > 0 ? callsLeftAlone(tops, drafts) : [])]
  const trees = await Promise.all(tops.map((top) => folders.treeOf(top)))
  const count = (blocks: readonly {folder?: string}[], path: string): number =>
    blocks.filter(({folder = '.'}) => folder === path).length
  return {
    ...own,
    outcome: worstOutcome([...results.map(({outcome}) => outcome), open.length > 0 ? 'needs-decision' : 'done']),
    converted,
    stayed,
    dataSources,
    guards: results.flatMap(({guards}) => guards),
    interfaces: results.flatMap(({interfaces}) => interfaces).filter(({isRoot}) => !isRoot),
    differences: results.flatMap(({differences}) => differences),
    edits,
    diagnostics: distinctDiagnostics([
      ...results.flatMap(({diagnostics}) => diagnostics),
      ...bystanders(written, edits),
      ...staleTests(written, edits),
      ...open,
    ]),
    repository: {
      folders: tops.map(({path, kind}) => ({
        path,
        kind,
        converted: count([...converted, ...dataSources.converted], path),
        stayed: count([...stayed, ...dataSources.stayed], path),
      })),
      tests: [],
      needsAzurerm: azurermNeeds(trees, [...stayed, ...dataSources.stayed]),
    },
  }
}

/** Examples that have a local module of their own in common are converted together. */
function sharingCode(examples: readonly Top[], {drafts}: ConvertedFolders): Top[][] {
  const members = examples.map((top) => ({top, files: dirsOf(top.tree).filter((dir) => !drafts.has(dir))}))
  return groupsOf(members).map((group) => group.map(({top}) => top))
}
