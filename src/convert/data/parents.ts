import type {ResourceDeclaration} from '../../config/module-tree.js'
import {blockIdOf} from '../../config/module-tree.js'
import type {Expression} from '../../hcl/syntax.js'
import {asTraversal, stepName} from '../../hcl/walk.js'
import {mayBePutOff} from '../analysis/deferral.js'
import {nameReadBy, readsName} from '../analysis/reads.js'
import {armIdExpression, groupIdExpression} from '../draft/arm-id-expression.js'
import {addressOfTarget} from '../draft/azapi-block.js'
import {argumentOf} from '../draft/block.js'
import {providerAliasOf} from '../draft/candidate.js'
import {blocksIn, type ModuleDraft, resourceOf} from '../draft/draft.js'
import type {Parents} from '../mapping/functions.js'
import type {ModuleRun} from '../run.js'
import {attribute, reference, unwrapped} from '../term/build.js'
import {nameUnder} from '../term/module-scope.js'
import {FILLED_TEXT, shaped} from '../term/shape.js'

/**
 * Finds the parent ids of a module's data blocks. Unlike a resource's, they never look behind a local: a data source that
 * comes to name a resource is put off by each edit of it. And they need no new input, since whatever puts off the
 * `azapi_client_config` put off the old block too.
 */
export class DataParents {
  /** By address, the blocks that are a resource group and whose `id` is known whenever a read by their `name` was. */
  readonly #groups = new Map<string, ResourceDeclaration>()
  readonly #takesGroupId: boolean

  constructor(
    draft: ModuleDraft,
    private readonly run: ModuleRun,
  ) {
    const {module, estate, interfaces} = run
    const isGroup = ({type}: ResourceDeclaration): boolean => type === 'azurerm_resource_group'
    for (const group of [...module.resources.values()].filter(isGroup)) {
      const isPrompt = group.mode === 'managed' || !mayBePutOff(group, estate)
      if (isPrompt) this.#groups.set(blockIdOf(group), group)
    }
    for (const one of draft.replacements) {
      const {target} = one.conversion
      if (target && isGroup(resourceOf(one))) this.#groups.set(addressOfTarget(target), resourceOf(one))
    }
    const input = `var.${interfaces.of(module).names.group}`
    this.#takesGroupId = blocksIn(draft).some((block) => readsName(block, input))
  }

  of(data: ResourceDeclaration): Parents {
    const alias = providerAliasOf(data)
    // Such a block is read after its group is made, and its arguments are known before.
    const waits = argumentOf(data.block, 'depends_on') !== undefined
    const subscription = (): Expression => attribute(this.run.parents.client(alias), 'subscription_id')
    return {
      group: (name) =>
        this.groupInput(name, data) ??
        (waits ? undefined : this.#idOfGroup(name, alias)) ??
        groupIdExpression(subscription(), name),
      groupAround: (id) => id,
      named: (armType, name, parent) => armIdExpression(parent(), armType, name),
    }
  }

  /** The input that has the group's id, if this is the one with its name, which the module's resources no longer read. */
  groupInput(name: Expression, data: ResourceDeclaration): Expression | undefined {
    const {groupName, names, isFixed} = this.run.interfaces.of(this.run.module)
    const isReplaced = this.#takesGroupId && !isFixed && groupName !== undefined && nameUnder('var', name) === groupName
    return isReplaced && providerAliasOf(data) === undefined
      ? shaped(reference('var', names.group), FILLED_TEXT)
      : undefined
  }

  #idOfGroup(name: Expression, alias: string | undefined): Expression | undefined {
    const node = unwrapped(name)
    const read = asTraversal(node)
    const group = read && stepName(read.steps.at(-1)) === 'name' ? this.#groups.get(nameReadBy(read)) : undefined
    const isPlain = node.kind === 'attribute' && read?.steps.every((step) => stepName(step) !== 'tags')
    return group && isPlain && providerAliasOf(group) === alias
      ? shaped(attribute(node.target, 'id'), FILLED_TEXT)
      : undefined
  }
}
