import {join} from 'node:path'

import type {FileEdit} from '../../model/files/file-edit.js'
import {textIfAny} from '../../model/files/text-if-any.js'
import {ACCEPT_FILE, type AcceptEntry, type ReviewItem} from '../../verify/accept/acceptance.js'
import {withEntries} from '../../verify/accept/file.js'
import {askText} from './prompts.js'

/** Asks for a reason, and gives the entries that accept the items, with the edit that keeps them. */
export async function acceptItems(
  dir: string,
  items: readonly ReviewItem[],
): Promise<{entries: AcceptEntry[]; edit: FileEdit}> {
  const reason = await askText('Why is it accepted?', '', (text) => {
    if (text === '') throw new Error('Give a reason. Reports show it.')
  })
  const entries = items.map((item) => ({...item, reason}))
  const path = join(dir, ACCEPT_FILE)
  const before = textIfAny(path)
  return {entries, edit: {path, before, after: withEntries(before ?? '', path, entries)}}
}
