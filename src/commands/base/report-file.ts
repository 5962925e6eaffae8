import {access, constants, stat, writeFile} from 'node:fs/promises'
import {dirname} from 'node:path'

import {AzshiftError} from '../../model/diagnostic.js'
import {failedTo} from '../../model/files/file-error.js'
import {isCodeFile, isVariableFile} from '../../model/files/file-names.js'

/** Called before the work, so that a wrong path costs no plan, and fails no run whose edits are written already. */
export async function checkReportPath(path: string): Promise<void> {
  const refuse = (message: string): never => {
    throw new AzshiftError({code: 'file-access', message, remedy: 'Name another file.', place: {file: path}})
  }
  if (isCodeFile(path) || isVariableFile(path) || path.endsWith('.tfstate')) {
    refuse('Terraform reads a file of this name, so the report cannot go there.')
  }
  const existing = await stat(path).catch(() => undefined)
  if (existing?.isDirectory()) refuse('Cannot write the report: it is a folder.')
  // The slash makes a file in the folder's place fail too.
  await access(existing ? path : `${dirname(path)}/`, constants.W_OK).catch(failedTo('write the report', path))
}

export async function writeReport(path: string, text: string): Promise<void> {
  await writeFile(path, text).catch(failedTo('write the report', path))
}
