import type {ResourceEntry} from '../../catalog/entry.js'
import {fieldAt} from '../../catalog/schema.js'
import {Stays} from '../stays.js'
import {argumentOf, type AzapiBlock} from './azapi-block.js'
import type {Candidate} from './candidate.js'

/** For what goes through `sensitive_body` though azurerm does not mark it sensitive, such as an app's settings. */
export function checkSecrets(
  {entry, fields}: Candidate<ResourceEntry>,
  blocks: readonly Pick<AzapiBlock, 'arguments'>[],
  {allowsSecrets, ignored}: {readonly allowsSecrets: boolean; readonly ignored: readonly string[]},
): void {
  if (!blocks.some((block) => argumentOf(block, 'sensitive_body'))) return
  if (!allowsSecrets) {
    throw new Stays('secret', 'Azure takes some of its settings as secrets. Pass --secrets to convert it.')
  }
  const words = new Set(entry.secretBody?.split(/\W+/))
  const lost = ignored.find((path) => path !== 'name' && words.has(path) && !fieldAt(fields, path)?.sensitive)
  if (lost) {
    throw new Stays(
      'ignore-changes',
      `Its ignore_changes names ${lost}, which azapi cannot read back, and so would overwrite.`,
    )
  }
}
