// Builds all that an install needs, so that nothing is compiled on the user's machine.
import {execFileSync} from 'node:child_process'
import {copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs'
import {createRequire} from 'node:module'
import {dirname, join} from 'node:path'
import {fileURLToPath} from 'node:url'

import {Plugin} from '@oclif/core'
import {build} from 'esbuild'

const require = createRequire(import.meta.url)
const root = fileURLToPath(new URL('..', import.meta.url))
const dist = join(root, 'dist')
const manifest = join(root, 'oclif.manifest.json')

function copyAssets() {
  const grammar = dirname(require.resolve('@tree-sitter-grammars/tree-sitter-hcl/package.json'))
  copyFileSync(join(grammar, 'tree-sitter-hcl.wasm'), join(dist, 'hcl/tree-sitter-hcl.wasm'))
  copyFileSync(join(grammar, 'LICENSE'), join(dist, 'hcl/tree-sitter-hcl.LICENSE'))
  copyFileSync(join(root, 'src/catalog/azurerm-schema.json'), join(dist, 'catalog/azurerm-schema.json'))
}

/** With a manifest, oclif loads only the command that it runs. */
async function writeManifest() {
  const plugin = new Plugin({root, errorOnManifestCreate: true, respectNoCacheDefault: true})
  await plugin.load()
  writeFileSync(manifest, JSON.stringify(plugin.manifest))
}

/** oclif and its dependencies as one file, which bin/run.js loads for --help. */
async function bundleOclif() {
  const {metafile} = await build({
    absWorkingDir: root,
    stdin: {contents: "export {execute} from '@oclif/core/execute'", resolveDir: root},
    outfile: join(dist, 'oclif-help.cjs'),
    bundle: true,
    minify: true,
    platform: 'node',
    // oclif asks for these only to run TypeScript.
    external: ['typescript', 'ts-node'],
    metafile: true,
  })
  const packages = Object.keys(metafile.inputs).flatMap((path) => /^.*node_modules\/(?:@.+?\/)?[^/]+/.exec(path) ?? [])
  writeFileSync(join(dist, 'oclif-help.LICENSE'), [...new Set(packages)].sort().map(licenceOf).join('\n'))
}

function licenceOf(folder) {
  const read = (file) => readFileSync(join(root, folder, file), 'utf8')
  const {name, version, license} = JSON.parse(read('package.json'))
  const files = readdirSync(join(root, folder)).filter((file) => /^licen[cs]e/i.test(file))
  return [`${name} ${version} (${license})\n`, ...files.map(read)].join('\n')
}

for (const stale of [dist, manifest]) rmSync(stale, {force: true, recursive: true})
execFileSync(process.execPath, [require.resolve('typescript/bin/tsc'), '-p', root], {stdio: 'inherit'})
copyAssets()
await writeManifest()
await bundleOclif()
