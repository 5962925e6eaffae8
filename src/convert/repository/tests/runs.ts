import {printExpression} from '../../../hcl/print.js'
import type {Block, Expression} from '../../../hcl/syntax.js'
import {asTraversal, childrenOf, mapChildren, stepName} from '../../../hcl/walk.js'
import {nameReadBy} from '../../analysis/reads.js'
import {referenceToBlock} from '../../draft/azapi-block.js'
import {argumentOf, mapValues, withArgument, withParts} from '../../draft/block.js'
import {dataReference, resourceReference} from '../../draft/candidate.js'
import {type ModuleDraft, resourceOf} from '../../draft/draft.js'
import {instanceOf} from '../../draft/repetition.js'
import {sameText, tuple} from '../../term/build.js'
import {type RemovedOutputs, removedOutputsOf, withSuccessors} from '../interface/removed-outputs.js'
import {Assertions} from './assertions.js'
import type {TestSubject} from './subject.js'
import {isPlan, type TestFile} from './test-file.js'

export interface RewrittenRuns {
  readonly assertions: readonly Expression[]
  readonly needsEarlyMock: boolean
}

/** Rewrites what a subject's runs assert, and the failures that they expect. */
export function rewriteRuns(test: TestFile, subject: TestSubject, mayMockEarly: boolean): RewrittenRuns {
  const {draft, node} = subject
  const result = {assertions: [] as Expression[], needsEarlyMock: false}
  if (!draft) return result
  const assertions = new Assertions(draft, node.module)
  const planned = mayMockEarly ? 'mock' : 'plan'
  const rewritten = (assert: Block, run: Block): Block =>
    mapValues(assert, (given, name) => {
      const {value, unseen, needsEarlyMock} = assertions.rewrite(given, isPlan(run) ? planned : 'apply')
      if (!value) {
        const message = 'This assertion reads something that the new code does not have, and is left as it is.'
        test.warn(assert, message, "Assert on the new block's body or output.")
        return given
      }
      if (name === 'condition' && unseen.length > 0) {
        const message = `No body in this run shows ${[...new Set(unseen)].join(' or ')}, so the assertion now reads the value that the module gives it.`
        test.note(assert, message, "To check what is sent, assert on the new block's body in a run that applies.")
      }
      result.assertions.push(value)
      result.needsEarlyMock ||= needsEarlyMock
      return sameText(value, given) ? given : value
    })
  for (const run of test.runsOf(subject)) {
    const blocks = run.blocks.map((block) => (block.type === 'assert' ? rewritten(block, run) : block))
    test.replace(run, withFailures(withParts(run, run.attributes, blocks), draft, test))
  }
  return result
}

/** Reads the successors of each output that is gone, be it of the run's own module or of an earlier run's. */
export function followOutputs(test: TestFile): void {
  const removedIn = (run: Block | undefined): RemovedOutputs | undefined =>
    removedOutputsOf(run && test.subjectOf(run)?.draft)
  for (const block of [...test.successors.values()].flat()) {
    const one = (node: Expression): RemovedOutputs | undefined => {
      const {root, steps = []} = asTraversal(node) ?? {}
      if (root === 'run' && steps.length === 1) return removedIn(test.blocks('run', stepName(steps[0]) ?? '')[0])
      return root === 'output' && steps.length === 0 ? removedIn(block) : undefined
    }
    test.replace(
      block,
      mapValues(block, (value) => withSuccessors(value, {one})),
    )
  }
}

function withFailures(run: Block, draft: ModuleDraft, test: TestFile): Block {
  const list = argumentOf(run, 'expect_failures')
  if (!list) return run
  const {groupName, dropsGroupName} = draft.inputs
  const successorsOf = (entry: Expression): Expression[] => {
    const read = asTraversal(entry)
    if (read && dropsGroupName && nameReadBy(read) === `var.${groupName}`) {
      const message = `This run expects ${printExpression(entry)} to fail, and that input is gone with its validation.`
      test.warn(run, message, 'Delete the run, or validate the input that has taken its place.')
    }
    const found = read && (dataReference(entry, draft.module) ?? resourceReference(entry, draft.module))
    const data = draft.dataSources.converted.find(({resource}) => resource === found?.resource)
    const replacement = draft.replacements.find((one) => resourceOf(one) === found?.resource)
    const target = data?.target ?? replacement?.conversion.target
    // An association's preconditions are now its owners'.
    return target
      ? [instanceOf(referenceToBlock(target), found?.key)]
      : (replacement?.owners.map(referenceToBlock) ?? [entry])
  }
  const entries = new Map(childrenOf(list).map((entry) => [entry, successorsOf(entry)]))
  const isOneForOne = [...entries.values()].every(({length}) => length === 1)
  const value = isOneForOne
    ? mapChildren(list, (entry) => entries.get(entry)?.[0] ?? entry)
    : tuple([...entries.values()].flat())
  return value === list ? run : withArgument(run, 'expect_failures', value)
}
