// Builds each service of the catalogue as a file of its own, so that a run reads only those that it uses.
import {readdirSync, rmSync} from 'node:fs'
import {join, posix, relative, sep} from 'node:path'
import {pathToFileURL} from 'node:url'

import {build} from 'esbuild'

const SERVICES = 'src/catalog/services'
const SETTINGS = {bundle: true, format: 'cjs', platform: 'node', target: 'node20'}

/** Writes dist/services, and returns the plugin that puts a loader of those files in the place of src/catalog/shelf.ts. */
export async function bundleServices(root) {
  const shared = new Set()
  const names = readdirSync(join(root, SERVICES)).filter((name) => !name.includes('.'))
  const entryPoints = Object.fromEntries(names.map((name) => [name, `${SERVICES}/${name}/index.ts`]))
  // The catalogue is read synchronously, and Node 20 cannot require an ES module. So each is a CommonJS function.
  await build({
    ...SETTINGS,
    absWorkingDir: root,
    entryPoints,
    outdir: 'dist/services',
    outExtension: {'.js': '.cjs'},
    banner: {js: 'module.exports = (require, module) => {'},
    footer: {js: 'return module.exports\n}'},
    plugins: [sharingModules(root, shared)],
  })
  const shelf = loaderOf(await keysByService(root, names), [...shared].sort())
  return {
    name: 'shelf',
    setup(bundler) {
      bundler.onLoad({filter: /src[\\/]catalog[\\/]shelf\.ts$/}, () => ({contents: shelf, resolveDir: root}))
    },
  }
}

/** A service must get the same classes and symbols as the code that reads it, so it is handed what it imports. */
function sharingModules(root, shared) {
  return {
    name: 'sharing-modules',
    setup(bundler) {
      bundler.onResolve({filter: /./}, ({kind, path, resolveDir}) => {
        if (kind === 'entry-point') return undefined
        const folder = relative(root, resolveDir).replaceAll(sep, '/')
        const file = path.startsWith('.') ? `./${posix.join(folder, path)}` : path
        if (file.startsWith(`./${SERVICES}/`)) return undefined
        shared.add(file)
        return {path: file, external: true}
      })
    },
  }
}

/** In the order of the source's own list, which decides between two services that know one type. */
async function keysByService(root, names) {
  const contents = `
    import {SERVICES} from './${SERVICES}/index.js'
    import {keysOf} from './src/catalog/service-keys.js'
    ${names.map((name, at) => `import * as service${at} from './${SERVICES}/${name}/index.js'`).join('\n')}
    const names = new Map([${names.map((name, at) => `[service${at}, '${name}']`).join()}])
    export const keys = SERVICES.map((service) => [names.get(service), keysOf(service)])`
  const outfile = join(root, 'dist/services/keys.mjs')
  await build({...SETTINGS, format: 'esm', packages: 'external', stdin: {contents, resolveDir: root}, outfile})
  const {keys} = await import(pathToFileURL(outfile).href)
  rmSync(outfile)
  return keys
}

function loaderOf(keys, shared) {
  return `
    import {createRequire as requireFrom} from 'node:module'
    import {packageFile} from './src/model/files/package-file.js'
    ${shared.map((file, at) => `import * as shared${at} from '${file}'`).join('\n')}
    const SHARED = {${shared.map((file, at) => `'${file}': shared${at}`).join()}}
    const read = (name) => requireFrom(import.meta.url)(packageFile('dist/services/' + name + '.cjs'))
    export const SHELF = ${JSON.stringify(keys)}.map(([name, keys]) => {
      let service
      return {keys, load: () => (service ??= read(name)((file) => SHARED[file], {}))}
    })`
}
