// Where the real binaries and providers are. Only Node's own modules, since this runs before `npm ci`.
import {accessSync, constants, existsSync, readdirSync, statSync} from 'node:fs'
import {homedir} from 'node:os'
import {delimiter, join, resolve} from 'node:path'

export const CACHE = resolve(
  process.env.AZSHIFT_TEST_CACHE || join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'azshift-tests'),
)
export const CONDA_PREFIX = join(CACHE, 'conda')
/** Its own, since conda-forge's terragrunt would bring in a Terraform of its choice. */
export const TERRAGRUNT_PREFIX = join(CACHE, 'terragrunt')
export const REGISTRY_DOWNLOADS = join(CACHE, 'registry')
export const REGISTRY_HOSTS = ['registry.terraform.io', 'registry.opentofu.org']
export const PLATFORM = `${process.platform}_${process.arch === 'x64' ? 'amd64' : process.arch}`

export const BINARIES = {
  terraform: {conda: 'terraform', version: '1.15.5', oldest: '1.11'},
  tofu: {conda: 'opentofu', version: '1.11.5', oldest: '1.11'},
  terragrunt: {conda: 'terragrunt', version: '1.0.6', oldest: '1.0', prefix: TERRAGRUNT_PREFIX},
}

export const PINNED_AZURERM = '4.74.0'

/** conda-forge has no build of azapi, nor of the releases of azurerm that AZSHIFT_TEST_AZURERM can name. */
export const PROVIDERS = {
  azurerm: process.env.AZSHIFT_TEST_AZURERM
    ? {source: 'hashicorp/azurerm', version: process.env.AZSHIFT_TEST_AZURERM}
    : {source: 'hashicorp/azurerm', version: PINNED_AZURERM, conda: 'terraform-provider-azurerm'},
  random: {source: 'hashicorp/random', version: '3.9.0', conda: 'terraform-provider-random'},
  time: {source: 'hashicorp/time', version: '0.14.0', conda: 'terraform-provider-time'},
  azapi: {source: 'azure/azapi', version: '2.12.0'},
}

function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK)
    return statSync(path).isFile()
  } catch {
    return false
  }
}

export const TOOL_FOLDERS = [CONDA_PREFIX, TERRAGRUNT_PREFIX].map((prefix) => join(prefix, 'bin'))

/** The cache comes first, since it holds a binary only if the one on PATH would not do. */
export function searchPath() {
  return [...TOOL_FOLDERS, ...(process.env.PATH ?? '').split(delimiter).filter(Boolean)]
}

/** @returns {string | undefined} */
export function findBinary(name) {
  return searchPath()
    .map((dir) => resolve(dir, name))
    .find(isExecutable)
}

function mirrors() {
  const named = process.env.AZSHIFT_TEST_MIRROR || join(REGISTRY_DOWNLOADS, '.terraform/providers')
  return [...named.split(delimiter).map((dir) => resolve(dir)), join(CONDA_PREFIX, 'plugins')]
}

/** In a filesystem mirror a package is a folder, or a zip. */
function packagesIn(dir, name, series) {
  if (!existsSync(dir)) return []
  const zip = new RegExp(`^terraform-provider-${name}_(.+)_${PLATFORM}\\.zip$`)
  return readdirSync(dir).flatMap((entry) => {
    const zipped = zip.exec(entry)?.[1]
    const within = zipped ? entry : join(entry, PLATFORM)
    return (zipped ?? entry).startsWith(series) && existsSync(join(dir, within)) ? [{dir, within}] : []
  })
}

/**
 * The provider's package, at any patch of the pinned version.
 * @returns {{path: string, inMirror: string} | undefined} `inMirror` is its path below a registry host's folder.
 */
export function findProvider(name, version = PROVIDERS[name].version) {
  const {source} = PROVIDERS[name]
  const [found] = mirrors()
    .flatMap((mirror) => REGISTRY_HOSTS.map((host) => join(mirror, host, source)))
    .flatMap((dir) => packagesIn(dir, name, version.replace(/\d+$/, '')))
  return found && {path: join(found.dir, found.within), inMirror: join(source, found.within)}
}
