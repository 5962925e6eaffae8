import {readdir, readFile, stat} from 'node:fs/promises'
import {dirname, join} from 'node:path'

import {parseHcl} from '../hcl/parse.js'
import {hclFromJson} from '../hcl/parse-json.js'
import type {HclFile} from '../hcl/syntax.js'
import {AzshiftError} from '../model/diagnostic.js'
import {decodeText} from '../model/files/decode-text.js'
import {failedTo} from '../model/files/file-error.js'
import {isCodeFile, tofuName} from '../model/files/file-names.js'
import {parseJsonDocument} from '../model/json/json-document.js'

/** Files to read as if they were on disk, by absolute path. Undefined stands for a deleted file. */
export type Overlay = ReadonlyMap<string, string | undefined>

/** Enough for the generated blocks of 100,000 instances. */
const MAX_MEBIBYTES = 64

/** A folder's Terraform files in name order. As in OpenTofu, `x.tofu` takes the place of `x.tf`. */
export async function readModuleFiles(dir: string, overlay: Overlay): Promise<HclFile[]> {
  const paths = new Set((await listFiles(dir)).map((name) => join(dir, name)))
  for (const [path, text] of overlay) {
    if (text === undefined) paths.delete(path)
    else if (dirname(path) === dir) paths.add(path)
  }
  const shadowed = (path: string): boolean => tofuName(path) !== path && paths.has(tofuName(path))
  const wanted = [...paths].filter((path) => isCodeFile(path) && !shadowed(path)).sort()

  const files: HclFile[] = []
  const faults: AzshiftError[] = []
  for (const path of wanted) {
    try {
      files.push(parseFile(path, overlay.get(path) ?? (await readText(path))))
    } catch (error) {
      if (!(error instanceof AzshiftError)) throw error
      faults.push(error)
    }
  }
  if (faults.length > 0) throw new AzshiftError(faults.flatMap((fault) => fault.diagnostics))
  return files
}

async function listFiles(dir: string): Promise<string[]> {
  const entries = await readdir(dir, {withFileTypes: true}).catch(failedTo('read the folder', dir))
  return entries.filter((entry) => !entry.isDirectory()).map((entry) => entry.name)
}

async function readText(path: string): Promise<string> {
  if ((await stat(path).catch(failedTo('read the file', path))).size > MAX_MEBIBYTES * 1024 * 1024) {
    const message = `This file is over the limit of ${MAX_MEBIBYTES} MiB.`
    throw new AzshiftError({code: 'too-large', message, remedy: 'Split it into smaller files.', place: {file: path}})
  }
  return decodeText(await readFile(path).catch(failedTo('read the file', path)))
}

export function parseFile(path: string, text: string): HclFile {
  if (!path.endsWith('.json')) return parseHcl(path, text)
  const kind = {noun: 'configuration file', remedy: 'Correct its JSON.'}
  return hclFromJson(path, text, parseJsonDocument(Buffer.from(text), path, kind))
}
