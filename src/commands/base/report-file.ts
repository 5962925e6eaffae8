import {access, constants, writeFile} from 'node:fs/promises'
import {dirname} from 'node:path'

import {fileError} from '../../model/file-error.js'

const refuse = (path: string) => (error: unknown) => Promise.reject(fileError(error, 'write the report', path))

/** Called before the work, so that a wrong path does not cost a plan. */
export async function checkReportPath(path: string): Promise<void> {
  await access(dirname(path), constants.W_OK).catch(refuse(path))
}

export async function writeReport(path: string, text: string): Promise<void> {
  await writeFile(path, text).catch(refuse(path))
}
