import {idlePatterns} from '../../../convert/patterns.js'
import {azurermNeeds} from '../../../convert/repository/azurerm-needs.js'
import {readsByCallers} from '../../../convert/repository/caller-reads.js'
import {reviewRules, type RuleVerdict} from '../../../convert/review/index.js'
import {AzshiftError, distinctDiagnostics} from '../../../model/diagnostic.js'
import {worstOutcome} from '../../../model/run/outcome.js'
import {groupsOf} from '../../batch/groups.js'
import {bystanders} from '../../bystanders.js'
import type {OpenedRoot} from '../deployment.js'
import type {ConvertResult, ConvertSettings} from '../result.js'
import {ConvertedFolders} from './converted-folders.js'
import {dirsOf, nodesByDir, type Top, topsOf} from './folders.js'
import {blocksLeftAlone, callsLeftAlone} from './left-alone.js'
import {testsUnder} from './tests.js'
import {keepUp} from './upkeep.js'

/** Converts a module as one whose callers are out of sight, and then brings the rest of its repository into step. */
export async function convertRepository(main: OpenedRoot, settings: ConvertSettings): Promise<ConvertResult> {
  const {tops, unread} = await topsOf(main)
  const libraries = tops.filter(({kind}) => kind === 'module' || kind === 'submodule')
  const examples = tops.filter(({kind}) => kind === 'example')
  const converting = [...libraries, ...examples].map(({tree}) => tree)
  const idle = idlePatterns(
    converting.flatMap(({nodes}) => nodes),
    settings,
  )
  if (idle.length > 0) throw new AzshiftError(idle)

  const base = main.tree.root.module.dir
  const written = tops.map(({tree}) => tree)
  const tests = await testsUnder(base, nodesByDir(written))
  const folders = new ConvertedFolders(settings, {
    examples: examples.map(({tree}) => tree),
    readByCallers: readsByCallers(written, tests.tests),
  })
  for (const top of libraries) await folders.convert([top])
  for (const group of sharingCode(examples, folders)) await folders.convert(group)
  const upkeep = await keepUp(folders, tops, tests)

  const {edits, drafts} = folders
  const result = merged(folders.results, blocksLeftAlone(base, tops, drafts))
  const converted = [...result.converted, ...result.dataSources.converted]
  const stayed = [...result.stayed, ...result.dataSources.stayed]
  const count = (blocks: readonly {folder?: string}[], path: string): number =>
    blocks.filter(({folder = '.'}) => folder === path).length
  const open = [...unread, ...(edits.length > 0 ? [...callsLeftAlone(tops, drafts), ...tests.unread] : [])]
  const isOpen = open.length > 0 || upkeep.some(({code}) => code === 'test-file' || code === 'caller-not-updated')
  return {
    ...result,
    outcome: worstOutcome([result.outcome, isOpen ? 'needs-decision' : 'done']),
    edits,
    ...(settings.style === 'avm' && {rules: await reviewed(folders, libraries, examples)}),
    diagnostics: distinctDiagnostics([...result.diagnostics, ...bystanders(converting, edits), ...upkeep, ...open]),
    repository: {
      folders: tops.map(({path, kind}) => ({
        path,
        kind,
        converted: count(converted, path),
        stayed: count(stayed, path),
      })),
      tests: tests.tests.map(({file}) => file.path).filter((path) => edits.some((edit) => edit.path === path)),
      needsAzurerm: azurermNeeds(await Promise.all(tops.map((top) => folders.treeOf(top))), stayed),
    },
  }
}

async function reviewed(folders: ConvertedFolders, libraries: Top[], examples: Top[]): Promise<RuleVerdict[]> {
  const treesOf = (tops: Top[]) => Promise.all(tops.map((top) => folders.treeOf(top)))
  const known = folders.results.flatMap(({avm}) => avm?.unmet ?? [])
  return reviewRules({modules: await treesOf(libraries), examples: await treesOf(examples), known})
}

/** Examples that have a local module of their own in common are converted together. */
function sharingCode(examples: readonly Top[], {drafts}: ConvertedFolders): Top[][] {
  const members = examples.map((top) => ({top, files: dirsOf(top.tree).filter((dir) => !drafts.has(dir))}))
  return groupsOf(members).map((group) => group.map(({top}) => top))
}

/** The first is the module's own, and says which azurerm was followed and what its consumers will see. */
function merged(results: readonly ConvertResult[], leftAlone: ReturnType<typeof blocksLeftAlone>): ConvertResult {
  const [own] = results
  if (!own) throw new Error('The module itself was not converted.')
  const all = <Item>(part: (result: ConvertResult) => readonly Item[]): Item[] => results.flatMap(part)
  return {
    ...own,
    outcome: worstOutcome(results.map(({outcome}) => outcome)),
    converted: all(({converted}) => converted),
    stayed: [...all(({stayed}) => stayed), ...leftAlone.resources],
    dataSources: {
      converted: all(({dataSources}) => dataSources.converted),
      stayed: [...all(({dataSources}) => dataSources.stayed), ...leftAlone.dataSources],
    },
    guards: all(({guards}) => guards),
    interfaces: all(({interfaces}) => interfaces).filter(({isRoot}) => !isRoot),
    differences: all(({differences}) => differences),
    ...(own.avm && {avm: {changes: all(({avm}) => avm?.changes ?? []), unmet: all(({avm}) => avm?.unmet ?? [])}}),
    diagnostics: all(({diagnostics}) => diagnostics),
  }
}
