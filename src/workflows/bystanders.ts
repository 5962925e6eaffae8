import {readdirSync, readFileSync, type Stats, statSync} from 'node:fs'
import {join} from 'node:path'

import {homeOf, type Module, type ModuleTree} from '../config/module-tree.js'
import {realPath} from '../edits/target.js'
import type {Diagnostic} from '../model/diagnostic.js'
import {decodeText} from '../model/files/decode-text.js'
import type {FileEdit} from '../model/files/file-edit.js'
import {tofuName} from '../model/files/file-names.js'
import {isWithin} from '../model/files/is-within.js'

const TEST_FILE = /\.(tftest|tofutest|tfmock)\.(hcl|json)$/

const WARNINGS = {
  'shadowed-file': {
    message: 'A .tofu file takes the place of this one, so it was not rewritten, and Terraform still reads it.',
    remedy: 'If anyone runs this code with Terraform, make the same changes here.',
  },
  'test-file': {
    message: 'This test names azurerm, and azshift does not rewrite tests.',
    remedy: 'Update its mocks and assertions, and run `terraform test`.',
  },
  'linked-file': {
    message: 'This is a link to a file outside the root, so the edit reaches all other code that links to it.',
    remedy: 'Run azshift batch over all of those roots, or replace the link with a copy.',
  },
}

/** Warns of the files that edits to these trees put out of step, or share with code that was not read. */
export function bystanders(trees: readonly ModuleTree[], edits: readonly FileEdit[]): Diagnostic[] {
  if (edits.length === 0) return []
  const modules = modulesIn(trees)
  const edited = new Set(edits.map(({path}) => path))
  const shadowed = modules.flatMap(shadowedIn).filter((path) => edited.has(tofuName(path)) || namesAzurerm(path))
  const linked = modules.flatMap((module) => linksOut(module, trees)).filter((path) => edited.has(path))
  return [...warn('shadowed-file', shadowed), ...warn('linked-file', linked)]
}

/** Only a module's repository has its tests rewritten. A root's are warned of. */
export function staleTests(trees: readonly ModuleTree[], edits: readonly FileEdit[]): Diagnostic[] {
  return edits.length === 0 ? [] : warn('test-file', modulesIn(trees).flatMap(testsOf).filter(namesAzurerm))
}

const modulesIn = (trees: readonly ModuleTree[]): Module[] =>
  [...new Set(trees.flatMap(({nodes}) => nodes.map(({module}) => module)))].filter(({downloaded}) => !downloaded)

const warn = (code: keyof typeof WARNINGS, files: readonly string[]): Diagnostic[] =>
  [...new Set(files)].sort().map((file) => ({severity: 'warning', code, ...WARNINGS[code], place: {file}}))

/** The module's files about either provider that are symbolic links to somewhere outside every root. */
export function linksOut({files}: Module, trees: readonly ModuleTree[]): string[] {
  const leavesRoots = (path: string): boolean => {
    const real = realPath(path)
    return real !== path && !trees.some(({root}) => isWithin(homeOf(root.module), real))
  }
  return files.filter(({path, text}) => /azurerm|azapi/.test(text) && leavesRoots(path)).map(({path}) => path)
}

const kindOf = (path: string): Stats | undefined => statSync(path, {throwIfNoEntry: false})
const namesAzurerm = (path: string): boolean => decodeText(readFileSync(path)).includes('azurerm')

function shadowedIn({files}: Module): string[] {
  return files.flatMap(({path}) => {
    const twin = path.replace(/\.tofu(?=(\.json)?$)/, '.tf')
    return twin !== path && kindOf(twin)?.isFile() ? [twin] : []
  })
}

/** Tests lie beside the code, in `tests`, or by custom one folder further down. */
function testsOf({dir}: Module): string[] {
  const within = (folder: string): string[] =>
    kindOf(folder)?.isDirectory() ? readdirSync(folder).map((name) => join(folder, name)) : []
  const inTests = within(join(dir, 'tests'))
  return [...within(dir), ...inTests, ...inTests.flatMap(within)].filter(
    (path) => TEST_FILE.test(path) && kindOf(path)?.isFile(),
  )
}
