// What `npm test` and `npm run demo` do first, so that each works on a fresh clone.
import {spawnSync} from 'node:child_process'
import {existsSync, readFileSync} from 'node:fs'
import {join} from 'node:path'
import {fileURLToPath} from 'node:url'

import {installMissing} from './tools/install.js'

const PROJECT = fileURLToPath(new URL('..', import.meta.url))

/** Runs a command in the project, and exits as it did if it fails. */
export function run(command, args, {env, stdio = 'inherit'} = {}) {
  const {status, error} = spawnSync(command, args, {cwd: PROJECT, env: {...process.env, ...env}, stdio})
  if (error) console.error(`Cannot run ${command}: ${error.message}`)
  if (status !== 0) process.exit(status ?? 1)
}

/** On Windows `npm` is a batch file, which Node starts only through a shell. */
function runNpm(args, options) {
  const script = process.env.npm_execpath
  if (script?.endsWith('npm-cli.js')) run(process.execPath, [script, ...args], options)
  else run('npm', args, options)
}

function readJson(...path) {
  const file = join(PROJECT, ...path)
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined
}

function hasLockedPackages() {
  const locked = Object.entries(readJson('package-lock.json').packages)
  return locked.every(([dir, {optional, version}]) => optional || readJson(dir, 'package.json')?.version === version)
}

/** @param {{binaries: string[], providers: string[]}} needs */
export function prepare(needs) {
  const toStderr = {stdio: ['ignore', 2, 2]}
  if (!hasLockedPackages()) runNpm(['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'], toStderr)
  console.error('Building azshift')
  run(process.execPath, ['scripts/build.js'], toStderr)
  installMissing(needs)
}
