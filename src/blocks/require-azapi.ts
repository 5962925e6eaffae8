import {ModuleEdit} from '../config/module-edit.js'
import type {Module} from '../config/module-tree.js'
import {formatHcl} from '../hcl/format.js'
import {blocksOf} from '../hcl/syntax.js'
import type {FileEdit} from '../model/files/file-edit.js'

export const AZAPI_REQUIREMENT = 'azapi = { source = "Azure/azapi" }'

/**
 * What a root needs before it can hold an `azapi_resource`, which Terraform would otherwise look for under hashicorp/.
 * A module may have only one `required_providers` block, so where it has one, that is edited.
 */
export function requireAzapi(root: Module): {edits: FileEdit[]; blocks: string[]} {
  // A Terragrunt unit gets the requirement from its own configuration.
  if (root.requiredProviders.has('azapi') || root.unit) return {edits: [], blocks: []}
  const edit = new ModuleEdit(root)
  for (const settings of root.settings) {
    const [required] = blocksOf(settings.block, 'required_providers')
    if (!required) continue
    if (settings.file.syntax === 'native') edit.edit(settings).add(AZAPI_REQUIREMENT, required)
    return {edits: edit.fileEdits(), blocks: []}
  }
  return {edits: [], blocks: [formatHcl(`terraform {\nrequired_providers {\n${AZAPI_REQUIREMENT}\n}\n}`)]}
}
