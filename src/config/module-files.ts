import {readdir, readFile, stat} from 'node:fs/promises'
import {basename, dirname, join} from 'node:path'

import {parseHcl} from '../hcl/parse.js'
import {hclFromJson} from '../hcl/parse-json.js'
import type {HclFile} from '../hcl/syntax.js'
import {decodeText} from '../model/decode-text.js'
import {AzshiftError} from '../model/diagnostic.js'
import {parseJsonDocument} from '../model/json-document.js'

/** Files to read as if they were on disk, by absolute path. Undefined stands for a deleted file. */
export type Overlay = ReadonlyMap<string, string | undefined>

/** Enough for the generated blocks of 100,000 instances. */
const MAX_MEBIBYTES = 64

const CONFIGURATION = /^[^.#].*\.(tf|tofu)(\.json)?$/

export function isOverrideFile(path: string): boolean {
  return /(^|_)override\.(tf|tofu)(\.json)?$/.test(basename(path))
}

/** The file that OpenTofu would read in place of a `.tf` or `.tf.json` file. */
export function tofuName(path: string): string {
  return path.replace(/\.tf(?=(\.json)?$)/, '.tofu')
}

/** A folder's Terraform files in name order. As in OpenTofu, `x.tofu` takes the place of `x.tf`. */
export async function readModuleFiles(dir: string, overlay: Overlay): Promise<HclFile[]> {
  const paths = new Set((await listFiles(dir)).map((name) => join(dir, name)))
  for (const [path, text] of overlay) {
    if (text === undefined) paths.delete(path)
    else if (dirname(path) === dir) paths.add(path)
  }
  const shadowed = (path: string): boolean => tofuName(path) !== path && paths.has(tofuName(path))
  const wanted = [...paths].filter((path) => CONFIGURATION.test(basename(path)) && !shadowed(path)).sort()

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
  const entries = await readdir(dir, {withFileTypes: true}).catch(unreadable(dir))
  return entries.filter((entry) => !entry.isDirectory()).map((entry) => entry.name)
}

async function readText(path: string): Promise<string> {
  if ((await stat(path).catch(unreadable(path))).size > MAX_MEBIBYTES * 1024 * 1024) {
    const message = `This file is over the limit of ${MAX_MEBIBYTES} MiB.`
    throw new AzshiftError({code: 'too-large', message, remedy: 'Split it into smaller files.', place: {file: path}})
  }
  return decodeText(await readFile(path).catch(unreadable(path)))
}

function parseFile(path: string, text: string): HclFile {
  if (!path.endsWith('.json')) return parseHcl(path, text)
  const kind = {noun: 'configuration file', remedy: 'Correct its JSON.'}
  return hclFromJson(path, text, parseJsonDocument(Buffer.from(text), path, kind))
}

export function unreadable(path: string): (cause: NodeJS.ErrnoException) => never {
  return (cause) => {
    const message = cause.code === 'ENOENT' ? `${path} does not exist.` : `${path} cannot be read (${cause.code}).`
    throw new AzshiftError({code: 'unreadable', message, remedy: 'Check the path and its permissions.'}, {cause})
  }
}
