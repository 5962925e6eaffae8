import {azapiType} from '../../catalog/ids/azapi-types.js'
import {ModuleEdit} from '../../config/module-edit.js'
import type {Module} from '../../config/module-tree.js'
import {stringArgument} from '../../hcl/syntax.js'
import type {ArmId} from '../../model/arm-id.js'
import type {FileEdit} from '../../model/files/file-edit.js'
import {quoteHcl} from '../../model/text/hcl-string.js'
import {mirrorProviders, providerBlocks} from '../module/providers.js'
import {addRequirements} from '../module/requirements.js'

export const PROBE_LABEL = 'azshift_live_'

export interface Probe {
  readonly armId: ArmId
  /** Of the azurerm configuration that manages it. */
  readonly alias: string | undefined
}

/** The edits, for a private copy of the root, that make azapi read these resources. */
export function probeEdits(root: Module, probes: readonly Probe[]): FileEdit[] {
  const edit = new ModuleEdit(root)
  addRequirements(root, edit, undefined)
  mirrorProviders(root, edit, (value) => value, [])
  const aliases = new Set(providerBlocks(root, 'azurerm').map(({block}) => stringArgument(block, 'alias')))
  for (const [at, {armId, alias}] of probes.entries()) {
    const version = azapiType(armId.type)?.stableVersion
    const lines = [
      `provider = ${alias !== undefined && aliases.has(alias) ? `azapi.${alias}` : 'azapi'}`,
      `to = azapi_resource.${PROBE_LABEL}${at}`,
      `id = ${quoteHcl(version ? `${armId.text}?api-version=${version}` : armId.text)}`,
    ]
    edit.addTo('azshift.live.tf', `import {\n${lines.join('\n')}\n}`)
  }
  return edit.fileEdits()
}
