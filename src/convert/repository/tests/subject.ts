import type {Module, ModuleNode, ResourceDeclaration} from '../../../config/module-tree.js'
import type {Block} from '../../../hcl/syntax.js'
import {nodesFrom} from '../../analysis/nodes.js'
import {addressOfTarget} from '../../draft/azapi-block.js'
import {addressOfBlock} from '../../draft/block.js'
import {type ModuleDraft, type Replacement, resourceOf} from '../../draft/draft.js'

/** A module that the runs of a test file plan or apply. */
export interface TestSubject {
  /** As it will be. */
  readonly node: ModuleNode
  /** Undefined if this run leaves its folder alone. */
  readonly draft: ModuleDraft | undefined
  /** In it and in the modules below it. */
  readonly successors: readonly Successor[]
}

/** What has taken the place of one azurerm block. */
export interface Successor {
  /** The calls that lead to it from the subject. */
  readonly calls: readonly string[]
  readonly former: ResourceDeclaration
  readonly draft: ModuleDraft
  /** As it will be. */
  readonly module: Module
  /** Undefined for a data source. */
  readonly replacement?: Replacement
  /** Undefined for a fold. */
  readonly own: Block | undefined
  /** Each block of azapi's that stands for it. */
  readonly blocks: readonly Block[]
}

export function subjectAt(node: ModuleNode, drafts: ReadonlyMap<string, ModuleDraft>): TestSubject {
  const successors = nodesFrom(node).flatMap(({module, path}) => {
    const draft = drafts.get(module.dir)
    return draft ? successorsIn(draft, module, path.slice(node.path.length)) : []
  })
  return {node, draft: drafts.get(node.module.dir), successors}
}

function successorsIn(draft: ModuleDraft, module: Module, calls: readonly string[]): Successor[] {
  const printed = (blocks: readonly Block[]): Block[] =>
    blocks.flatMap((block) =>
      block.labels[0]?.startsWith('azapi_') ? (module.resources.get(addressOfBlock(block))?.block ?? []) : [],
    )
  const resources = draft.replacements.map((replacement): Successor => {
    const {target} = replacement.conversion
    const own = target && module.resources.get(addressOfTarget(target))?.block
    return {
      calls,
      former: resourceOf(replacement),
      draft,
      module,
      replacement,
      own,
      blocks: printed(replacement.blocks),
    }
  })
  const dataSources = draft.dataSources.converted.map(({resource, target}): Successor => {
    const own = module.resources.get(addressOfTarget(target))?.block
    const beside = draft.others.find(({written}) => written === resource.block)?.blocks ?? []
    return {calls, former: resource, draft, module, own, blocks: [...new Set([own ?? [], printed(beside)].flat())]}
  })
  return [...resources, ...dataSources]
}
