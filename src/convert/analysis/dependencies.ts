import {isRepeated} from '../../config/meta-arguments.js'
import {blockIdOf, type Module, type ModuleNode, type ResourceDeclaration} from '../../config/module-tree.js'
import {stepName, type Traversal, traversalsIn} from '../../hcl/walk.js'
import {append} from '../../model/collections/multimap.js'
import {readsOf} from './reads.js'

/** What must come after one resource. Its own block cannot refer to any of these. */
export interface Dependents {
  readonly resource: ResourceDeclaration
  has(traversal: Traversal): boolean
  /** Records that the resource now refers to this, so that a later fold does not close a cycle through it. */
  follow(traversal: Traversal): void
}

/** Terraform's graph, as far as the code gives it. A vertex is a name within one module node. */
export class Dependencies {
  readonly #ids = new Map<ModuleNode, number>()
  readonly #nodes = new Map<Module, ModuleNode[]>()
  readonly #dependents = new Map<string, string[]>()
  readonly #followed = new Map<string, string[]>()
  #unordered: ReadonlySet<string> | undefined

  static among(nodes: readonly ModuleNode[]): Dependencies {
    const graph = new Dependencies()
    for (const node of nodes) graph.#ids.set(node, graph.#ids.size)
    for (const node of nodes) {
      append(graph.#nodes, node.module, node)
      graph.#addModule(node)
    }
    return graph
  }

  /** In the code as it stands: what `follow` records comes later. */
  isOnCycle(module: Module, name: string): boolean {
    const unordered = (this.#unordered ??= unorderedIn(this.#dependents))
    return (this.#nodes.get(module) ?? []).some((node) => {
      const vertex = this.#vertex(node, name)
      return unordered.has(vertex) && reachedFrom(this.#dependents.get(vertex) ?? [], [this.#dependents]).has(vertex)
    })
  }

  dependentsOf(module: Module, resource: ResourceDeclaration): Dependents {
    const nodes = this.#nodes.get(module) ?? []
    const graphs = [this.#dependents, this.#followed]
    const reached = nodes.map((node) => reachedFrom([this.#vertex(node, blockIdOf(resource))], graphs))
    return {
      resource,
      has: (traversal) => nodes.some((node, at) => reached[at]?.has(this.#vertexOf(node, traversal))),
      follow: (traversal) => {
        for (const node of nodes) {
          append(this.#followed, this.#vertexOf(node, traversal), this.#vertex(node, blockIdOf(resource)))
        }
      },
    }
  }

  #addModule(node: ModuleNode): void {
    const {module, caller} = node
    const add = (name: string, reads: readonly Traversal[], within = node): void => {
      const vertex = this.#vertex(node, name)
      for (const traversal of reads) {
        append(this.#dependents, this.#vertexOf(within, traversal), vertex)
      }
      if (!caller) return
      // Everything in a module waits for its call's own arguments, and the module as a whole waits for everything in it.
      if (name !== 'call') append(this.#dependents, this.#vertex(node, 'call'), vertex)
      append(this.#dependents, vertex, this.#vertex(caller.node, `module.${caller.call.name}`))
    }
    for (const [name, {block}] of module.resources) add(name, readsOf(block))
    for (const [name, {block}] of module.outputs) add(`output.${name}`, readsOf(block))
    for (const [name, {attribute}] of module.locals) add(`local.${name}`, traversalsIn(attribute.value))
    for (const [name, {block}] of module.calls) {
      if (!node.children.has(name)) add(`module.${name}`, readsOf(block))
    }
    if (!caller) return

    const {block} = caller.call
    const given = (...names: string[]): readonly Traversal[] =>
      readsOf({...block, attributes: block.attributes.filter(({name}) => names.includes(name))})
    add('call', given('count', 'depends_on', 'for_each'), caller.node)
    for (const name of module.variables.keys()) add(`var.${name}`, given(name), caller.node)
    append(this.#dependents, this.#vertex(caller.node, 'call'), this.#vertex(node, 'call'))
  }

  #vertexOf(node: ModuleNode, {root, steps}: Traversal): string {
    const [first = '', second, third] = steps.slice(0, 3).map(stepName)
    const child = root === 'module' ? node.children.get(first) : undefined
    if (child?.caller) {
      // Under a key that is not a literal, Terraform waits for the whole module.
      const isComputed = steps[1]?.kind === 'index' && steps[1].key.kind !== 'literal'
      const output = isRepeated(child.caller.call) ? third : second
      if (output !== undefined && !isComputed) return this.#vertex(child, `output.${output}`)
    }
    return this.#vertex(node, root === 'data' ? `data.${first}.${second}` : `${root}.${first}`)
  }

  #vertex(node: ModuleNode, name: string): string {
    return `${this.#ids.get(node)} ${name}`
  }
}

type Edges = ReadonlyMap<string, readonly string[]>

function reachedFrom(starts: readonly string[], graphs: readonly Edges[]): Set<string> {
  const reached = new Set(starts)
  for (const vertex of reached) for (const next of graphs.flatMap((edges) => edges.get(vertex) ?? [])) reached.add(next)
  return reached
}

/** What a topological sort leaves over: the vertices on a cycle, and those behind one. */
function unorderedIn(edges: Edges): Set<string> {
  const waits = new Map<string, number>()
  for (const vertex of [...edges.values()].flat()) waits.set(vertex, (waits.get(vertex) ?? 0) + 1)
  const ready = [...edges.keys()].filter((vertex) => !waits.has(vertex))
  for (const vertex of ready) {
    for (const next of edges.get(vertex) ?? []) {
      waits.set(next, (waits.get(next) ?? 0) - 1)
      if (waits.get(next) === 0) ready.push(next)
    }
  }
  return new Set([...waits].flatMap(([vertex, count]) => (count > 0 ? [vertex] : [])))
}
