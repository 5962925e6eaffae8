import {textOf} from '../../config/declarations.js'
import {isRepeated} from '../../config/meta-arguments.js'
import type {ModuleNode, ResourceDeclaration} from '../../config/module-tree.js'
import {attributeOf, type Block, type Expression, type ExpressionOf, type SplatStep} from '../../hcl/syntax.js'
import {asTraversal, childrenOf, forEachChild, stepName, templateLoops, type Traversal} from '../../hcl/walk.js'
import {constantOf} from '../term/build.js'
import {collectionOf, contentsOf, type MaybeTrace, type Origin, originsIn, union, withName} from './trace.js'

/** What the tree does with a resource that it passes around as a whole object. */
export interface WholeUse {
  /** The attributes that are read from such an object. */
  readonly reads: Set<string>
  /** It reaches an output or a provider, where all of its attributes show. */
  escapes: boolean
  /** It reaches code that may read any attribute, such as a template file. */
  opaque: boolean
}

interface Scope {
  readonly node: ModuleNode
  readonly names: ReadonlyMap<string, MaybeTrace>
}

const words = (text: string): Set<string> => new Set(text.split(' '))
const SAME_LEVEL = words(
  'coalesce coalescelist compact concat distinct merge nonsensitive reverse sensitive setunion slice tolist tomap toset try',
)
const STRUCTURAL = words('can contains keys length')
const NOT_VALUES = words('count depends_on for_each provider providers source version')

/** Follows values from resources through locals, inputs, outputs and loops, member by member. */
export class Flow {
  readonly #uses = new Map<ResourceDeclaration, WholeUse>()
  readonly #origins = new Map<ResourceDeclaration, Map<string | undefined, Origin>>()
  readonly #named = new Map<ModuleNode, Map<Block | string, MaybeTrace>>()

  static through(nodes: readonly ModuleNode[]): Flow {
    const flow = new Flow()
    for (const node of nodes) {
      for (const block of node.module.files.flatMap((file) => file.blocks)) {
        if (block.type !== 'moved' && block.type !== 'removed' && block.type !== 'import') {
          flow.#consume(block, flow.#scopeIn(node, block), block)
        }
      }
    }
    return flow
  }

  wholeUseOf(resource: ResourceDeclaration): WholeUse {
    const use = this.#uses.get(resource) ?? {reads: new Set<string>(), escapes: false, opaque: false}
    this.#uses.set(resource, use)
    return use
  }

  /** Where the value of an expression in a top-level block may come from. */
  originsOf(node: ModuleNode, block: Block, expression: Expression): readonly Origin[] {
    return originsIn(this.#trace(expression, this.#scopeIn(node, block)))
  }

  #consume(block: Block, scope: Scope, top: Block): void {
    const callee = top.type === 'module' ? scope.node.children.get(top.labels[0] ?? '') : undefined
    for (const {name, value} of block.attributes) {
      const trace = this.#trace(value, scope)
      if (top.type === 'locals' || NOT_VALUES.has(name)) continue
      const type = callee?.module.variables.get(name)?.block
      for (const use of this.#wholeUsesIn(trace)) {
        if (callee) for (const member of memberNames(type && attributeOf(type, 'type')?.value)) use.reads.add(member)
        else use[top.type === 'module' ? 'opaque' : 'escapes'] = true
      }
    }
    for (const nested of block.blocks) {
      const iterator = attributeOf(nested, 'iterator')?.value
      const name = iterator ? textOf(iterator) : (nested.labels[0] ?? '')
      const names =
        nested.type === 'dynamic' ? new Map(scope.names).set(name, this.#iteration(nested, scope)) : scope.names
      if (nested.type !== 'lifecycle') this.#consume(nested, {...scope, names}, top)
      else for (const check of nested.blocks) this.#consume(check, scope, top)
    }
  }

  #scopeIn(node: ModuleNode, block: Block): Scope {
    const each = this.#once(node, block, () => this.#iteration(block, {node, names: new Map()}))
    return {node, names: new Map([['each', each]])}
  }

  #iteration(block: Block, scope: Scope): MaybeTrace {
    const collection = attributeOf(block, 'for_each')?.value
    const value = collection && this.#element(this.#trace(collection, scope))
    return value && {origins: [], members: new Map([['value', value]])}
  }

  #trace(expression: Expression, scope: Scope): MaybeTrace {
    if (expression.kind === 'literal') return undefined
    const traversal = asTraversal(expression)
    if (traversal) return this.#traversal(traversal, scope)
    const trace = (child: Expression): MaybeTrace => this.#trace(child, scope)
    switch (expression.kind) {
      case 'attribute':
      case 'index':
        return this.#steps(trace(expression.target), [expression], scope)
      case 'splat':
        return this.#steps(trace(expression.target), [{kind: 'splat'}, ...expression.steps], scope)
      case 'parentheses':
        return trace(expression.inner)
      case 'tuple':
        return collectionOf(union(expression.items.map(trace)))
      case 'object':
        return union(
          expression.items.map(({key, value}) => {
            const name = constantOf(key)
            const member = trace(value)
            trace(key)
            return typeof name === 'string'
              ? member && {origins: [], members: new Map([[name, member]])}
              : collectionOf(member)
          }),
        )
      case 'conditional':
        trace(expression.condition)
        return union([trace(expression.then), trace(expression.otherwise)])
      case 'for':
        return this.#loop(expression, scope)
      case 'call':
        return this.#call(expression, scope)
      default:
        return this.#derived(expression, scope)
    }
  }

  /** A value computed from its operands. Comparing a whole object, as with null, reads nothing of it. */
  #derived(expression: Expression, scope: Scope): MaybeTrace {
    const origins: Origin[] = []
    const loops = expression.kind === 'template' ? templateLoops(expression.parts) : undefined
    const elements = new Map<string, MaybeTrace>()
    forEachChild(expression, (child, bound) => {
      const named = bound.map((name) => [name, elements.get(name)] as const)
      const trace = this.#trace(
        child,
        named.length > 0 ? {...scope, names: new Map([...scope.names, ...named])} : scope,
      )
      const loop = loops?.get(child)
      if (loop) elements.set(loop.valueName, this.#element(trace))
      else origins.push(...originsIn(trace))
    })
    const attributes = origins.filter((origin) => origin.attribute !== undefined)
    if (expression.kind !== 'binary') for (const use of this.#wholeUsesAmong(origins)) use.opaque = true
    return attributes.length > 0 ? {origins: attributes} : undefined
  }

  #loop(loop: ExpressionOf<'for'>, scope: Scope): MaybeTrace {
    const names = new Map(scope.names).set(loop.valueName, this.#element(this.#trace(loop.collection, scope)))
    const inner = {...scope, names: names.set(loop.keyName ?? '', undefined)}
    for (const part of [loop.key, loop.condition]) if (part) this.#trace(part, inner)
    const value = this.#trace(loop.value, inner)
    return collectionOf(loop.grouped ? collectionOf(value) : value)
  }

  #call(node: ExpressionOf<'call'>, scope: Scope): MaybeTrace {
    if (
      !SAME_LEVEL.has(node.name) &&
      !STRUCTURAL.has(node.name) &&
      !/^(element|flatten|lookup|one|values|zipmap)$/.test(node.name)
    ) {
      return this.#derived(node, scope)
    }
    const args = node.args.map((arg) => this.#trace(arg, scope))
    const [first, second, third] = args
    if (SAME_LEVEL.has(node.name)) return node.spread ? this.#element(union(args)) : union(args)
    if (node.name === 'one' || node.name === 'element') return this.#element(first)
    if (node.name === 'values') return collectionOf(this.#element(first))
    if (node.name === 'zipmap') return second
    if (node.name === 'flatten') return first && collectionOf(flattened(first))
    if (node.name === 'lookup' && node.args[1]) {
      return union([this.#steps(first, [{kind: 'index', key: node.args[1]}], scope), third])
    }
    return undefined
  }

  #traversal({root, steps}: Traversal, scope: Scope): MaybeTrace {
    if (scope.names.has(root)) return this.#steps(scope.names.get(root), steps, scope)
    const {node} = scope
    const name = stepName(steps[0]) ?? ''
    const rest = steps.slice(1)
    const resource = node.module.resources.get(
      root === 'data' ? `data.${name}.${stepName(rest.shift())}` : `${root}.${name}`,
    )
    if (!resource) {
      return this.#steps(
        this.#once(node, `${root}.${name}`, () => this.#namedValue(node, root, name)),
        rest,
        scope,
      )
    }
    const instance = {origins: [this.#origin(resource, undefined)]}
    return this.#steps(isRepeated(resource) ? collectionOf(instance) : instance, rest, scope, true)
  }

  #namedValue(node: ModuleNode, root: string, name: string): MaybeTrace {
    const valueIn = (at: ModuleNode, block: Block, attribute: string): MaybeTrace => {
      const value = attributeOf(block, attribute)?.value
      return value && this.#trace(value, this.#scopeIn(at, block))
    }
    const local = node.module.locals.get(name)
    const child = node.children.get(name)
    if (root === 'local' && local) return this.#trace(local.attribute.value, {node, names: new Map()})
    if (root === 'var' && node.caller) return valueIn(node.caller.node, node.caller.call.block, name)
    if (root !== 'module' || !child?.caller) return undefined
    const members = new Map(
      [...child.module.outputs].flatMap(([output, {block}]) => withName(output, valueIn(child, block, 'value'))),
    )
    const outputs = members.size > 0 ? {origins: [], members} : undefined
    return isRepeated(child.caller.call) ? collectionOf(outputs) : outputs
  }

  /** A direct reference is rewritten where it stands, so what it reads need not be in the whole object. */
  #steps(start: MaybeTrace, steps: readonly SplatStep[], scope: Scope, isDirect = false): MaybeTrace {
    let trace = start
    for (const [at, step] of steps.entries()) {
      if (step.kind === 'splat') {
        const elements = trace && union([{origins: trace.origins}, contentsOf(trace)])
        return collectionOf(this.#steps(elements, steps.slice(at + 1), scope, isDirect))
      }
      if (step.kind === 'index') this.#trace(step.key, scope)
      const name = stepName(step)
      trace = name === undefined ? this.#element(trace) : this.#member(trace, name, isDirect)
    }
    return trace
  }

  #member(trace: MaybeTrace, name: string, isDirect: boolean): MaybeTrace {
    if (!trace) return undefined
    if (!isDirect) for (const use of this.#wholeUsesAmong(trace.origins)) use.reads.add(name)
    const origins = trace.origins.map(({resource, attribute}) => this.#origin(resource, attribute ?? name))
    return union([origins.length > 0 ? {origins} : undefined, trace.members?.get(name), trace.elements])
  }

  #element(trace: MaybeTrace): MaybeTrace {
    if (!trace) return undefined
    const contents = contentsOf(trace)
    // With contents too, the value is a collection on some path, and that is the likelier meaning.
    if (!contents) for (const use of this.#wholeUsesIn(trace)) use.opaque = true
    const origins = trace.origins.filter((origin) => origin.attribute !== undefined)
    return union([origins.length > 0 ? {origins} : undefined, contents])
  }

  #wholeUsesIn(trace: MaybeTrace): WholeUse[] {
    return this.#wholeUsesAmong(originsIn(trace))
  }

  #wholeUsesAmong(origins: readonly Origin[]): WholeUse[] {
    return origins.filter(({attribute}) => attribute === undefined).map(({resource}) => this.wholeUseOf(resource))
  }

  #origin(resource: ResourceDeclaration, attribute: string | undefined): Origin {
    const known = this.#origins.get(resource) ?? new Map<string | undefined, Origin>()
    const origin = known.get(attribute) ?? {resource, attribute}
    this.#origins.set(resource, known.set(attribute, origin))
    return origin
  }

  #once(node: ModuleNode, key: Block | string, work: () => MaybeTrace): MaybeTrace {
    const known = this.#named.get(node) ?? new Map<Block | string, MaybeTrace>()
    this.#named.set(node, known)
    // Set first, so that a value which leads back to itself ends.
    if (!known.has(key)) known.set(key, undefined).set(key, work())
    return known.get(key)
  }
}

/** The elements at every depth of a list of lists. */
function flattened(list: MaybeTrace): MaybeTrace {
  const elements = list?.elements
  return elements && union([elements, flattened(elements)])
}

/** The attribute names in a type constraint, which a value must have to be accepted. */
function memberNames(type: Expression | undefined): string[] {
  if (!type) return []
  const own = type.kind === 'object' ? type.items.map(({key}) => textOf(key)) : []
  return [...own, ...childrenOf(type).flatMap(memberNames)]
}
