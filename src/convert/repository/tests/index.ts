import {resolve} from 'node:path'

import {declareModule} from '../../../config/declarations.js'
import {isLocalSource} from '../../../config/load.js'
import type {Module, ModuleNode} from '../../../config/module-tree.js'
import {type Block, blocksOf, type HclFile, stringArgument} from '../../../hcl/syntax.js'
import type {Diagnostic} from '../../../model/diagnostic.js'
import type {FileEdit} from '../../../model/files/file-edit.js'
import {nodesFrom} from '../../analysis/nodes.js'
import {type ModuleDraft, moduleDraft} from '../../draft/draft.js'
import {raised} from '../../module/constraints.js'
import {printEdits} from '../../print/module.js'
import {ModuleScope} from '../../term/module-scope.js'
import {GroupOutputs} from './group-outputs.js'
import {carryMocks} from './mocks.js'
import {Overrides} from './overrides.js'
import {addTwins, dropAzurerm, isMock, twinOf} from './providers.js'
import {followOutputs, rewriteRuns} from './runs.js'
import {subjectAt, type TestSubject} from './subject.js'
import {TestFile} from './test-file.js'
import {dropVariables, mockGroup, passVariables} from './variables.js'

/** A test file, with the folder in which `terraform test` runs it. */
export interface PlacedTest {
  readonly file: HclFile
  readonly dir: string
}

export interface TestSurroundings {
  /** By folder, each module as it will be. */
  readonly nodes: ReadonlyMap<string, ModuleNode>
  readonly drafts: ReadonlyMap<string, ModuleDraft>
  /** By folder, the blocks of its `.tfmock.hcl` files. */
  readonly mocks: ReadonlyMap<string, readonly Block[]>
}

/** The folder of the module that a run tests. Undefined for one from elsewhere. */
export function folderTestedBy(run: Block, dir: string): string | undefined {
  const [module] = blocksOf(run, 'module')
  const source = module ? (stringArgument(module, 'source') ?? '') : '.'
  return isLocalSource(source) ? resolve(dir, source) : undefined
}

/** Brings each test into step with the modules that it runs. One whose modules this run leaves as they are stays too. */
export function rewriteTests(
  tests: readonly PlacedTest[],
  surroundings: TestSurroundings,
): {edits: FileEdit[]; diagnostics: Diagnostic[]} {
  const groupOutputs = new GroupOutputs()
  const results = tests.flatMap(({file, dir}) => {
    const test = opened({file, dir}, surroundings)
    if (!test.subjects.some((subject) => hasChanged(subject, surroundings))) return []
    const pseudoModule = declareModule(dir, false, [{...file, blocks: []}])
    rewrite(test, new ModuleScope(pseudoModule), groupOutputs, (mock) => {
      const source = stringArgument(mock, 'source')
      return source === undefined ? [] : (surroundings.mocks.get(resolve(dir, source)) ?? [])
    })
    const others = [...test.successors].map(([written, blocks]) => ({file, written, blocks}))
    return {
      edits: printEdits({...moduleDraft({...pseudoModule, files: [file]}), others}),
      diagnostics: test.diagnostics,
    }
  })
  return {
    edits: [...results.flatMap(({edits}) => edits), ...groupOutputs.edits()],
    diagnostics: results.flatMap(({diagnostics}) => diagnostics),
  }
}

function opened({file, dir}: PlacedTest, {nodes, drafts}: TestSurroundings): TestFile {
  const subjects = new Map<ModuleNode, TestSubject>()
  const byRun = blocksOf(file, 'run').flatMap((run) => {
    const node = nodes.get(folderTestedBy(run, dir) ?? '')
    if (!node) return []
    const subject = subjects.get(node) ?? subjectAt(node, drafts)
    subjects.set(node, subject)
    return [[run, subject] as const]
  })
  return new TestFile(file, new Map(byRun))
}

const hasChanged = ({node, successors}: TestSubject, {drafts}: TestSurroundings): boolean =>
  successors.length > 0 || nodesFrom(node).some(({module}) => drafts.get(module.dir)?.inputs.added.length)

function rewrite(
  test: TestFile,
  scope: ModuleScope,
  groupOutputs: GroupOutputs,
  sourcedBy: (mock: Block) => readonly Block[],
): void {
  const group = mockGroup(test)
  addTwins(test, scope)
  followOutputs(test)
  const mocks = test.blocks('mock_provider', 'azurerm')
  const isMocked = mocks.length > 0 && mocks.every((mock) => isMock(twinOf(test, mock)))
  const runs = test.subjects.map((subject) => {
    const isFirst = subject === test.subjects[0]
    const mayMockEarly =
      isMocked && isFirst && test.file.path.endsWith('.tftest.hcl') && needsTerraform111(subject.node.module)
    return {subject, ...rewriteRuns(test, subject, mayMockEarly)}
  })
  passVariables(test, groupOutputs)
  dropVariables(test)
  carryMocks(test, {
    overridesOf: new Map(runs.map(({subject, assertions}) => [subject, new Overrides(subject, assertions, group)])),
    needsEarlyMock: runs.some(({needsEarlyMock}) => needsEarlyMock),
    sourcedBy,
  })
  dropAzurerm(test)
}

/** `override_during` came in 1.11, and no test is worth raising a module's floor for. */
function needsTerraform111({settings}: Module): boolean {
  const constraints = settings.flatMap(({block}) => stringArgument(block, 'required_version') ?? [])
  return constraints.some((constraint) => raised(constraint, '1.11', '>=').text === constraint)
}
