import {mkdtempSync, realpathSync, rmSync} from 'node:fs'
import {tmpdir} from 'node:os'
import {join} from 'node:path'

import {type Files, writeFiles} from './folder.js'

/** A temporary folder of files, for tests that need no emulator. */
export async function withFolder<Result>(files: Files, work: (dir: string) => Promise<Result>): Promise<Result> {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'azshift-test-')))
  try {
    writeFiles(dir, files)
    return await work(dir)
  } finally {
    rmSync(dir, {force: true, recursive: true})
  }
}

/** The diagnostics of work that must be refused. */
export async function refusalOf(work: Promise<unknown>) {
  const error = await work.then(
    () => undefined,
    (thrown) => thrown,
  )
  if (!error?.diagnostics) throw error ?? new Error('It was not refused.')
  return error.diagnostics
}
