import {cpSync, readdirSync, readFileSync, writeFileSync} from 'node:fs'
import {basename, dirname, join, relative} from 'node:path'

import {globSync} from 'tinyglobby'

/** A root or a module that somebody else wrote. */
export interface Subject {
  /** Its path in the collection. */
  readonly name: string
  /** In the private copy of the collection. */
  readonly dir: string
}

const LOCAL_SOURCE = /^\s*source\s*=\s*"(\.\.?\/[^"]*)"/gm

export const codeFilesUnder = (dir: string): string[] =>
  globSync('**/*.tf', {cwd: dir, absolute: true, ignore: ['**/.terraform/**']}).sort()

/** modtm is in no mirror that the tests can have, and its blocks hold nothing that is converted. */
function dropTelemetry(file: string): void {
  const text = readFileSync(file, 'utf8')
  if (!text.includes('modtm')) return
  const cut = text
    .replaceAll(/^(data|resource) "modtm_\w+" "\w+" \{\r?\n[\s\S]*?^\}\r?\n\s*/gm, '')
    .replaceAll(/^ +modtm = \{[^}]*\}\r?\n/gm, '')
    .replaceAll(/one\(data\.modtm_module_source\.\w+\)\.\w+/g, '""')
  writeFileSync(file, cut)
}

/** Copies a collection, and lists each folder of code that no other calls. A module's examples and tests are left out. */
export function copySubjects(collection: string, copy: string): Subject[] {
  const isExtra = (path: string): boolean =>
    path !== collection &&
    (basename(path).startsWith('.') ||
      (/^(examples|tests?)$/.test(basename(path)) && readdirSync(dirname(path)).some((name) => name.endsWith('.tf'))))
  cpSync(collection, copy, {recursive: true, filter: (path) => !isExtra(path)})
  const files = codeFilesUnder(copy)
  files.forEach(dropTelemetry)
  const called = new Set(
    files.flatMap((file) =>
      [...readFileSync(file, 'utf8').matchAll(LOCAL_SOURCE)].map(([, source = '']) => join(dirname(file), source, '.')),
    ),
  )
  return [...new Set(files.map(dirname))]
    .filter((dir) => !called.has(dir))
    .sort()
    .map((dir) => ({name: relative(copy, dir) || basename(collection), dir}))
}
