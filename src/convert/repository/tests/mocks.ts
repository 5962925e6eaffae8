import {textOf} from '../../../config/declarations.js'
import type {Block, Body} from '../../../hcl/syntax.js'
import {nodesFrom} from '../../analysis/nodes.js'
import {argumentOf, newBlock, withArgument, withParts} from '../../draft/block.js'
import {variable} from '../../term/build.js'
import {blockAt, isOverride, type Overrides, targetTextOf} from './overrides.js'
import {isMock, twinOf} from './providers.js'
import type {TestSubject} from './subject.js'
import {isPlan, type TestFile} from './test-file.js'
import type {Timing} from './timing.js'

export interface MockContext {
  readonly overridesOf: ReadonlyMap<TestSubject, Overrides>
  /** An assertion reads a body that holds a mocked id. */
  readonly needsEarlyMock: boolean
  /** The blocks in the files that a mock names as its `source`. */
  sourcedBy(mock: Block): readonly Block[]
}

const isEarly = (mock: Block | undefined): boolean => {
  const during = argumentOf(mock, 'override_during')
  return during !== undefined && textOf(during) === 'plan'
}

/** Of several for one target, the first. None for a target that `taken` has. */
function distinct(overrides: readonly Block[], taken: readonly Block[] = []): Block[] {
  const seen = new Set(taken.filter(isOverride).map(targetTextOf))
  return overrides.filter((one) => !seen.has(targetTextOf(one)) && seen.add(targetTextOf(one)))
}

const withBlocks = (block: Block, blocks: readonly Block[]): Block => withParts(block, block.attributes, blocks)

const uncommented = (block: Block): Block => ({...block, comments: {above: []}})

/** The first of the new overrides is the user's own, edited, so that it keeps its place and its comments. */
function inPlaceOf(old: Block, [first, ...rest]: readonly Block[]): Block[] {
  if (!first) return []
  if (first.type !== old.type) return [first, ...rest].map(uncommented)
  const kept = {...old, attributes: old.attributes.filter(({name}) => argumentOf(first, name))}
  return [first.attributes.reduce((block, {name, value}) => withArgument(block, name, value), kept as Block), ...rest]
}

/**
 * Carries each mock and override over to the new blocks. Two subjects may each have a block of one address, so only the
 * first is served from the top of the file, and each other within its own runs.
 */
export function carryMocks(test: TestFile, context: MockContext): void {
  const {overridesOf} = context
  const mocks = test.blocks('mock_provider', 'azurerm')
  const isReal = mocks.length === 0 || mocks.some((mock) => !isMock(twinOf(test, mock)))
  const translated = (subject: TestSubject, blocks: readonly Block[], real = isReal): Block[] =>
    blocks.flatMap((block) => overridesOf.get(subject)?.translate(block, real) ?? [])
  const atTop = [...test.blocks('override_resource'), ...test.blocks('override_data')]
  const fromMock = (subject: TestSubject, mock: Block): Block[] => {
    const twin = twinOf(test, mock)
    const isEarlyMock = context.needsEarlyMock || isEarly(twin)
    const planned: Timing = isEarlyMock ? 'mock' : 'plan'
    const given = [...mock.blocks, ...context.sourcedBy(mock)].sort((a, b) => +isOverride(b) - +isOverride(a))
    const knows = test.runsOf(subject).every(isPlan) ? planned : 'apply'
    return [...translated(subject, given), ...(overridesOf.get(subject)?.standIns(knows, !isMock(twin)) ?? [])]
  }

  const [main, ...others] = test.subjects
  if (!main) return
  // Where azapi is real, a block of another subject must reach it. Under a mock, that block gets values of its own.
  const staysInRuns = (made: Block): boolean => isReal && others.some((subject) => blockAt(subject, made))
  const forAll = (made: readonly Block[]): Block[] => made.filter((one) => !staysInRuns(one))
  const ofMain = [...translated(main, atTop), ...mocks.flatMap((one) => fromMock(main, one))]
  const sharedIn = (subject: TestSubject): Block[] => {
    if (subject === main) return ofMain.filter(staysInRuns)
    const shadows = isReal ? [] : ofMain.flatMap((made) => overridesOf.get(subject)?.shadow(made) ?? [])
    return [...translated(subject, atTop), ...mocks.flatMap((one) => fromMock(subject, one)), ...shadows]
  }
  for (const run of test.blocks('run')) {
    const subject = test.subjectOf(run)
    if (!subject) continue
    const blocks = [...run.blocks]
    for (const block of run.blocks.filter((one) => overridesOf.get(subject)?.translate(one, isReal))) {
      blocks.splice(blocks.indexOf(block), 1, ...inPlaceOf(block, distinct(translated(subject, [block]), blocks)))
    }
    test.replace(run, withBlocks(run, [...blocks, ...distinct(sharedIn(subject), blocks)]))
  }

  const isSpent = (block: Block): boolean =>
    test.subjects.some((subject) => overridesOf.get(subject)?.translate(block, isReal)) && !stillServes(block, test)
  const topLevel = [...atTop]
  for (const block of atTop) {
    const made = distinct(forAll(translated(main, [block])), topLevel)
    topLevel.push(...made)
    test.replace(block, ...(isSpent(block) ? inPlaceOf(block, made) : [block, ...made.map(uncommented)]))
  }
  for (const mock of mocks) {
    const twin = twinOf(test, mock)
    const made = distinct(forAll(fromMock(main, mock)), [...topLevel, ...(twin?.blocks ?? [])])
    if (twin && isMock(twin)) {
      const early = context.needsEarlyMock ? withArgument(twin, 'override_during', variable('plan')) : twin
      test.replace(twin, withBlocks(early, [...early.blocks, ...made]))
    } else {
      topLevel.push(...made)
      test.addSetting(...made)
    }
    const kept = mock.blocks.filter((block) => !isSpent(block))
    const isEmptied = kept.length + mock.attributes.length === 0 && mock.blocks.length > 0
    test.replace(mock, isEmptied ? newBlock([mock.type, ...mock.labels]) : withBlocks(mock, kept))
  }
  for (const {mock, name} of [...overridesOf.values()].flatMap(({lost}) => lost)) {
    const message = `The mocked ${name} has no one place in the new code, so it is not carried over.`
    test.warn(isIn(test.file, mock) ? mock : undefined, message, 'Mock the lookups that it is now read from.')
  }
}

const isIn = ({blocks}: Body, block: Block): boolean => blocks.some((one) => one === block || isIn(one, block))

/** Whether a type's mock, or an override, is also for a block that stays. */
function stillServes(mock: Block, {subjects}: TestFile): boolean {
  if (isOverride(mock)) return subjects.some((subject) => blockAt(subject, mock))
  const modules = subjects.flatMap(({node}) => nodesFrom(node)).map(({module}) => module)
  return modules.some(({resources}) => [...resources.values()].some(({type}) => type === mock.labels[0]))
}
