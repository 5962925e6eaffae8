import {azapiType} from '../../catalog/ids/azapi-types.js'
import type {Module} from '../../config/module-tree.js'
import {stringArgument} from '../../hcl/syntax.js'
import type {ArmId} from '../../model/arm-id.js'
import type {FileEdit} from '../../model/files/file-edit.js'
import {newArgument, newBlock} from '../draft/block.js'
import {moduleDraft, withAppended} from '../draft/draft.js'
import {providerBlocks} from '../module/providers.js'
import {withTwins} from '../passes/providers.js'
import {withRequirements} from '../passes/requirements.js'
import {printEdits} from '../print/module.js'
import {literal, reference} from '../term/build.js'
import {ModuleScope} from '../term/module-scope.js'

export const PROBE_LABEL = 'azshift_live_'

export interface Probe {
  readonly armId: ArmId
  /** Of the azurerm configuration that manages it. */
  readonly alias: string | undefined
}

/** The edits, for a private copy of the root, that make azapi read these resources. */
export function probeEdits(root: Module, probes: readonly Probe[]): FileEdit[] {
  const configured = withRequirements(withTwins(moduleDraft(root), new ModuleScope(root)), undefined)
  const aliases = new Set(providerBlocks(root, 'azurerm').map(({block}) => stringArgument(block, 'alias')))
  const imports = probes.map(({armId, alias}, at) => {
    const version = azapiType(armId.type)?.stableVersion
    return newBlock(
      ['import'],
      [
        newArgument(
          'provider',
          alias !== undefined && aliases.has(alias) ? reference('azapi', alias) : reference('azapi'),
        ),
        newArgument('to', reference('azapi_resource', `${PROBE_LABEL}${at}`)),
        newArgument('id', literal(version ? `${armId.text}?api-version=${version}` : armId.text)),
      ],
    )
  })
  return printEdits(withAppended(configured, 'azshift.live.tf', ...imports))
}
