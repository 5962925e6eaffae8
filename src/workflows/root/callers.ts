import {existsSync, realpathSync} from 'node:fs'
import {homedir, tmpdir} from 'node:os'
import {dirname, join, resolve, sep} from 'node:path'

import {textIfAny} from '../../model/files/text-if-any.js'

const SOURCE = /\bsource"?\s*[=:]\s*"(\.\.?(?=[/"])|\$\{[^}]*\})([^"]*)"/g
const COMMENT = /\/\*[^]*?\*\/|^\s*(?:#|\/\/).*/gm

/** Outside a repository, nothing says where the project ends. */
const MOST_LEVELS = 3

/** A file of the same project that calls the folder as a module, in Terraform or in Terragrunt. */
export async function callerOf(folder: string): Promise<string | undefined> {
  const dir = realpathSync.native(folder)
  const {glob} = await import('tinyglobby')
  const files = await glob('**/*.{tf,tofu,tf.json,tofu.json,hcl}', {
    cwd: projectOf(dir),
    absolute: true,
    followSymbolicLinks: false,
    ignore: ['**/node_modules/**', '**/*.{tf,tofu}test.hcl'],
  })
  return files.sort().find((file) => resolve(dirname(file)) !== dir && calls(file, dir))
}

function projectOf(dir: string): string {
  const line = [dir]
  for (let at = dir; dirname(at) !== at; at = dirname(at)) line.push(dirname(at))
  const shared = [tmpdir(), homedir()].flatMap((path) => (existsSync(path) ? realpathSync.native(path) : []))
  const own = line.slice(
    0,
    Math.max(
      1,
      line.findIndex((at) => shared.includes(at) || dirname(at) === at),
    ),
  )
  return own.find((at) => existsSync(join(at, '.git'))) ?? own.slice(0, MOST_LEVELS + 1).at(-1) ?? dir
}

function calls(file: string, dir: string): boolean {
  const sources = [...(textIfAny(file) ?? '').replaceAll(COMMENT, '').matchAll(SOURCE)]
  return sources.some(([, start = '', rest = '']) => {
    if (start.startsWith('.') || start.includes('get_terragrunt_dir')) {
      const path = resolve(dirname(file), start.startsWith('.') ? start + rest : `.${rest}`)
      return existsSync(path) && realpathSync.native(path) === dir
    }
    // Only Terragrunt knows where such a path starts.
    const steps = rest.split('/').filter((step) => !/^\.{0,2}$/.test(step))
    return steps.length > 0 && dir.endsWith(sep + steps.join(sep))
  })
}
