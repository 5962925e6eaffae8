import {textOf} from '../../config/declarations.js'
import {type CallDeclaration, isRewritable, type Module} from '../../config/module-tree.js'
import type {Block, Expression, SplatStep} from '../../hcl/syntax.js'
import {asTraversal, mapChildren, stepName, type Traversal} from '../../hcl/walk.js'
import {nameReadBy, readsName} from '../analysis/reads.js'
import {argumentOf, mapValues} from '../draft/block.js'
import {resourceReference} from '../draft/candidate.js'
import {instanceOf, instancesOf, repetitionOf} from '../draft/repetition.js'
import {loopOver} from '../mapping/iterate.js'
import {mapExpression} from '../mapping/materialize.js'
import type {Clause} from '../mapping/value.js'
import {attribute, call, constantOf, literal, reference, variable, withSteps} from '../term/build.js'
import type {ModuleScope} from '../term/module-scope.js'
import {shapeOf} from '../term/shape.js'
import {rebound, substitute} from '../term/substitute.js'

/** An association of a called module, as if its caller had declared it. */
export interface RaisedAssociation {
  readonly block: Block
  /** Those that go through the call's instances. */
  readonly clauses: readonly Clause[]
  /** The module's inputs whose arguments have taken their place. */
  readonly inputs: readonly string[]
}

export interface Raising {
  readonly module: Module
  readonly call: CallDeclaration
  readonly caller: ModuleScope
  /** Whether only associations read the input, so that it can go with them. */
  isSpare(input: string): boolean
  /** The name of an output that has this value. */
  outputOf(value: Expression, wanted: string): string
}

/** Undefined if it reads something that neither the call nor an output can give. */
export function raised(
  block: Block,
  {module, call: {name, block: callBlock}, caller, isSpare, outputOf}: Raising,
): RaisedAssociation | undefined {
  const repetition = repetitionOf(callBlock, caller.bindings)
  const {clauses, key, bindings} = instancesOf(repetition, {keyName: 'instance_key', valueName: 'instance'})
  const inputs = new Set<string>()
  let isWhole = true

  const given = (input: string): Expression | undefined => {
    const declared = module.variables.get(input)
    const type = textOf(argumentOf(declared?.block, 'type') ?? variable('any'))
    const value = argumentOf(callBlock, input) ?? argumentOf(declared?.block, 'default')
    // The type would fill in attributes, and `nullable` a default, that the argument alone lacks.
    if (!declared || !isRewritable(declared) || !value || type.includes('optional(')) return undefined
    const own = substitute(value, rebound(caller.bindings, bindings))
    const hasFallback = ['nullable', 'default'].every((setting) => argumentOf(declared.block, setting))
    if (hasFallback && shapeOf(own).nullable) return undefined
    inputs.add(input)
    const isSet = shapeOf(own).type === 'set'
    if (type.startsWith('list(') && isSet) return call('tolist', own)
    return type.startsWith('set(') && !isSet ? call('toset', own) : own
  }
  const outside = (traversal: Traversal, lift: (key: Expression) => Expression): Expression | undefined => {
    const lifted = (steps: readonly SplatStep[]): SplatStep[] =>
      steps.map((step) => (step.kind === 'index' ? {...step, key: lift(step.key)} : step))
    const input = traversal.root === 'var' ? (stepName(traversal.steps[0]) ?? '') : undefined
    if (input !== undefined && isSpare(input)) {
      const value = given(input)
      return value && withSteps(value, lifted(traversal.steps.slice(1)))
    }
    const shown = exported(traversal, module)
    const output = shown && attribute(instanceOf(reference('module', name), key), outputOf(shown.value, shown.name))
    return output && withSteps(output, lifted(shown.rest))
  }
  const lift = (expression: Expression, bound: readonly string[]): Expression => {
    const traversal = asTraversal(expression)
    if (!traversal || [...bound, 'count', 'each'].includes(traversal.root)) {
      return counted(mapChildren(expression, (child, more) => lift(child, [...bound, ...more])))
    }
    const value = outside(traversal, (inner) => lift(inner, bound))
    isWhole &&= value !== undefined
    return value ?? expression
  }
  const result = mapValues(block, (value) => lift(value, []))
  return isWhole ? {block: result, clauses, inputs: [...inputs]} : undefined
}

/** The length of a list of ids is known without the ids, which their owners could not read. */
function counted(node: Expression): Expression {
  const [list] = node.kind === 'call' && node.name === 'length' ? node.args : []
  return list?.kind === 'tuple' ? literal(list.items.length) : node
}

const isFixed = (step: SplatStep): boolean => step.kind !== 'index' || constantOf(step.key) !== undefined

/** What an output must hold for a reference, and the steps that are left to take from there. Never a whole resource. */
function exported(
  traversal: Traversal,
  module: Module,
): {value: Expression; name: string; rest: readonly SplatStep[]} | undefined {
  const {root, steps, expression} = traversal
  const found = resourceReference(expression, module)
  const last = stepName(steps.at(-1))
  if (!found) {
    const fixed = steps.every(isFixed) ? steps.length : steps.findIndex((step) => !isFixed(step))
    const name = nameReadBy(traversal).split('.').at(-1) ?? root
    return {value: withSteps(variable(root), steps.slice(0, fixed)), name, rest: steps.slice(fixed)}
  }
  if (found.steps.length === 0 || !found.steps.every(isFixed) || last === undefined) return undefined
  const name = `${root.replace(/^az(urerm|api)_/, '')}_${last}`
  if (!found.key) return {value: expression, name, rest: []}
  // As a map, so that the output holds while the block has no instance.
  const {clauses, item, key} = loopOver(reference(root, found.resource.name), {keyName: 'key', valueName: 'instance'})
  const value = mapExpression([{clauses, key, item: withSteps(item, found.steps)}])
  return {value, name: `${name}s`, rest: [{kind: 'index', key: found.key}]}
}

/** Whether anything but these blocks reads a name. A variable's own validation does not count. */
export function isReadApartFrom(name: string, blocks: readonly Block[], {files}: Pick<Module, 'files'>): boolean {
  const isOwn = ({type, labels}: Block): boolean => type === 'variable' && `var.${labels[0]}` === name
  return files
    .flatMap((file) => file.blocks)
    .some((block) => !blocks.includes(block) && !isOwn(block) && readsName(block, name))
}
