import {
  homeOf,
  type Module,
  type ModuleNode,
  type ModuleTree,
  type ResourceDeclaration,
} from '../../config/module-tree.js'
import {joinedSources} from '../../config/unit.js'
import {attributeOf, type Block, type Expression} from '../../hcl/syntax.js'
import {expressionsIn, stepName, traversalsIn} from '../../hcl/walk.js'
import {groupBy} from '../../model/collections/multimap.js'
import {isWithin} from '../../model/files/is-within.js'
import {nameUnder} from '../term/module-scope.js'
import {Dependencies} from './dependencies.js'
import {Flow} from './flow.js'
import {nodesFrom, topOf} from './nodes.js'
import type {Origin} from './trace.js'

/** The trees that are converted together, with each folder as one module however many of them call it. */
export class Estate {
  /** Each after the modules that it calls. */
  readonly modules: readonly Module[]
  readonly #locationInputs = new Map<Module, Set<string>>()
  #flow: Flow | undefined
  #dependencies: Dependencies | undefined

  private constructor(
    readonly nodes: readonly ModuleNode[],
    private readonly byModule: ReadonlyMap<Module, readonly ModuleNode[]>,
    private readonly byDir: ReadonlyMap<string, Module>,
    /** Whether each tree is known to be a root, whatever its code shows. */
    readonly isOfRoots: boolean,
  ) {
    this.modules = [...byModule.keys()]
  }

  /** Any of `instead` takes the place of the trees' module in its folder. */
  static of(trees: readonly Pick<ModuleTree, 'root'>[], instead: readonly Module[] = [], isOfRoots = false): Estate {
    const joined = trees.some(({root}) => root.module.unit)
      ? joinedSources(trees.flatMap(({root}) => nodesFrom(root)).map(({module}) => module))
      : []
    const byDir = new Map([...joined, ...instead].map((module) => [module.dir, module]))
    const nodes: ModuleNode[] = []
    const share = (node: ModuleNode, caller: ModuleNode | undefined): ModuleNode => {
      const module = byDir.get(node.module.dir) ?? node.module
      byDir.set(module.dir, module)
      const call = caller?.module.calls.get(node.path.at(-1) ?? '')
      const children = new Map<string, ModuleNode>()
      const providers = node.providers ?? (joined.includes(module) ? node.module.providers : undefined)
      const shared = {path: node.path, module, children, providers, caller: caller && call && {node: caller, call}}
      for (const [name, child] of node.children) children.set(name, share(child, shared))
      nodes.push(shared)
      return shared
    }
    for (const tree of trees) share(tree.root, undefined)
    return new Estate(
      nodes,
      groupBy(nodes, ({module}) => module),
      byDir,
      isOfRoots,
    )
  }

  /** For trees that have a state. A root on azapi alone may have no provider block to tell it by. */
  static ofRoots(trees: readonly ModuleTree[]): Estate {
    return Estate.of(trees, [], true)
  }

  /** The same trees with some of their modules changed. */
  with(modules: readonly Module[]): Estate {
    return Estate.of(
      this.nodes.flatMap((root) => (root.path.length === 0 ? [{root}] : [])),
      modules,
      this.isOfRoots,
    )
  }

  get flow(): Flow {
    return (this.#flow ??= Flow.through(this.nodes))
  }

  get dependencies(): Dependencies {
    return (this.#dependencies ??= Dependencies.among(this.nodes))
  }

  moduleAt(dir: string): Module {
    const module = this.byDir.get(dir)
    if (!module) throw new Error(`${dir} is no module of the estate.`)
    return module
  }

  nodesOf(module: Module): readonly ModuleNode[] {
    return this.byModule.get(module) ?? []
  }

  /** Whether it lies outside the folder of a root that calls it, and so is not that root's own. */
  isShared(module: Module): boolean {
    return this.nodesOf(module).some((node) => !isWithin(homeOf(topOf(node).module), module.dir))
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
    if (expression.kind === 'literal') return []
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
