// Puts the binaries and providers that this machine lacks into the cache. A failure is reported, not thrown: the
// caller decides what can still be done.
import {spawnSync} from 'node:child_process'
import {existsSync, mkdirSync, writeFileSync} from 'node:fs'
import {basename, join} from 'node:path'

import {BINARIES, CONDA_PREFIX, findBinary, findProvider, PROVIDERS, REGISTRY_DOWNLOADS} from './find.js'

const ACTIONLINT = {conda: 'actionlint', version: '1.7.12'}
const env = {...process.env, CHECKPOINT_DISABLE: '1'}

function isUsable(name) {
  const path = findBinary(name)
  const version = path && /v(\d+\.\d+)/.exec(spawnSync(path, ['--version'], {encoding: 'utf8', env}).stdout ?? '')?.[1]
  return Boolean(version) && version.localeCompare(BINARIES[name].oldest, 'en', {numeric: true}) >= 0
}

const LAST_LINES = 20

function attempt(command, args, cwd) {
  const options = {cwd, encoding: 'utf8', env, maxBuffer: Infinity, timeout: 20 * 60_000}
  const {status, signal, stdout, stderr, error} = spawnSync(command, args, options)
  if (status === 0) return true
  const ending =
    error?.message ?? `${basename(command)} ${signal ? `was ended by ${signal}` : `exited with ${status}`}.`
  const printed = (stderr?.trim() || stdout?.trim() || 'It printed nothing.').split('\n').slice(-LAST_LINES)
  console.error([`That failed: ${ending}`, ...printed].join('\n  '))
  return false
}

function installFromConda(packages) {
  const prefixOf = ({prefix}) => prefix ?? CONDA_PREFIX
  const install = (prefix) =>
    installInto(
      prefix,
      packages.filter((one) => prefixOf(one) === prefix),
    )
  return [...new Set(packages.map(prefixOf))].map(install).every(Boolean)
}

function installInto(prefix, packages) {
  const specs = packages.map(({conda, version}) => `${conda}=${version}`)
  const micromamba = findBinary('micromamba')
  if (!micromamba) {
    console.error(`Cannot install ${specs.join(', ')}: micromamba is not on PATH.`)
    return false
  }
  console.error(`Installing ${specs.join(', ')} from conda-forge into ${prefix}`)
  const verb = existsSync(join(prefix, 'conda-meta')) ? 'install' : 'create'
  const channel = ['--override-channels', '--channel', 'conda-forge']
  const alone = prefix === CONDA_PREFIX ? [] : ['--no-deps']
  // No --quiet, under which micromamba keeps its errors to itself too.
  return attempt(micromamba, [verb, '--yes', '--prefix', prefix, ...alone, ...channel, ...specs])
}

/** Through `init`, so that the user's own CLI configuration and network mirror apply. */
function installFromRegistry(names) {
  const binary = findBinary('terraform') ?? findBinary('tofu')
  if (!binary) return
  console.error(`Installing ${names.join(', ')} with ${binary} init into ${REGISTRY_DOWNLOADS}`)
  const required = names.map((name) => [name, {source: PROVIDERS[name].source, version: PROVIDERS[name].version}])
  const configuration = {terraform: {required_providers: Object.fromEntries(required)}}
  mkdirSync(REGISTRY_DOWNLOADS, {recursive: true})
  writeFileSync(join(REGISTRY_DOWNLOADS, 'main.tf.json'), JSON.stringify(configuration))
  attempt(binary, ['init', '-no-color', '-input=false', '-upgrade'], REGISTRY_DOWNLOADS)
}

function mayAskRegistry() {
  return process.env.AZSHIFT_TEST_REGISTRY === '1' && !process.env.CI && !process.env.AZSHIFT_TEST_MIRROR
}

/** @param {{binaries: string[], providers: string[]}} needs */
export function installMissing({binaries, providers}) {
  const absent = () => providers.filter((name) => !findProvider(name))
  const packages = [
    ...binaries.filter((name) => !isUsable(name)).map((name) => BINARIES[name]),
    ...absent().map((name) => PROVIDERS[name]),
  ].filter(({conda}) => conda)
  if (packages.length > 0) installFromConda(packages)
  if (mayAskRegistry() && absent().length > 0) installFromRegistry(absent())
}

/** All that CI needs, at the pinned versions, whatever is on PATH. */
export function installPinned() {
  return installFromConda([...Object.values(BINARIES), ...Object.values(PROVIDERS), ACTIONLINT].filter((p) => p.conda))
}
