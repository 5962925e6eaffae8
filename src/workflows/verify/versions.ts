import {join} from 'node:path'

import type {ModuleTree} from '../../config/module-tree.js'
import {AzshiftError, type Diagnostic} from '../../model/diagnostic.js'
import type {FileEdit} from '../../model/files/file-edit.js'
import {meetsConstraint} from '../../model/version-constraint.js'
import type {Plan} from '../../plan/plan.js'
import {type Binary, MOVES_ACROSS_TYPES} from '../../terraform/binary.js'
import {LOCK_FILE, lockedVersions} from '../../terraform/lock-file.js'
import type {Root} from '../root/root.js'

/** The grades rest on what this version was seen to send, and moves fail on some before it. */
const OLDEST_AZAPI = '2.12'

/** Refuses a binary or a locked azapi that cannot do the job, before any time goes into a plan. */
export async function checkVersions(root: Root, pending: readonly FileEdit[]): Promise<Diagnostic[]> {
  const tree = await root.config(pending)
  const locked = lockedVersions(root.dir).azapi
  const constraints = tree.nodes.flatMap(({module}) => module.requiredProviders.get('azapi')?.version ?? [])
  const managesAzapi = tree.nodes.some(({module}) =>
    [...module.resources.values()].some(({type}) => type === 'azapi_resource'),
  )
  // A locked version that the code no longer allows is replaced in the copy.
  if (locked && managesAzapi && constraints.every((each) => meetsConstraint(locked, each))) {
    refuseOldAzapi(locked, join(root.dir, LOCK_FILE))
  }
  refuseOldBinary(await root.binary(), tree)
  if (!locked || meetsConstraint(locked, '< 3')) return []
  const message = `azapi ${locked} is newer than azshift knows. The grades follow what azapi 2 sends.`
  return [{severity: 'warning', code: 'azapi-untested', message}]
}

/** With no lock file, the version is known only once `init` has chosen it. */
export function checkPlannedVersions({run, changes}: Plan): void {
  const version = run?.providers.azapi
  if (version && changes.some(({address}) => address.type === 'azapi_resource')) refuseOldAzapi(version)
}

function refuseOldAzapi(version: string, file?: string): void {
  if (meetsConstraint(version, `>= ${OLDEST_AZAPI}`)) return
  throw new AzshiftError({
    code: 'azapi-too-old',
    message: `azapi ${version} is too old to move resources safely: ${OLDEST_AZAPI} is needed.`,
    remedy: `Allow ${OLDEST_AZAPI} in required_providers, and run terraform init -upgrade.`,
    place: file === undefined ? undefined : {file},
  })
}

function refuseOldBinary({product, version}: Binary, tree: ModuleTree): void {
  const needed = MOVES_ACROSS_TYPES[product]
  if (meetsConstraint(version, needed)) return
  const hasRemoved = meetsConstraint(version, '>= 1.7')
  const move = tree.nodes
    .flatMap(({module}) => module.moved)
    .find(({from, to}) => from.kind === 'resource' && to.kind === 'resource' && from.resource.type !== to.resource.type)
  if (hasRemoved && !move) return
  const upgrade = `Use ${product} ${needed.replace('>= ', '')} or later`
  throw new AzshiftError({
    code: 'terraform-too-old',
    message: `${product} ${version} cannot move a resource from azurerm to azapi.`,
    remedy: hasRemoved ? `${upgrade}, or run azshift generate --strategy import.` : `${upgrade}.`,
    place: move?.place,
  })
}
