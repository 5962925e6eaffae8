import type {FileEdit} from '../model/files/file-edit.js'
import type {Delivered} from '../workflows/deliver.js'
import {shortPath} from './diagnostics.js'
import {counted, printable} from './terminal.js'

const MOST_FILES = 30

type Result = Partial<Delivered> & {readonly edits: readonly FileEdit[]}

/** The files that a run changed, or would change, and its commit. Empty if there are none. */
export function deliveryText({delivery, commit, edits}: Result): string {
  const isDone = delivery === 'written' || delivery === 'committed'
  const [wrote, deleted] = isDone ? ['Wrote', 'Deleted'] : ['Would write', 'Would delete']
  const lines = edits
    .slice(0, MOST_FILES)
    .map(({path, after}) => `${after === undefined ? deleted : wrote} ${shortPath(path)}`)
  if (edits.length > MOST_FILES) lines.push(`and ${counted(edits.length - MOST_FILES, 'more file')}`)
  if (commit) lines.push(commitText(commit))
  return printable(lines.join('\n'))
}

export function commitText({id, branch}: NonNullable<Delivered['commit']>): string {
  return `Committed ${id.slice(0, 7)} on the new branch ${branch}. Nothing was pushed.`
}
