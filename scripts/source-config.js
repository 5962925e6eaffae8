import {readFileSync} from 'node:fs'
import {fileURLToPath} from 'node:url'

import {Config, Plugin, settings} from '@oclif/core'

/** oclif's view of the commands in src. It ignores the manifest of the last build, which points into dist. */
export async function sourceConfig() {
  settings.enableAutoTranspile = false
  const root = fileURLToPath(new URL('..', import.meta.url))
  const pjson = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'))
  pjson.oclif = JSON.parse(JSON.stringify(pjson.oclif).replaceAll('./dist/', './src/').replaceAll('.js"', '.ts"'))
  const plugins = [
    new Plugin({root, pjson, isRoot: true, ignoreManifest: true}),
    ...pjson.oclif.plugins.map((name) => new Plugin({root, name, type: 'core'})),
  ]
  for (const plugin of plugins) await plugin.load()
  return Config.load({root, plugins: new Map(plugins.map((plugin) => [plugin.name, plugin]))})
}
