import {ModuleEdit} from '../../../config/module-edit.js'
import {type Declaration, isRewritable, type Module} from '../../../config/module-tree.js'
import type {Block} from '../../../hcl/syntax.js'
import type {FileEdit} from '../../../model/files/file-edit.js'
import {armTypeOf, armTypeOfAzurerm} from '../../analysis/arm-types.js'
import {argumentOf, newArgument, newBlock} from '../../draft/block.js'
import {attributeReference} from '../../draft/candidate.js'
import {printBlock} from '../../print/block.js'
import {attribute, freshName, literal, NULL, sameText} from '../../term/build.js'

/** A test's setup gives out the name of the group that it makes, where the module under test now takes the id. */
export class GroupOutputs {
  readonly #added = new Map<Module, Map<Declaration, Block>>()

  /** The output with the id of the group whose name this output gives. It is added if there is none. */
  idBeside(module: Module, output: string): string | undefined {
    const named = module.outputs.get(output)
    const value = argumentOf(named?.block, 'value')
    const found = value && attributeReference(value, module, 'name')
    const isGroup = found && armTypeOf(found.resource.block) === armTypeOfAzurerm('azurerm_resource_group')
    if (!named || !isGroup || value?.kind !== 'attribute') return undefined
    const id = attribute(value.target, 'id')
    const [given] = [...module.outputs].find(([, {block}]) => sameText(argumentOf(block, 'value') ?? NULL, id)) ?? []
    if (given !== undefined || !isRewritable(named)) return given

    const name = freshName(`${output.replace(/_?name$/, '') || 'resource_group'}_id`, (one) => module.outputs.has(one))
    const described = argumentOf(named.block, 'description')
      ? [newArgument('description', literal('The id of the resource group.'))]
      : []
    const added = this.#added.get(module) ?? new Map<Declaration, Block>()
    this.#added.set(module, added.set(named, newBlock(['output', name], [...described, newArgument('value', id)])))
    return name
  }

  edits(): FileEdit[] {
    return [...this.#added].flatMap(([module, added]) => {
      const edit = new ModuleEdit(module)
      for (const [named, block] of added) edit.addAfter(named, printBlock(block))
      return edit.fileEdits()
    })
  }
}
