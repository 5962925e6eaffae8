import {randomBytes} from 'node:crypto'

import {isJsonObject} from '../model/json/json.js'

const NAME = 'azshift_plan'

/**
 * OpenTofu's `TF_ENCRYPTION`, extended so that plan files are encrypted too: a plan file holds the whole state.
 * The key lives only in this process.
 */
export function withPlanEncryption(current = ''): string {
  const passphrase = randomBytes(24).toString('hex')
  if (current.trimStart().startsWith('{')) return extendJson(current, passphrase)
  if (/^\s*plan\s*\{/m.test(current)) return current
  return `${current}
key_provider "pbkdf2" "${NAME}" {
  passphrase = "${passphrase}"
  iterations = 200000
}
method "aes_gcm" "${NAME}" {
  keys = key_provider.pbkdf2.${NAME}
}
plan {
  method = method.aes_gcm.${NAME}
}
`
}

function extendJson(current: string, passphrase: string): string {
  const merge = (base: unknown, extra: unknown): unknown =>
    isJsonObject(base) && isJsonObject(extra)
      ? {...base, ...Object.fromEntries(Object.entries(extra).map(([key, value]) => [key, merge(base[key], value)]))}
      : (base ?? extra)
  const extra = {
    key_provider: {pbkdf2: {[NAME]: {passphrase, iterations: 200_000}}},
    method: {aes_gcm: {[NAME]: {keys: `\${key_provider.pbkdf2.${NAME}}`}}},
    plan: {method: `method.aes_gcm.${NAME}`},
  }
  try {
    return JSON.stringify(merge(JSON.parse(current), extra))
  } catch {
    // OpenTofu will refuse it, and say where.
    return current
  }
}
