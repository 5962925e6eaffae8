import type {ResourceEntry} from '../../catalog/entry.js'
import {fieldAt} from '../../catalog/schema.js'
import type {Block} from '../../hcl/syntax.js'
import type {StayReason} from '../stays.js'
import {argumentOf} from './block.js'
import type {Candidate} from './candidate.js'

/** For what goes through `sensitive_body` though azurerm does not mark it sensitive, such as an app's settings. */
export function secretsObstacle(
  {entry, fields}: Candidate<ResourceEntry>,
  blocks: readonly Block[],
  {allowsSecrets, ignored}: {readonly allowsSecrets: boolean; readonly ignored: readonly string[]},
): StayReason | undefined {
  if (!blocks.some((block) => argumentOf(block, 'sensitive_body'))) return undefined
  if (!allowsSecrets) {
    return {code: 'secret', reason: 'Azure takes some of its settings as secrets. Pass --secrets to convert it.'}
  }
  const words = new Set(entry.secretBody?.split(/\W+/))
  const lost = ignored.find((path) => path !== 'name' && words.has(path) && !fieldAt(fields, path)?.sensitive)
  if (!lost) return undefined
  return {
    code: 'ignore-changes',
    reason: `Its ignore_changes names ${lost}, which azapi cannot read back, and so would overwrite.`,
  }
}
