import type {Module, ModuleNode, ModuleTree, ResourceDeclaration} from '../../config/module-tree.js'
import {attributeOf, type Block, type Expression} from '../../hcl/syntax.js'
import {expressionsIn, stepName, traversalsIn} from '../../hcl/walk.js'
import {append} from '../../model/collections/multimap.js'
import {nameUnder} from '../term/module-scope.js'
import {Dependencies} from './dependencies.js'
import {Flow} from './flow.js'
import type {Origin} from './trace.js'

/** The trees that are converted together, with each folder as one module however many of them call it. */
export class Estate {
  /** Each after the modules that it calls. */
  readonly modules: readonly Module[]
  readonly nodes: readonly ModuleNode[]
  readonly flow: Flow
  readonly #nodesOf = new Map<Module, ModuleNode[]>()
  readonly #locationInputs = new Map<Module, Set<string>>()
  #dependencies: Dependencies | undefined

  constructor(trees: readonly ModuleTree[]) {
    const byDir = new Map<string, Module>()
    const nodes: ModuleNode[] = []
    const share = (node: ModuleNode, caller: ModuleNode | undefined): ModuleNode => {
      const module = byDir.get(node.module.dir) ?? node.module
      byDir.set(module.dir, module)
      const call = caller?.module.calls.get(node.path.at(-1) ?? '')
      const children = new Map<string, ModuleNode>()
      const shared = {path: node.path, module, children, caller: caller && call && {node: caller, call}}
      for (const [name, child] of node.children) children.set(name, share(child, shared))
      nodes.push(shared)
      append(this.#nodesOf, module, shared)
      return shared
    }
    for (const tree of trees) share(tree.root, undefined)
    this.nodes = nodes
    this.modules = [...this.#nodesOf.keys()]
    this.flow = new Flow(nodes)
  }

  /** Built on demand: only an estate with associations needs it. */
  get dependencies(): Dependencies {
    return (this.#dependencies ??= new Dependencies(this.nodes))
  }

  nodesOf(module: Module): readonly ModuleNode[] {
    return this.#nodesOf.get(module) ?? []
  }

  /** A block's address, with no keys. A module with several callers goes by the first. */
  addressIn(module: Module, name: string): string {
    return [...(this.nodesOf(module)[0]?.path ?? []).map((call) => `module.${call}`), name].join('.')
  }

  calleeOf(module: Module, callName: string): Module | undefined {
    return this.nodesOf(module).flatMap((node) => node.children.get(callName)?.module ?? [])[0]
  }

  /** Where an expression's value may come from, wherever the module is used. */
  originsOf(module: Module, block: Block, expression: Expression): Origin[] {
    return [...new Set(this.nodesOf(module).flatMap((node) => this.flow.originsOf(node, block, expression)))]
  }

  originsOfArgument(module: Module, {block}: ResourceDeclaration, name: string): Origin[] {
    const value = attributeOf(block, name)?.value
    return value ? this.originsOf(module, block, value) : []
  }

  /** Whether an argument only ever becomes a resource's location, where both providers take any spelling. */
  isLocation(module: Module, block: Block, name: string): boolean {
    if (block.type !== 'module') return name === 'location' && /^az(api|urerm)_/.test(block.labels[0] ?? '')
    const callee = this.calleeOf(module, block.labels[0] ?? '')
    return callee !== undefined && this.#locationInputsOf(callee).has(name)
  }

  #locationInputsOf(module: Module): Set<string> {
    const known = this.#locationInputs.get(module)
    if (known) return known
    const inputs = new Set(module.variables.keys())
    for (const block of module.files.flatMap((file) => file.blocks)) {
      const others = block.attributes.filter(
        ({name, value}) => !(nameUnder('var', value) && this.isLocation(module, block, name)),
      )
      for (const {root, steps} of expressionsIn({...block, attributes: others}).flatMap(traversalsIn)) {
        if (root === 'var') inputs.delete(stepName(steps[0]) ?? '')
      }
    }
    this.#locationInputs.set(module, inputs)
    return inputs
  }
}
