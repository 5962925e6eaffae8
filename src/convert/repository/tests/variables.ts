import {attributeOf, type Block, blocksOf, type Expression} from '../../../hcl/syntax.js'
import {asTraversal, expressionsIn, stepName, traversalsIn} from '../../../hcl/walk.js'
import {nameReadBy} from '../../analysis/reads.js'
import {groupIdExpression} from '../../draft/arm-id-expression.js'
import {argumentOf, newArgument, newBlock, withArgument, withParts} from '../../draft/block.js'
import {constantOf, literal, NULL, reference} from '../../term/build.js'
import {nestedParentsOf, withParentIds} from '../interface/nested-parents.js'
import type {GroupOutputs} from './group-outputs.js'
import {NO_GUID} from './stand-ins.js'
import type {TestSubject} from './subject.js'
import type {TestFile} from './test-file.js'

const ASKED = reference('var', 'subscription_id')

/** The subscription that the file's ids are in, or else none that exists. */
function mockSubscription({file}: TestFile): string {
  return /\/subscriptions\/([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})/i.exec(file.text)?.[1] ?? NO_GUID
}

/** The id of the group that the file names at its top, for the ids that mocks make up. */
export function mockGroup(test: TestFile): string {
  const [variables] = test.blocks('variables')
  const name = constantOf(argumentOf(variables, test.subjects[0]?.draft?.inputs.groupName ?? '') ?? NULL)
  return `/subscriptions/${mockSubscription(test)}/resourceGroups/${typeof name === 'string' && name ? name : 'rg'}`
}

/** Gives each module the inputs that it has gained, as `passInputs` does for a call. */
export function passVariables(test: TestFile, groupOutputs: GroupOutputs): void {
  const subscription = (): Expression => subscriptionIn(test)
  const groupId = (name: Expression): Expression => {
    if (constantOf(name) === null) return name
    const [run, output] = asTraversal(name)?.root === 'run' ? (asTraversal(name)?.steps.map(stepName) ?? []) : []
    const source = test.blocks('run').find(({labels}) => labels[0] === run)
    const module = source && test.subjectOf(source)?.node.module
    const id = module && output && groupOutputs.idBeside(module, output)
    return run && id ? reference('run', run, id) : groupIdExpression(subscription(), name)
  }

  for (const subject of test.subjects) {
    if (!subject.draft) continue
    const {required, added, groupName = ''} = subject.draft.inputs
    const {group} = required
    for (const parent of nestedParentsOf(subject.draft)) {
      editVariables(test, [subject], (block) => {
        const map = argumentOf(block, parent.input)
        return map ? withArgument(block, parent.input, withParentIds(map, parent, {group: groupId})) : block
      })
    }
    if (group && added.includes(group)) {
      editVariables(test, [subject], (block) => {
        const name = attributeOf(block, groupName)
        if (!name || attributeOf(block, group)) return block
        return withArgument(block, group, groupId(name.value), block.attributes.indexOf(name) + 1)
      })
      const fallback = argumentOf(subject.draft.module.variables.get(groupName)?.block, 'default')
      if (!isSetFor(test, subject, group)) setAtTop(test, group, fallback && groupId(fallback))
    }
    if (
      required.subscription &&
      added.includes(required.subscription) &&
      !isSetFor(test, subject, required.subscription)
    ) {
      const value = subscription()
      if (value !== ASKED) setAtTop(test, required.subscription, value)
    }
  }
}

/** Takes out each group's name that no module takes any more, unless the file itself reads it. */
export function dropVariables(test: TestFile): void {
  const read = new Set(
    [...test.successors.values()].flat().flatMap(expressionsIn).flatMap(traversalsIn).map(nameReadBy),
  )
  const without = (name: string) => (block: Block) => {
    const [old, next] = block.attributes.slice(block.attributes.findIndex((one) => one.name === name))
    if (old?.name !== name || read.has(`var.${name}`)) return block
    // The id that follows it takes its place, and with that its comments.
    const successor = next && next.span.start < 0 ? [{...old, name: next.name, value: next.value}] : []
    const rest = block.attributes.filter((one) => successor.length === 0 || one !== next)
    return {...block, attributes: rest.flatMap((one) => (one === old ? successor : one))}
  }
  for (const subject of test.subjects) {
    const {groupName, dropsGroupName} = subject.draft?.inputs ?? {}
    if (!groupName || !dropsGroupName) continue
    const isShared = test.blocks('run').some((run) => test.subjectOf(run)?.node.module.variables.has(groupName) ?? true)
    editVariables(test, [subject], without(groupName), !isShared)
  }
}

function editVariables(
  test: TestFile,
  subjects: readonly TestSubject[],
  change: (block: Block) => Block,
  atTop = true,
): void {
  for (const block of atTop ? test.blocks('variables') : []) test.replace(block, change(block))
  for (const run of subjects.flatMap((subject) => test.runsOf(subject))) {
    const blocks = run.blocks.map((block) => (block.type === 'variables' ? change(block) : block))
    test.replace(run, withParts(run, run.attributes, blocks))
  }
}

function isSetFor(test: TestFile, subject: TestSubject, name: string): boolean {
  const sets = (blocks: readonly Block[]): boolean => blocks.some((block) => attributeOf(block, name))
  return sets(test.blocks('variables')) || test.runsOf(subject).every((run) => sets(blocksOf(run, 'variables')))
}

function setAtTop(test: TestFile, name: string, value: Expression | undefined): void {
  const [variables] = test.blocks('variables')
  if (!value) {
    const message = `The module now needs ${name}, and this test takes the input that it replaces from outside the file.`
    test.warn(variables, message, `Set ${name} there too.`)
  } else if (variables) {
    test.replace(variables, withArgument(variables, name, value))
  } else {
    test.addSetting(newBlock(['variables'], [newArgument(name, value)]))
  }
}

/** A real one cannot be made up. */
function subscriptionIn(test: TestFile): Expression {
  if (test.blocks('mock_provider', 'azurerm').length > 0) return literal(mockSubscription(test))
  const [provider] = test.blocks('provider', 'azurerm').filter((block) => !argumentOf(block, 'alias'))
  const given = argumentOf(provider, 'subscription_id')
  if (given) return given
  const message = 'The module now needs the id of a subscription, and this test names none.'
  test.warn(provider, message, 'Set TF_VAR_subscription_id where it runs.')
  return ASKED
}
