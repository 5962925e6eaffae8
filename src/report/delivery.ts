import type {FileEdit} from '../model/files/file-edit.js'
import type {Deed} from '../model/run/deeds.js'
import type {Delivered} from '../workflows/deliver.js'
import {shortPath} from './diagnostics.js'
import {counted, indented, printable} from './terminal.js'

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

function deedText(deed: Deed): string {
  if (deed.kind === 'committed') return commitText(deed)
  const verbs = {wrote: 'Wrote', deleted: 'Deleted', undid: 'Undid the edits of an earlier run that was stopped, in'}
  return `${verbs[deed.kind]} ${shortPath(deed.path)}`
}

/** For a run that a signal ends after it has changed something. */
export function stoppedText(deeds: readonly Deed[]): string {
  const files = deeds.filter(({kind}) => kind !== 'committed')
  const lines = [
    ...files.slice(0, MOST_FILES).map(deedText),
    ...(files.length > MOST_FILES ? [`and ${counted(files.length - MOST_FILES, 'more file')}`] : []),
    ...deeds.filter(({kind}) => kind === 'committed').map(deedText),
  ]
  return [
    'Stopped, but this was done first, and stands:',
    indented(printable(lines.join('\n'))),
    'No file is half edited. Run azshift verify before you apply.',
  ].join('\n')
}

export function commitText({id, branch}: NonNullable<Delivered['commit']>): string {
  return `Committed ${id.slice(0, 7)} on the new branch ${branch}. Nothing was pushed.`
}
