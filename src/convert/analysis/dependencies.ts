import {isRepeated} from '../../config/meta-arguments.js'
import type {Module, ModuleNode, ResourceDeclaration} from '../../config/module-tree.js'
import {attributeOf, type Expression} from '../../hcl/syntax.js'
import {expressionsIn, stepName, type Traversal, traversalsIn} from '../../hcl/walk.js'
import {append} from '../../model/collections/multimap.js'
import {addressOf} from '../stays.js'

/** What must come after one resource. Its own block cannot refer to any of these. */
export interface Dependents {
  has(traversal: Traversal): boolean
  /** Records that the resource now refers to this, so that a later fold does not close a cycle through it. */
  follow(traversal: Traversal): void
}

/** Terraform's graph, as far as the code gives it. A vertex is a name within one module node. */
export class Dependencies {
  readonly #ids = new Map<ModuleNode, number>()
  readonly #nodes = new Map<Module, ModuleNode[]>()
  readonly #dependents = new Map<string, string[]>()

  constructor(nodes: readonly ModuleNode[]) {
    for (const node of nodes) this.#ids.set(node, this.#ids.size)
    for (const node of nodes) {
      append(this.#nodes, node.module, node)
      this.#addModule(node)
    }
  }

  dependentsOf(module: Module, resource: ResourceDeclaration): Dependents {
    const nodes = this.#nodes.get(module) ?? []
    const reached = nodes.map((node) => {
      const vertices = new Set([this.#vertex(node, addressOf(resource))])
      for (const vertex of vertices) for (const next of this.#dependents.get(vertex) ?? []) vertices.add(next)
      return vertices
    })
    return {
      has: (traversal) => nodes.some((node, at) => reached[at]?.has(this.#vertexOf(node, traversal))),
      follow: (traversal) => {
        for (const node of nodes) {
          append(this.#dependents, this.#vertexOf(node, traversal), this.#vertex(node, addressOf(resource)))
        }
      },
    }
  }

  #addModule(node: ModuleNode): void {
    const {module, caller} = node
    const add = (name: string, expressions: readonly Expression[], within = node): void => {
      const vertex = this.#vertex(node, name)
      for (const traversal of expressions.flatMap(traversalsIn)) {
        append(this.#dependents, this.#vertexOf(within, traversal), vertex)
      }
      if (!caller) return
      // Everything in a module waits for its call's own arguments, and the module as a whole waits for everything in it.
      if (name !== 'call') append(this.#dependents, this.#vertex(node, 'call'), vertex)
      append(this.#dependents, vertex, this.#vertex(caller.node, `module.${caller.call.name}`))
    }
    for (const [name, {block}] of module.resources) add(name, expressionsIn(block))
    for (const [name, {block}] of module.outputs) add(`output.${name}`, expressionsIn(block))
    for (const [name, {attribute}] of module.locals) add(`local.${name}`, [attribute.value])
    for (const [name, {block}] of module.calls) {
      if (!node.children.has(name)) add(`module.${name}`, expressionsIn(block))
    }
    if (!caller) return

    const given = (name: string): Expression[] => [attributeOf(caller.call.block, name)?.value ?? []].flat()
    add('call', ['count', 'depends_on', 'for_each'].flatMap(given), caller.node)
    for (const name of module.variables.keys()) add(`var.${name}`, given(name), caller.node)
    append(this.#dependents, this.#vertex(caller.node, 'call'), this.#vertex(node, 'call'))
  }

  #vertexOf(node: ModuleNode, {root, steps}: Traversal): string {
    const [first = '', second, third] = steps.slice(0, 3).map(stepName)
    const child = root === 'module' ? node.children.get(first) : undefined
    if (child?.caller) {
      const output = isRepeated(child.caller.call) ? third : second
      if (output !== undefined) return this.#vertex(child, `output.${output}`)
    }
    return this.#vertex(node, root === 'data' ? `data.${first}.${second}` : `${root}.${first}`)
  }

  #vertex(node: ModuleNode, name: string): string {
    return `${this.#ids.get(node)} ${name}`
  }
}
