import {sortedBy} from '../collections/ordering.js'

/** One file's change, held in memory until all of a run's edits are written together. */
export interface FileEdit {
  /** Absolute. */
  readonly path: string
  /** The decoded text that the edit was computed from; undefined for a new file. */
  readonly before: string | undefined
  /** Undefined deletes the file. */
  readonly after: string | undefined
}

/** Edits made one on top of another, as one edit per file. Files that end as they began drop out. */
export function combineEdits(...rounds: readonly (readonly FileEdit[])[]): FileEdit[] {
  const byPath = new Map<string, FileEdit>()
  for (const edit of rounds.flat()) {
    byPath.set(edit.path, {...(byPath.get(edit.path) ?? edit), after: edit.after})
  }
  return sortedBy(byPath.values(), ({path}) => path).filter(({before, after}) => before !== after)
}
