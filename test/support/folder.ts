import {mkdirSync, readdirSync, readFileSync, writeFileSync} from 'node:fs'
import {dirname, join} from 'node:path'

/** Text by relative path. */
export type Files = Readonly<Record<string, string>>

export function writeFiles(dir: string, files: Files): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), {recursive: true})
    writeFileSync(join(dir, path), text)
  }
}

function pathsUnder(dir: string, prefix: string): string[] {
  return readdirSync(join(dir, prefix), {withFileTypes: true}).flatMap((entry) => {
    if (entry.name === '.terraform') return []
    return entry.isDirectory() ? pathsUnder(dir, `${prefix}${entry.name}/`) : [`${prefix}${entry.name}`]
  })
}

/** Every file under a folder, sorted, but for what `init` installed. */
export function readFiles(dir: string): Files {
  const paths = pathsUnder(dir, '').sort()
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(dir, path), 'utf8')]))
}
