import {AZAPI_REQUIREMENT} from '../../blocks/require-azapi.js'
import type {Module} from '../../config/module-tree.js'
import type {Diagnostic} from '../../model/diagnostic.js'
import type {Import} from '../../model/statements.js'
import type {RootOptions} from '../root/options.js'
import {backendOf} from '../root/settings.js'

/** OpenTofu looks up an import's provider in the root, even when its target is in a module. */
export function unknownToRoot(root: Module, imports: readonly Pick<Import, 'to'>[]): Diagnostic[] {
  if (
    root.requiredProviders.has('azapi') ||
    !imports.some(({to}) => to.type === 'azapi_resource' && to.module.length > 0)
  ) {
    return []
  }
  const message = 'The root does not require azapi, so OpenTofu cannot run its imports. Terraform can.'
  return [
    {severity: 'note', code: 'azapi-not-required', message, remedy: `Add to required_providers: ${AZAPI_REQUIREMENT}`},
  ]
}

/** Imports are tied to a state by its workspace's name. These are the signs that the name may not single it out. */
export function guardDoubts(root: Module, options: RootOptions, workspace: string): Diagnostic[] {
  const doubt = (message: string, remedy: string): Diagnostic[] => [
    {
      severity: 'warning',
      code: 'workspace-unsure',
      message: `The imports run in workspace ${workspace}, ${message}`,
      remedy,
    },
  ]
  const inPath = /terraform\.tfstate\.d[/\\]([^/\\]+)[/\\]/.exec(options.state ?? '')?.[1]
  if (inPath !== undefined && inPath !== workspace) {
    return doubt(`but the state seems to be that of ${inPath}.`, `If so, run again with --workspace ${inPath}.`)
  }
  const backend = backendOf(root)?.type
  if (workspace === 'default' && (backend === 'cloud' || backend === 'remote')) {
    return doubt(
      'which is seldom its name in HCP Terraform.',
      'Run again with --workspace and the name that it has there.',
    )
  }
  if (options.backendConfig === undefined || options.backendConfig.length === 0) return []
  const remedy = 'Apply them and delete azshift.imports.tf before you plan this root with another.'
  return doubt('under any backend configuration.', remedy)
}
