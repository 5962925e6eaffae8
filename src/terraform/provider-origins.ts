import {existsSync} from 'node:fs'
import {homedir} from 'node:os'
import {join, resolve} from 'node:path'

import {textIfAny} from '../model/files/text-if-any.js'
import type {Binary} from './binary.js'
import {extraArgs, optionValues} from './cli-args.js'
import {pluginDirs} from './data-dir.js'
import type {Environment} from './process.js'

export interface OriginSettings {
  readonly product: Binary['product']
  readonly env: Environment
  readonly rootDir: string
  readonly dataDir: string
}

const METHOD = /\b(direct|filesystem_mirror|network_mirror|oci_mirror)\s*\{((?:"[^"]*"|[^}"])*)\}/g
const COMMENT = /("[^"\n]*")|\/\*[^]*?\*\/|(?:#|\/\/).*/g

/**
 * Where `init` would look for a provider, each as the arguments that send `providers lock` there. That command ignores
 * the CLI configuration, and by itself would go to a registry that the team has ruled out.
 */
export function originsOf(source: string, settings: OriginSettings): string[][] {
  const {env, rootDir, dataDir} = settings
  const inFolder = (dir: string): string[] => [`-fs-mirror=${resolve(rootDir, dir)}`]
  const plugins = [...optionValues(extraArgs(env, 'init'), 'plugin-dir'), ...pluginDirs(dataDir)]
  if (plugins.length > 0) return plugins.map(inFolder)

  const home = env.HOME ?? homedir()
  const config = cliConfig(settings, home).replaceAll(COMMENT, '$1')
  if (!/\bprovider_installation\b/.test(config)) {
    const shared = [join(home, '.terraform.d'), join(home, '.local/share/terraform'), '/usr/local/share/terraform']
    const implied = [join(rootDir, 'terraform.d'), ...shared, '/usr/share/terraform'].map((dir) => join(dir, 'plugins'))
    const holding = implied.filter((dir) => existsSync(join(dir, source)))
    return holding.length > 0 ? holding.map(inFolder) : [[]]
  }
  return [...config.matchAll(METHOD)].flatMap(([, method, body = '']) => {
    const textsOf = (name: string): string[] => {
      const value = new RegExp(String.raw`\b${name}\s*=\s*(\[[^\]]*\]|"[^"]*")`).exec(body)?.[1] ?? ''
      return [...value.matchAll(/"([^"]*)"/g)].map(([, text = '']) => text.replaceAll('\\\\', '\\'))
    }
    const names = (list: string): boolean => textsOf(list).some((pattern) => matches(pattern, source))
    if (names('exclude') || (textsOf('include').length > 0 && !names('include'))) return []
    if (method === 'filesystem_mirror') return textsOf('path').map(inFolder)
    if (method === 'network_mirror') return textsOf('url').map((url) => [`-net-mirror=${url}`])
    return method === 'direct' ? [[]] : []
  })
}

function cliConfig({product, env}: OriginSettings, home: string): string {
  const names = product === 'OpenTofu' ? ['tofu', 'terraform'] : ['terraform']
  const usual = names.flatMap((name) => [
    join(home, `.${name}rc`),
    join(env.APPDATA ?? home, `${name}.rc`),
    ...(name === 'tofu' && env.XDG_CONFIG_HOME ? [join(env.XDG_CONFIG_HOME, 'opentofu', 'tofurc')] : []),
  ])
  const paths = env.TF_CLI_CONFIG_FILE ? [env.TF_CLI_CONFIG_FILE] : usual
  return paths.map((path) => textIfAny(path)).find((text) => text !== undefined) ?? ''
}

/** A pattern may leave out the host. */
function matches(pattern: string, source: string): boolean {
  const wanted = pattern.toLowerCase().split('/')
  const parts = source.split('/').slice(-wanted.length)
  return wanted.every((part, at) => part === '*' || part === parts[at])
}
