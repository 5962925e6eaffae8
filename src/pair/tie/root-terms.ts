import type {Evaluation} from '../../config/evaluate/evaluation.js'
import {repetitionOf} from '../../config/evaluate/expansion.js'
import {constantOf} from '../../config/evaluate/expression.js'
import {isList, isMap, isPrimitive, ValueSet} from '../../config/evaluate/value.js'
import {declarationAt, type ModuleNode, nodeAt} from '../../config/module-tree.js'
import {literal} from '../../hcl/build.js'
import {parseExpression} from '../../hcl/parse.js'
import {printExpression} from '../../hcl/print.js'
import {attributeOf, type Block, type Expression, type SplatStep, stringOf} from '../../hcl/syntax.js'
import {asTraversal, mapChildren, stepName, traversalsIn} from '../../hcl/walk.js'
import type {InstanceKey, ModuleAddress, ResourceAddress} from '../../model/address.js'
import {armKey, joinArmId, parseArmId, splitVersionedType} from '../../model/arm-id.js'
import {remembered} from '../../model/collections/remembered.js'
import {subscriptionOf} from './subscription.js'

/** Where an expression stands: in a module instance, and perhaps in one instance of a block there. */
interface Site {
  readonly node: ModuleNode
  readonly module: ModuleAddress
  readonly block?: Block
  readonly key?: InstanceKey
}

type Steps = readonly SplatStep[]

const GROUP_TYPE = 'Microsoft.Resources/resourceGroups'
const VOLATILE = /^(bcrypt|plantimestamp|timestamp|uuid)$|::/
/** Locals that each read the last several times would otherwise grow without end. */
const MOST_STEPS = 400

const OUT_OF_REACH = new Error('The root has no expression for this value.')

function outOfReach(): never {
  throw OUT_OF_REACH
}

/** One text, with the templates among its pieces taken apart. */
function joined(...pieces: readonly (Expression | string)[]): Expression {
  const parts = pieces.flatMap((piece) => {
    const text = typeof piece === 'string' ? piece : stringOf(piece)
    if (text !== undefined) return [{kind: 'text', text} as const]
    const value = piece as Expression
    return value.kind === 'template' ? value.parts : [{kind: 'interpolation', value} as const]
  })
  return {kind: 'template', parts}
}

function stepped(target: Expression, [step, ...rest]: Steps): Expression {
  if (!step) return target
  return step.kind === 'splat' ? {kind: 'splat', target, steps: rest} : stepped({...step, target}, rest)
}

/**
 * Spells what stands anywhere in the tree as an expression of the root, where an `import` block can read it. Ids are
 * built from names, since a reference to one is unknown while its resource is yet to be made.
 */
export class RootTerms {
  readonly #reachableCalls = new Map<string, boolean>()
  #stepsLeft = MOST_STEPS

  constructor(private readonly evaluation: Evaluation) {}

  /** The id that the code gives an instance. Undefined if it rests on something that the root cannot read. */
  idOf(address: ResourceAddress): Expression | undefined {
    return this.#attempt(() => this.#id(address))
  }

  /** The tests that all hold where the code declares the instance. */
  conditionsOf(address: ResourceAddress): Expression[] | undefined {
    const [outermost] = address.module
    if (outermost?.key !== undefined && !this.#hasReachableKeys(outermost.name)) return undefined
    return this.#attempt(() => {
      const calls = address.module.map((_, at) => callerOf(this.#moduleSite(address.module.slice(0, at + 1))))
      return [...calls, this.#siteOf(address)].flatMap((site) => this.#condition(site))
    })
  }

  /** Of a call in the root. Finding that it has none can take every step, and each of its instances would do so again. */
  #hasReachableKeys(call: string): boolean {
    return remembered(this.#reachableCalls, call, (name) => {
      const keys = this.#attempt(() => this.#condition(callerOf(this.#moduleSite([{name, key: 0}]))))
      return keys !== undefined
    })
  }

  #attempt<Result>(work: () => Result): Result | undefined {
    this.#stepsLeft = MOST_STEPS
    return orUndefined(work)
  }

  #moduleSite(module: ModuleAddress): Site {
    return {node: nodeAt(this.evaluation.tree, module) ?? outOfReach(), module}
  }

  #siteOf(address: ResourceAddress): Site {
    const {block} = declarationAt(this.evaluation.tree, address) ?? outOfReach()
    return {...this.#moduleSite(address.module), block, key: address.key}
  }

  #condition(site: Site): Expression[] {
    if (!site.block || site.key === undefined) return []
    const lifted = this.#argument(repetitionOf(site.block), site)
    const hasFixedKeys = lifted.kind === 'object' && lifted.items.every(({key}) => key.kind === 'literal')
    if (hasFixedKeys || traversalsIn(lifted).length === 0) return []
    const key = literal(site.key)
    if (typeof site.key === 'number') return [{kind: 'binary', operator: '>', left: lifted, right: key}]
    const keys: Expression = {kind: 'for', keyName: 'key', valueName: '_', collection: lifted, value: KEY}
    return [{kind: 'call', name: 'contains', args: [keys, key]}]
  }

  #id(address: ResourceAddress): Expression {
    const site = this.#siteOf(address)
    const instance = this.evaluation.instanceAt(address) ?? outOfReach()
    const has = (name: string): boolean => site.block !== undefined && attributeOf(site.block, name) !== undefined
    const argument = (name: string): Expression =>
      // What is ignored need not be what Azure has, unless it can be seen to be.
      instance.ignores(name) && typeof instance.argument(name) !== 'string' ? outOfReach() : this.#argument(name, site)
    const under = (parent: Expression, type: string): Expression =>
      joined(parent, joinArmId('', type, ''), argument('name'))
    const subscription = (): Expression => joined('/subscriptions/', this.#subscription(address))

    if (address.type === 'azurerm_resource_group') return under(subscription(), GROUP_TYPE)
    if (address.type === 'azapi_resource') {
      if (has('resource_id')) return argument('resource_id')
      const versioned = instance.argument('type')
      const {type} = splitVersionedType(typeof versioned === 'string' ? versioned : outOfReach())
      const isImplied = armKey(type) === armKey(GROUP_TYPE) && instance.argument('parent_id') === null
      const parent = isImplied ? subscription() : argument('parent_id')
      return under(stringOf(parent) === '/' ? literal('') : parent, type)
    }
    const stored = instance.attribute('id')
    const {type, parentId} = (typeof stored === 'string' ? parseArmId(stored) : undefined) ?? outOfReach()
    if (parseArmId(parentId)?.type !== GROUP_TYPE) return outOfReach()
    return under(joined(subscription(), '/resourceGroups/', argument('resource_group_name')), type)
  }

  #subscription(address: ResourceAddress): Expression {
    return subscriptionOf(this.evaluation, address) ?? outOfReach()
  }

  #argument(name: string, site: Site, steps: Steps = []): Expression {
    return this.#lift((site.block && attributeOf(site.block, name)?.value) ?? outOfReach(), site, steps)
  }

  /** The expression with `after` taken from it. Those steps are the root's already. */
  #lift(expression: Expression, site: Site, after: Steps = [], bound: readonly string[] = []): Expression {
    if (--this.#stepsLeft < 0 || (expression.kind === 'call' && VOLATILE.test(expression.name))) return outOfReach()
    const lift = (child: Expression, more: readonly string[] = []) => this.#lift(child, site, [], [...bound, ...more])
    const traversal = asTraversal(expression)
    if (traversal && !bound.includes(traversal.root)) {
      const own = traversal.steps.map((step) => (step.kind === 'index' ? {...step, key: lift(step.key)} : step))
      if (own.some(({kind}) => kind === 'splat')) return stepped(this.#follow(traversal.root, own, site), after)
      return this.#follow(traversal.root, [...own, ...after], site)
    }
    if (expression.kind === 'parentheses') return this.#lift(expression.inner, site, after, bound)
    if (expression.kind === 'object' && stepName(after[0]) !== undefined) {
      const item = expression.items.findLast(({key}) => stringOf(key) === stepName(after[0]))
      if (item) return this.#lift(item.value, site, after.slice(1), bound)
    }
    if (expression.kind === 'conditional') {
      const choice = constantOf(lift(expression.condition))
      if (typeof choice === 'boolean') {
        return this.#lift(choice ? expression.then : expression.otherwise, site, after, bound)
      }
    }
    return stepped({...mapChildren(expression, lift), span: undefined, source: undefined, origin: undefined}, after)
  }

  #follow(first: string, steps: Steps, site: Site): Expression {
    const name = stepName(steps[0]) ?? ''
    const rest = steps.slice(1)
    const asItIs = stepped({kind: 'variable', name: first}, steps)
    const isRoot = site.module.length === 0
    if (first === 'terraform' || (first === 'var' && isRoot)) return asItIs
    if (first === 'var') return this.#input(name, rest, site)
    if (first === 'count' || first === 'each') return this.#repetition(name, rest, site)
    const follow = (): Expression => {
      const {node, module} = site
      if (first === 'module') return this.#output(name, rest, site)
      if (first === 'data') return this.#attribute({mode: 'data', type: name, module}, rest)
      if (first !== 'local') return this.#attribute({mode: 'managed', type: first, module}, steps)
      return this.#lift(node.module.locals.get(name)?.attribute.value ?? outOfReach(), {node, module}, rest)
    }
    if (!isRoot) return follow()
    // A local of the root says more by its name, unless it holds an id, which may be unknown.
    const value = first === 'local' ? this.evaluation.root.evaluate(asItIs) : undefined
    if (value !== undefined && !(typeof value === 'string' && value.startsWith('/'))) return asItIs
    return orUndefined(follow) ?? asItIs
  }

  #input(name: string, steps: Steps, site: Site): Expression {
    const caller = callerOf(site)
    if (caller.block && attributeOf(caller.block, name)) return this.#argument(name, caller, steps)
    return this.#argument('default', {...site, block: site.node.module.variables.get(name)?.block}, steps)
  }

  #repetition(name: string, steps: Steps, {node, module, block, key = outOfReach()}: Site): Expression {
    if (name !== 'value') return stepped(literal(key), steps)
    const site = {node, module, block}
    const collection = this.evaluation.nearestModule(module).evaluate(block && attributeOf(block, 'for_each')?.value)
    if (collection instanceof ValueSet || isList(collection)) return stepped(literal(key), steps)
    const element: Steps = [{kind: 'index', key: literal(key)}, ...steps]
    if (isMap(collection)) return this.#argument('for_each', site, element)
    // It may be a set, which has no index.
    const text = printExpression(this.#argument('for_each', site))
    return stepped(parseExpression(`{ for key, value in (${text}) : key => value }`), element)
  }

  #output(name: string, steps: Steps, site: Site): Expression {
    const {block} = site.node.module.calls.get(name) ?? outOfReach()
    const [key, [output, ...rest]] = keyIn(block, steps)
    const inner = this.#moduleSite([...site.module, key === undefined ? {name} : {name, key}])
    return this.#argument(
      'value',
      {...inner, block: inner.node.module.outputs.get(stepName(output) ?? '')?.block},
      rest,
    )
  }

  #attribute(kind: Omit<ResourceAddress, 'name'>, [label, ...steps]: Steps): Expression {
    const whole = {...kind, name: stepName(label) ?? ''}
    const [key, [step, ...rest]] = keyIn(this.#siteOf(whole).block, steps)
    const address = {...whole, key}
    const name = stepName(step) ?? outOfReach()
    const site = this.#siteOf(address)
    const isCurrent = site.block && !attributeOf(site.block, 'subscription_id')
    if (
      address.mode === 'data' &&
      isCurrent &&
      /^az(api|urerm)_client_config$|^azurerm_subscription$/.test(kind.type)
    ) {
      if (name === 'subscription_id') return this.#subscription(address)
      const isId = name === (kind.type === 'azurerm_subscription' ? 'id' : 'subscription_resource_id')
      return isId ? joined('/subscriptions/', this.#subscription(address)) : outOfReach()
    }
    if (name === 'id') return this.#id(address)
    return this.evaluation.instanceAt(address)?.ignores(name) ? outOfReach() : this.#argument(name, site, rest)
  }
}

const KEY: Expression = {kind: 'variable', name: 'key'}

function orUndefined<Result>(work: () => Result): Result | undefined {
  try {
    return work()
  } catch (error) {
    if (error === OUT_OF_REACH) return undefined
    throw error
  }
}

function callerOf({node: {caller = outOfReach()}, module}: Site): Site {
  return {node: caller.node, module: module.slice(0, -1), block: caller.call.block, key: module.at(-1)?.key}
}

/** The key that the steps start with, if the block takes one. It must be the same in every state. */
function keyIn(block: Block | undefined, steps: Steps): [InstanceKey | undefined, Steps] {
  if (!block || repetitionOf(block) === 'single') return [undefined, steps]
  const [step, ...rest] = steps
  const key = step?.kind === 'index' ? constantOf(step.key) : stepName(step)
  return isPrimitive(key) && typeof key !== 'boolean' ? [key, rest] : outOfReach()
}
