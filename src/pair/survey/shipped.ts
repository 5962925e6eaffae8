import {type Declaration, declarationAt, type ModuleTree, nodeAt} from '../../config/module-tree.js'
import {printExpression} from '../../hcl/print.js'
import {attributeOf} from '../../hcl/syntax.js'
import {
  formatAddress,
  formatModuleAddress,
  parseAddress,
  type ResourceAddress,
  withoutKeys,
} from '../../model/address.js'
import type {Move} from '../../model/statements.js'
import {isAside} from './aside.js'
import {canBeOvertaken, type Hop, MoveIndex} from './move-index.js'

export interface ShippedRemoval {
  readonly destroy: boolean
  /** A block in the root is the user's own decision. */
  readonly inRoot: boolean
}

/** The `moved`, `removed` and `import` blocks that the code has already, other than those that azshift generated. */
export class Shipped {
  readonly moves: MoveIndex
  readonly #removals = new Map<string, ShippedRemoval>()
  readonly #imports = new Set<string>()

  constructor(
    private readonly tree: ModuleTree,
    isGenerated: (declaration: Declaration) => boolean,
  ) {
    const written = <Kind extends Declaration>(all: readonly Kind[]) => all.filter((one) => !isGenerated(one))
    this.moves = new MoveIndex(
      tree.nodes.flatMap(({path, module}) =>
        written(module.moved).map(({from, to, place}) => ({path, from, to, place})),
      ),
    )
    for (const {path, module} of tree.nodes) {
      const prefix = path.map((name) => `module.${name}.`).join('')
      for (const {from, destroy} of written(module.removed)) {
        const text = from.kind === 'module' ? formatModuleAddress(from.module) : formatAddress(from.resource)
        this.#removals.set(prefix + text, {destroy, inRoot: path.length === 0})
      }
    }
    for (const {block} of written(tree.root.module.imports)) {
      const to = attributeOf(block, 'to')
      const text = to ? printExpression(to.value) : ''
      // A key that is an expression leaves only the resource block to go by.
      const exact = parseAddress(text)
      const address = exact ?? parseAddress(text.replaceAll(/\[(?:[^[\]]|\[[^\]]*\])*\]/g, ''))
      if (address) this.#imports.add(`${exact ? '' : '*'}${formatAddress(address)}`)
    }
  }

  removalOf(address: ResourceAddress): ShippedRemoval | undefined {
    if (this.#removals.size === 0) return undefined
    const block = withoutKeys(address)
    const modules = block.module.map((_, at) => formatModuleAddress(block.module.slice(0, at + 1)))
    return [formatAddress(block), ...modules].map((text) => this.#removals.get(text)).find(Boolean)
  }

  importsTo(address: ResourceAddress): boolean {
    if (this.#imports.size === 0) return false
    return this.#imports.has(formatAddress(address)) || this.#imports.has(`*${formatAddress(withoutKeys(address))}`)
  }

  /**
   * The hop that no plan survives. Terraform converts an object to another type only where the new block is declared,
   * so after this one an azurerm object stands at an azapi address.
   */
  unplannableHop(hops: readonly Hop[]): Hop | undefined {
    return hops.find(
      ({from, to}) => from.type.startsWith('azurerm_') && to.type === 'azapi_resource' && this.#lacksBlock(to),
    )
  }

  /** Whether Terraform would refuse a generated block beside the code's own, as ambiguous or as a cycle. */
  clashesWith({from, to}: Move): boolean {
    const [leaving] = this.moves.follow(from).via
    const arriving = this.moves.hopTo(to)?.rule
    return (
      (leaving !== undefined && !(isAside(to) && canBeOvertaken(leaving))) ||
      (arriving !== undefined && !(isAside(from) && canBeOvertaken(arriving)))
    )
  }

  /** Nothing is known of a module that was not read. */
  #lacksBlock(address: ResourceAddress): boolean {
    const isRead = address.module.every(({name}, depth) => {
      const caller = nodeAt(this.tree, address.module.slice(0, depth))
      return !caller?.module.calls.has(name) || caller.children.has(name)
    })
    return isRead && !this.hasBlock(address)
  }

  /** Whether the resource block is in the code, with or without instances. A `removed` block fails while it is. */
  hasBlock(address: ResourceAddress): boolean {
    return declarationAt(this.tree, address) !== undefined
  }
}
