import {mkdirSync, symlinkSync, writeFileSync} from 'node:fs'
import {dirname, join} from 'node:path'

import {findProvider, REGISTRY_HOSTS} from '../../scripts/tools/find.js'

/**
 * Links the providers into one mirror that serves Terraform and OpenTofu alike, and returns a CLI configuration
 * file under which `init` looks nowhere else.
 */
export function linkMirror(dir: string, providers: readonly string[]): string {
  mkdirSync(dir, {recursive: true})
  for (const found of providers.flatMap((name) => findProvider(name) ?? [])) {
    for (const host of REGISTRY_HOSTS) {
      const link = join(dir, host, found.inMirror)
      mkdirSync(dirname(link), {recursive: true})
      symlinkSync(found.path, link)
    }
  }
  const config = `${dir}.tfrc`
  writeFileSync(config, `provider_installation {\n  filesystem_mirror {\n    path = ${JSON.stringify(dir)}\n  }\n}\n`)
  return config
}
