// Node spends most of a short run finding and opening modules, so the build joins them into few files.
import {readdirSync, readFileSync, writeFileSync} from 'node:fs'
import {join} from 'node:path'

import {build} from 'esbuild'

import {bundleServices} from './bundle-services.js'

/** The dependencies of many files that nearly every run loads. Any dev dependency is joined too, and no other. */
const JOINED = ['@oclif/core', 'diff', 'execa', 'handlebars', 'jsonc-parser', 'signal-exit', 'tinyglobby', 'word-wrap']

// `--help` needs only `execute`, so the rest is not evaluated until a command asks for it.
const OCLIF = `
exports.execute = require('@oclif/core/execute').execute
exports.core = () => require('@oclif/core')
`

/** oclif holds state in its modules, so the commands must get the same copy as bin/run.js. */
const sharedOclif = {
  name: 'shared-oclif',
  setup(bundler) {
    bundler.onResolve({filter: /^@oclif\/core$/}, () => ({path: 'core', namespace: 'oclif'}))
    bundler.onLoad({filter: /^core$/, namespace: 'oclif'}, () => ({
      contents: "module.exports = require('#oclif').core()",
    }))
  },
}

export async function bundle(root) {
  const {dependencies} = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
  const settings = {absWorkingDir: root, bundle: true, metafile: true, platform: 'node', target: 'node20'}
  const builds = await Promise.all([
    build({
      ...settings,
      stdin: {contents: OCLIF, resolveDir: root},
      outfile: 'dist/oclif.cjs',
      minify: true,
      // oclif asks for these only to run TypeScript.
      external: ['typescript', 'ts-node'],
    }),
    build({
      ...settings,
      entryPoints: ['src/index.ts', 'src/commands/*.ts', 'src/commands/base/unknown-command.ts'],
      outdir: 'dist',
      chunkNames: 'chunks/[name]-[hash]',
      format: 'esm',
      splitting: true,
      // Its main file hides its imports from a bundler.
      alias: {'jsonc-parser': 'jsonc-parser/lib/esm/main.js'},
      external: ['#oclif', ...Object.keys(dependencies).filter((name) => !JOINED.includes(name))],
      // For the CommonJS among what is joined.
      banner: {js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);"},
      plugins: [sharedOclif, await bundleServices(root)],
    }),
  ])
  const inputs = builds.flatMap(({metafile}) => Object.keys(metafile.inputs))
  const packages = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@.+?\/)?[^/]+/.exec(path) ?? []))
  const licences = [...packages].sort().map((folder) => licenceOf(join(root, folder)))
  writeFileSync(join(root, 'dist/third-party.LICENSE'), licences.join('\n'))
}

function licenceOf(folder) {
  const read = (file) => readFileSync(join(folder, file), 'utf8')
  const {name, version, license} = JSON.parse(read('package.json'))
  const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file))
  return [`${name} ${version} (${license})\n`, ...files.map(read)].join('\n')
}
