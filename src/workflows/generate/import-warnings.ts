import {AZAPI_REQUIREMENT} from '../../blocks/require-azapi.js'
import type {Module} from '../../config/module-tree.js'
import type {Diagnostic} from '../../model/diagnostic.js'
import type {Import} from '../../model/statements.js'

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
