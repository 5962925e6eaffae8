import {homedir} from 'node:os'
import {join} from 'node:path'

import {textIfAny} from '../model/files/text-if-any.js'
import type {Environment} from './process.js'

export function usesProviderCache(env: Environment): boolean {
  const home = env.HOME ?? homedir()
  const configs = env.TF_CLI_CONFIG_FILE
    ? [env.TF_CLI_CONFIG_FILE]
    : [join(home, '.terraformrc'), join(home, '.tofurc'), join(env.APPDATA ?? home, 'terraform.rc')]
  return Boolean(env.TF_PLUGIN_CACHE_DIR) || configs.some((path) => textIfAny(path)?.includes('plugin_cache_dir'))
}

let lastInit: Promise<unknown> = Promise.resolve()

/** Terraform does not lock its provider cache, so the inits of one process take turns when there is one. */
export function withProviderCache<Result>(
  env: Environment,
  init: (env: Environment) => Promise<Result>,
): Promise<Result> {
  if (!usesProviderCache(env)) return init({})
  // Without this, a provider that the lock file lacks is fetched again, over a binary that another plan is running.
  const turn = lastInit.then(() => init({TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE: '1'}))
  lastInit = turn.catch(() => undefined)
  return turn
}
