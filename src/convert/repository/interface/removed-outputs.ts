import {isRepeated} from '../../../config/meta-arguments.js'
import type {Module, ModuleNode} from '../../../config/module-tree.js'
import {printExpression} from '../../../hcl/print.js'
import type {Block, Expression} from '../../../hcl/syntax.js'
import {asTraversal, childrenOf, expressionsIn, mapChildren, stepName} from '../../../hcl/walk.js'
import type {FileEdit} from '../../../model/files/file-edit.js'
import {argumentOf, mapValues, withArgument} from '../../draft/block.js'
import {blocksIn, mapBlocks, type ModuleDraft, moduleDraft} from '../../draft/draft.js'
import {printEdits} from '../../print/module.js'
import {attribute, call, object, variable, withSteps} from '../../term/build.js'

/** By each output that is gone, and by each of its attributes, the output that now gives that. */
export type RemovedOutputs = ReadonlyMap<string, Readonly<Record<string, string>>>

export function removedOutputsOf(draft: ModuleDraft | undefined): RemovedOutputs | undefined {
  const removed = (draft?.avm?.changes ?? []).flatMap(({kind, name, successors}) =>
    kind === 'output' && successors ? [[name, successors] as const] : [],
  )
  return removed.length > 0 ? new Map(removed) : undefined
}

/** Tells which expressions are the outputs of a module that has lost some. */
export interface OutputSources {
  one(node: Expression): RemovedOutputs | undefined
  /** For a list or a map of them. */
  many?(node: Expression): RemovedOutputs | undefined
}

const stepOf = (node: Expression | undefined): {target: Expression; name: string} | undefined => {
  if (node?.kind !== 'attribute' && node?.kind !== 'index') return undefined
  const name = stepName(node)
  return name === undefined ? undefined : {target: node.target, name}
}

const gathered = (outputs: Expression, successors: Readonly<Record<string, string>>): Expression =>
  object(Object.entries(successors).map(([name, output]) => [name, attribute(outputs, output)]))

/** Each read of a removed output as one of its successor. A read of all of it becomes an object of them. */
export function withSuccessors(node: Expression, sources: OutputSources): Expression {
  const inner = (child: Expression): Expression => withSuccessors(child, sources)
  const last = stepOf(node)
  const before = stepOf(last?.target)
  const successor = last && before && sources.one(before.target)?.get(before.name)?.[last.name]
  if (successor) return attribute(inner(before.target), successor)
  const all = last && sources.one(last.target)?.get(last.name)
  if (all) return gathered(inner(last.target), all)

  if (node.kind === 'splat') {
    const [output = '', name = ''] = node.steps.map(stepName)
    const each = sources.many?.(node.target)?.get(output)?.[name]
    if (each) return withSteps(node.target, [{kind: 'splat'}, {kind: 'attribute', name: each}, ...node.steps.slice(2)])
  }
  if (node.kind !== 'for') return mapChildren(node, inner)
  const within = binding(sources, node.valueName, sources.many?.(node.collection))
  return mapChildren(node, (child, bound) => withSuccessors(child, bound.length > 0 ? within : sources))
}

const binding = (sources: OutputSources, text: string, removed: RemovedOutputs | undefined): OutputSources => ({
  ...sources,
  one: (node) => (node.kind !== 'index' && printExpression(node) === text ? removed : sources.one(node)),
})

/** Edits a caller's code so that it reads no output that the modules which it calls have lost. */
export function followRemovedOutputs(
  {module, children}: ModuleNode,
  drafts: ReadonlyMap<string, ModuleDraft>,
): FileEdit[] {
  const removed = new Map([...children].map(([name, child]) => [name, removedOutputsOf(drafts.get(child.module.dir))]))
  if (![...removed.values()].some(Boolean)) return []
  const callOf = (node: Expression, isMany: boolean): RemovedOutputs | undefined => {
    const step = stepOf(node)
    const declared = step?.target.kind === 'variable' && step.target.name === 'module' && module.calls.get(step.name)
    return declared && isRepeated(declared) === isMany ? removed.get(declared.name) : undefined
  }
  const many = (node: Expression): RemovedOutputs | undefined =>
    node.kind === 'call' && node.name === 'values' && node.args[0] ? many(node.args[0]) : callOf(node, true)
  const sources = {one: (node: Expression) => callOf(node, false) ?? elementOf(node, many), many}

  const direct = mapBlocks(moduleDraft(module), (block) => {
    const collection = argumentOf(block, 'for_each')
    const within = binding(sources, 'each.value', collection && many(collection))
    return withDependencies(
      mapValues(block, (value) => withSuccessors(value, within)),
      sources,
    )
  })
  const stillRead = new Set(blocksIn(direct).flatMap(expressionsIn).flatMap(namesReadIn))
  const restore = (value: Expression): Expression => restored(value, sources, stillRead, module)
  return printEdits(mapBlocks(direct, (block) => mapValues(block, restore)))
}

function elementOf(node: Expression, many: Required<OutputSources>['many']): RemovedOutputs | undefined {
  if (node.kind === 'index' || node.kind === 'attribute') return many(node.target)
  return node.kind === 'call' && node.name === 'one' && node.args[0] ? many(node.args[0]) : undefined
}

/** `depends_on` takes no object, so it names the module. */
function withDependencies(block: Block, sources: OutputSources): Block {
  const list = block.type === 'locals' ? undefined : argumentOf(block, 'depends_on')
  const changed =
    list &&
    mapChildren(list, (entry) => {
      const step = stepOf(entry)
      return step && sources.one(step.target)?.has(step.name) ? step.target : entry
    })
  return changed && changed !== list ? withArgument(block, 'depends_on', changed) : block
}

/** But for those that are read straight from a module, which say whose they are. */
function namesReadIn(node: Expression): string[] {
  if (asTraversal(node)?.root === 'module') return []
  return [
    ...(node.kind === 'splat' ? node.steps.map(stepName) : [stepOf(node)?.name]).flatMap((name) => name ?? []),
    ...childrenOf(node).flatMap(namesReadIn),
  ]
}

/** Where all of a module's outputs are handed on, and something still reads a lost one, puts that back among them. */
function restored(
  node: Expression,
  sources: Required<OutputSources>,
  stillRead: ReadonlySet<string>,
  module: Module,
): Expression {
  const inner = (child: Expression): Expression => restored(child, sources, stillRead, module)
  const one = sources.one(node)
  const lost = [...(one ?? (node.kind === 'call' ? undefined : sources.many(node)) ?? [])].filter(([name]) =>
    stillRead.has(name),
  )
  const whole = (outputs: Expression): Expression =>
    call('merge', outputs, object(lost.map(([name, successors]) => [name, gathered(outputs, successors)])))
  if (lost.length > 0) {
    if (one) return whole(node)
    const isMap = argumentOf(module.calls.get(stepOf(node)?.name ?? '')?.block, 'for_each') !== undefined
    const loop = {kind: 'for', valueName: 'outputs', collection: node, value: whole(variable('outputs'))} as const
    return isMap ? {...loop, keyName: 'key', key: variable('key')} : loop
  }
  const step = stepOf(node)
  return step && sources.one(step.target) ? node : mapChildren(node, inner)
}
