import {existsSync} from 'node:fs'
import {join} from 'node:path'

import {AzshiftError} from '../../model/diagnostic.js'
import {decodeText} from '../../model/files/decode-text.js'
import {readDocument} from '../../model/json/json-document.js'
import {ACCEPT_FILE, ACCEPTABLE_FINDINGS, type Acceptance} from '../../verify/accept/acceptance.js'

export interface AcceptSettings {
  /** Codes of findings, and entries beside those of the root's `azshift.accept.yaml`. */
  readonly accept?: readonly Acceptance[]
}

export interface Acceptances {
  readonly all: readonly Acceptance[]
  /** Whether the root has a file that more entries can be pasted into. */
  readonly hasFile: boolean
}

/** Those that were given, and those in the root's file. */
export async function readAcceptances(dir: string, {accept = []}: AcceptSettings): Promise<Acceptances> {
  const given = await Promise.all(accept.map(checked))
  const path = join(dir, ACCEPT_FILE)
  if (!existsSync(path)) {
    refuseNearName(path.replace(/yaml$/, 'yml'))
    return {all: given, hasFile: false}
  }
  const {parseAcceptFile} = await import('../../verify/accept/file.js')
  const bytes = await readDocument(path, {noun: 'acceptance file', remedy: 'Check the file.'})
  const entries = parseAcceptFile(decodeText(bytes), path)
  return {all: [...given, ...(entries ?? [])], hasFile: entries !== undefined}
}

async function checked(acceptance: Acceptance): Promise<Acceptance> {
  if (typeof acceptance !== 'string') return (await import('../../verify/accept/file.js')).checkEntry(acceptance)
  if (ACCEPTABLE_FINDINGS.includes(acceptance)) return acceptance
  const message = `${acceptance} cannot be accepted by its code.`
  throw new AzshiftError({code: 'acceptance-invalid', message, remedy: `These can: ${ACCEPTABLE_FINDINGS.join(', ')}.`})
}

function refuseNearName(file: string): void {
  if (!existsSync(file)) return
  const message = 'azshift does not read acceptances under this name.'
  throw new AzshiftError({code: 'acceptance-invalid', message, remedy: `Rename it ${ACCEPT_FILE}.`, place: {file}})
}
