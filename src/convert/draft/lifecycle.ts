import {lifecycleArgument} from '../../config/meta-arguments.js'
import {printExpression} from '../../hcl/print.js'
import type {Expression} from '../../hcl/syntax.js'
import {asTraversal, childrenOf, stepName} from '../../hcl/walk.js'
import {unquoted} from '../analysis/reads.js'
import {blockName} from '../mapping/arguments.js'
import type {StayReason} from '../stays.js'
import {unwrapped} from '../term/build.js'
import type {Candidate} from './candidate.js'

/** A resource's `ignore_changes`, split by what becomes of each entry. */
export interface IgnoredChanges {
  readonly all: boolean
  /** Dotted azurerm paths, to be followed into the body. */
  readonly arguments: readonly string[]
  /** Entries that mean the same on azapi, as they were written. */
  readonly carried: readonly Expression[]
}

export function ignoredChangesOf(candidate: Candidate, carriesIdentity: boolean): IgnoredChanges | StayReason {
  const list = lifecycleArgument(candidate.resource.block, 'ignore_changes')
  const entries = list && unwrapped(list).kind === 'tuple' ? childrenOf(unwrapped(list)).map(unquoted) : []
  const isCarried = (entry: Expression): boolean => {
    const {root = '', steps = []} = asTraversal(entry) ?? {}
    return root === 'timeouts' || (root === 'tags' && steps.length > 0) || (root === 'identity' && carriesIdentity)
  }
  const paths: string[] = []
  for (const entry of entries.filter((one) => !isCarried(one))) {
    const path = argumentPath(entry, candidate)
    if (path === undefined) {
      const reason = `Its ignore_changes names ${printExpression(entry)}, which has no path of its own in the body.`
      return {code: 'ignore-changes', reason}
    }
    paths.push(path)
  }
  return {all: list !== undefined && list.kind !== 'tuple', arguments: paths, carried: entries.filter(isCarried)}
}

function argumentPath(entry: Expression, {resource, entry: rules, fields}: Candidate): string | undefined {
  const {root, steps} = asTraversal(entry) ?? {}
  if (root === undefined || !steps) return undefined
  let path = rules.renamed?.[root] ?? root
  let field = fields.get(path)
  let blocks = resource.block.blocks
  for (const step of steps) {
    const name = stepName(step)
    const current = path.split('.').at(-1)
    const instances = blocks.filter((block) => blockName(block) === current)
    if (!field?.fields) return undefined
    // An index is dropped, which is right only if there is no other element that it would then cover.
    if (name === undefined && !field.single && (instances.length > 1 || instances[0]?.type === 'dynamic')) {
      return undefined
    }
    if (name === undefined) continue
    path = `${path}.${name}`
    field = field.fields.get(name)
    blocks = instances.flatMap((block) => block.blocks)
  }
  return path
}
