// Builds all that an install needs, so that nothing is compiled on the user's machine.
import {execFileSync} from 'node:child_process'
import {copyFileSync, rmSync, writeFileSync} from 'node:fs'
import {createRequire} from 'node:module'
import {dirname, join} from 'node:path'
import {fileURLToPath} from 'node:url'

import {Plugin} from '@oclif/core'

import {bundle} from './bundle.js'

const require = createRequire(import.meta.url)
const root = fileURLToPath(new URL('..', import.meta.url))
const dist = join(root, 'dist')
const manifest = join(root, 'oclif.manifest.json')

/** Checking is left to `npm run typecheck`, since a git install builds twice. */
function writeDeclarations() {
  const args = [require.resolve('typescript/bin/tsc'), '--project', root, '--emitDeclarationOnly', '--noCheck']
  execFileSync(process.execPath, args, {stdio: ['ignore', 2, 2]})
}

function copyGrammar() {
  const grammar = dirname(require.resolve('@tree-sitter-grammars/tree-sitter-hcl/package.json'))
  copyFileSync(join(grammar, 'tree-sitter-hcl.wasm'), join(dist, 'tree-sitter-hcl.wasm'))
  copyFileSync(join(grammar, 'LICENSE'), join(dist, 'tree-sitter-hcl.LICENSE'))
}

/** With a manifest, oclif loads only the command that it runs. */
async function writeManifest() {
  const plugin = new Plugin({root, errorOnManifestCreate: true, respectNoCacheDefault: true})
  await plugin.load()
  writeFileSync(manifest, JSON.stringify(plugin.manifest))
}

for (const stale of [dist, manifest]) rmSync(stale, {force: true, recursive: true})
writeDeclarations()
await bundle(root)
copyGrammar()
await writeManifest()
