import {join} from 'node:path'

import type {Module} from '../../config/module-tree.js'
import {armKey, parseArmId, splitVersionedType} from '../../model/arm-id.js'
import {sortedBy} from '../../model/collections/ordering.js'
import type {Diagnostic} from '../../model/diagnostic.js'
import type {FileEdit} from '../../model/files/file-edit.js'
import type {JsonObject} from '../../model/json/json.js'
import {textAt} from '../../model/json/json-path.js'
import {quoteHcl} from '../../model/text/hcl-string.js'
import type {Plan, ResourceChange} from '../../plan/plan.js'
import type {StateInstance} from '../../state/state.js'
import {Code} from './code.js'
import {isAzapiResource, isTakenOver, managedChanges} from './evidence.js'
import {targetOf} from './owners.js'
import {hasUntypedParts} from './untyped-parts.js'

// azapi reads a whole live body only on a move or an import. To see what any other write would change, the second
// plan imports its target under a spare name. That plan is never applied.

const PREFIX = 'azshift_probe'
const MOST_PROBES = 1000

/** The resource that an instance writes to, now or at its next edit, if the plan does not show its whole live body. */
export function unseenTarget(change: ResourceChange): string | undefined {
  const {action, address, before, after} = change
  if (address.type === 'azapi_update_resource') return after && action !== 'no-op' ? targetOf(change) : undefined
  const stays = action === 'update' || action === 'no-op'
  const isSeen = isTakenOver(change) && (change.imported || !hasUntypedParts(before))
  return stays && isAzapiResource(change) && !isSeen ? textAt(before, 'id') : undefined
}

interface Probe {
  readonly target: string | undefined
  readonly type: string | undefined
  /** The key of a provider configuration. */
  readonly provider: string | undefined
}

/** Files for the private copy only. */
export function probeFiles(plan: Plan, root: Module): FileEdit[] {
  const code = new Code(plan, undefined, 'default')
  const idleLast = sortedBy(managedChanges(plan), ({action}) => String(action === 'no-op'))
  const targets = new Map(idleLast.map((change) => [unseenTarget(change), change]))
  const probes = [...targets].slice(0, MOST_PROBES).map(([target, {address, after}]) => {
    return {target, type: textAt(after, 'type'), provider: textAt(code.blockOf(address), 'provider_config_key')}
  })
  return filesOf(probes, root)
}

/** What `probeFiles` will give if the plan keeps each `azapi_resource` of the state, and has no other target. */
export function likelyProbeFiles(instances: readonly StateInstance[], root: Module): FileEdit[] {
  const probes = instances
    .filter(
      ({address, status}) => address.mode === 'managed' && address.type === 'azapi_resource' && status === 'current',
    )
    .map(({attributes, provider: {alias}}) => {
      return {target: textAt(attributes, 'id'), type: textAt(attributes, 'type'), provider: alias && `azapi.${alias}`}
    })
  return filesOf([...new Map(probes.map((probe) => [probe.target, probe])).values()].slice(0, MOST_PROBES), root)
}

/** The same probes give the same text, in whatever order they come. */
function filesOf(probes: readonly Probe[], root: Module): FileEdit[] {
  const targeted = probes.filter(({target}) => target !== undefined)
  const blocks = sortedBy(targeted, ({target = ''}) => target).flatMap(({target = '', type, provider: key}, at) => {
    const id = parseArmId(target)
    if (!id || type === undefined) return []
    const provider = /^azapi\.[\w-]+$/.exec(key ?? '')?.[0]
    return `import {
  to = azapi_resource.${PREFIX}_${at}
  id = ${quoteHcl(`${id.text}?api-version=${splitVersionedType(type).apiVersion}`)}
}
resource "azapi_resource" "${PREFIX}_${at}" {
  provider                  = ${provider ?? 'azapi'}
  type                      = ${quoteHcl(type)}
  name                      = ${quoteHcl(id.name)}
  parent_id                 = ${quoteHcl(id.parentId)}
  schema_validation_enabled = false
  lifecycle {
    ignore_changes = all
  }
}
`
  })
  if (blocks.length === 0) return []
  const file = (name: string, after: string): FileEdit => ({path: join(root.dir, name), before: undefined, after})
  const requirement = 'terraform {\n  required_providers {\n    azapi = { source = "Azure/azapi" }\n  }\n}\n'
  const override = root.requiredProviders.has('azapi') ? [] : [file(`${PREFIX}_override.tf`, requirement)]
  return [file(`${PREFIX}.tf`, blocks.join('')), ...override]
}

/** Live attributes by ARM id. */
export function probedResources(second: Plan | undefined): Map<string, JsonObject> {
  const probes = (second?.changes ?? []).filter(({address}) => address.name.startsWith(PREFIX))
  return new Map(probes.flatMap(({before}) => (before ? [[armKey(textAt(before, 'id') ?? ''), before]] : [])))
}

/** A probe fails when its target does not exist yet, which says nothing against the user's code. */
export function isProbeError({code, address, message, place}: Diagnostic): boolean {
  // azapi names no address for that, but the user's own imports have passed the first plan.
  return code === 'import-missing' || [address, message, place?.file].some((text) => text?.includes(PREFIX))
}
