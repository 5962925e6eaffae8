import {entryOf} from '../../catalog/entries.js'
import {isFold, type ResourceEntry} from '../../catalog/entry.js'
import {ModuleEdit} from '../../config/module-edit.js'
import {isRewritable, type Module, type ModuleTree, type ResourceDeclaration} from '../../config/module-tree.js'
import {printAssignment} from '../../hcl/print.js'
import {attributeOf, stringArgument} from '../../hcl/syntax.js'
import {armKey, splitVersionedType} from '../../model/arm-id.js'
import type {FileEdit} from '../../model/files/file-edit.js'
import {Estate} from '../analysis/estate.js'
import type {MissingGuard} from '../outcome.js'
import {ReplacementGuard} from '../passes/guards/replacement.js'
import {addressOf} from '../stays.js'
import {fromJson} from '../term/build.js'

// azurerm replaced a resource when a fixed property changed, and waited out races between siblings. A guard restores
// one of these. It sends nothing to Azure, but it shows in a plan, which is why it comes after the move.

export interface Guarded {
  /** The resources that gained a guard. */
  readonly added: readonly string[]
  readonly missing: readonly MissingGuard[]
  readonly edits: readonly FileEdit[]
}

/** Guards each azapi resource that came from azurerm, in the modules that `mayEdit` allows. */
export function addGuards(trees: readonly ModuleTree[], mayEdit: (module: Module) => boolean = () => true): Guarded {
  const estate = new Estate(trees)
  const formerEntries = entriesByArmType(estate)
  const added: string[] = []
  const missing: MissingGuard[] = []
  const edits: FileEdit[] = []
  for (const module of estate.modules.filter((one) => !one.downloaded && mayEdit(one))) {
    const edit = new ModuleEdit(module)
    for (const resource of module.resources.values()) {
      const entry = isEditableAzapi(resource)
        ? formerEntries.get(armTypeKey(stringArgument(resource.block, 'type')))
        : undefined
      if (!entry) continue
      const address = estate.addressIn(module, addressOf(resource))
      addRetry(resource, entry, edit)
      const unguarded = new ReplacementGuard(resource, module, estate).add(entry, edit)
      if (edit.edit(resource).isChanged) added.push(address)
      if (unguarded.length > 0) {
        missing.push({
          address,
          message: `A change of ${unguarded.join(' or ')} does not replace it, as that value can be unknown in a plan.`,
        })
      }
    }
    edits.push(...edit.fileEdits())
  }
  return {added, missing, edits}
}

const armTypeKey = (versioned = ''): string => armKey(splitVersionedType(versioned).type)

function isEditableAzapi(resource: ResourceDeclaration): boolean {
  return resource.mode === 'managed' && resource.type === 'azapi_resource' && isRewritable(resource)
}

/** The azurerm types that the tree's `moved` and `removed` blocks say it has left. */
function entriesByArmType({modules}: Estate): Map<string, ResourceEntry> {
  const entries = modules
    .flatMap(({moved, removed}) => [...moved, ...removed])
    .flatMap(({from}) => (from.kind === 'resource' ? (entryOf(from.resource.type) ?? []) : []))
  return new Map(entries.flatMap((entry) => (isFold(entry) ? [] : [[armTypeKey(entry.type), entry] as const])))
}

function addRetry(resource: ResourceDeclaration, {retryOn}: ResourceEntry, edit: ModuleEdit): void {
  const {block} = resource
  if (!retryOn?.length || attributeOf(block, 'retry')) return
  const last = block.attributes.findLast(({name}) => name !== 'depends_on')
  edit.edit(resource).add(`\n${printAssignment('retry', fromJson({error_message_regex: retryOn}))}`, block, last)
}
