import {mkdirSync, writeFileSync} from 'node:fs'
import {join} from 'node:path'

import type {Emulator} from '../../emulator/emulator.js'
import {AzshiftError} from '../../model/diagnostic.js'
import {extraArgs, optionValues} from '../../terraform/cli-args.js'
import type {Environment} from '../../terraform/process.js'

/** What `init` needs to find and fetch providers and modules. No cloud's credential is among it. */
const FOR_INSTALLING =
  /^(PATH|HOME|USER|TMPDIR|NETRC|SSH_AUTH_SOCK|SSL_CERT_(DIR|FILE)|(HTTPS?|NO|ALL)_PROXY|(GIT|XDG)_\w+|TF_(CLI_CONFIG_FILE|DATA_DIR|PLUGIN_CACHE_\w+|REGISTRY_\w+|TOKEN_\w+))$/i

const only = (env: Environment, isKept: (name: string) => boolean): Environment =>
  Object.fromEntries(Object.entries(env).filter(([name]) => isKept(name)))

export function installingEnv(user: Environment): Environment {
  // Any other argument could name the real backend.
  const folders = optionValues(extraArgs(user, 'init'), 'plugin-dir').map((dir) => `-plugin-dir="${dir}"`)
  return {
    ...only(user, (name) => FOR_INSTALLING.test(name)),
    ...(folders.length > 0 && {TF_CLI_ARGS_init: folders.join(' ')}),
  }
}

/** Go reads `SSL_CERT_FILE` in crypto/x509's root_unix.go, which is built for neither of these. */
const SYSTEM_TRUST: Partial<Record<NodeJS.Platform, string>> = {darwin: 'macOS', win32: 'Windows'}

export const canRehearseOn = (platform: NodeJS.Platform): boolean => SYSTEM_TRUST[platform] === undefined

export function refuseSystemTrust(platform: NodeJS.Platform = process.platform): void {
  if (canRehearseOn(platform)) return
  throw new AzshiftError({
    code: 'platform-unsupported',
    message: `On ${SYSTEM_TRUST[platform]} the providers trust only the system's certificates, and azshift never changes those.`,
    remedy: `Run azshift rehearse in a Linux container${platform === 'win32' ? ', or under WSL' : ''}.`,
  })
}

/**
 * All that Terraform gets after `init`. Its home is empty, so there is no login to find. It trusts the emulator's
 * certificate and no other, so a request that went round the proxy would still not be sent.
 */
export function sealedEnv(
  emulator: Emulator,
  folder: string,
  user: Environment,
  inputs: readonly string[],
): Environment {
  const home = join(folder, 'home')
  const certificate = join(folder, 'emulator.pem')
  mkdirSync(home, {recursive: true})
  writeFileSync(certificate, emulator.certificate.cert)
  return {
    ...only(user, (name) => name === 'PATH' || inputs.some((input) => name === `TF_VAR_${input}`)),
    ...emulator.env,
    HOME: home,
    TMPDIR: folder,
    SSL_CERT_FILE: certificate,
    SSL_CERT_DIR: home,
  }
}
