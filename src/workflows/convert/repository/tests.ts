import {readFileSync} from 'node:fs'
import {dirname, relative, sep} from 'node:path'

import type {ModuleNode} from '../../../config/module-tree.js'
import type {PlacedTest} from '../../../convert/repository/tests/index.js'
import {parseHcl} from '../../../hcl/parse.js'
import type {Block, HclFile} from '../../../hcl/syntax.js'
import {groupBy} from '../../../model/collections/multimap.js'
import {AzshiftError, type Diagnostic} from '../../../model/diagnostic.js'
import {decodeText} from '../../../model/files/decode-text.js'
import {fileError} from '../../../model/files/file-error.js'
import {filesUnder} from './folders.js'

export interface RepositoryTests {
  readonly tests: readonly PlacedTest[]
  /** By folder, the blocks of its mock files. */
  readonly mocks: ReadonlyMap<string, readonly Block[]>
  /** Of the files that name azurerm and cannot be rewritten. */
  readonly unread: readonly Diagnostic[]
}

/** The tests under `base` of these modules, which go by their folders. */
export async function testsUnder(base: string, nodes: ReadonlyMap<string, ModuleNode>): Promise<RepositoryTests> {
  const files: HclFile[] = []
  const unread: Diagnostic[] = []
  for (const path of await filesUnder(base, '**/*.{tftest,tofutest,tfmock}.{hcl,json}')) {
    const leave = (why: string): unknown =>
      unread.push({
        severity: 'warning',
        code: 'test-file',
        message: `This test is left as it is. ${why}`,
        remedy: 'Update its mocks and assertions, and run `terraform test`.',
        place: {file: path},
      })
    try {
      const text = readText(path)
      if (!path.endsWith('.json')) files.push(parseHcl(path, text))
      else leave('azshift rewrites only native syntax.')
    } catch (error) {
      if (!(error instanceof AzshiftError)) throw error
      leave(error.message)
    }
  }
  const isMockFile = ({path}: HclFile): boolean => path.endsWith('.tfmock.hcl')
  const mocks = groupBy(files.filter(isMockFile), ({path}) => dirname(path))
  return {
    tests: files.flatMap((file) => (isMockFile(file) ? [] : [{file, dir: homeOf(dirname(file.path), base, nodes)}])),
    mocks: new Map([...mocks].map(([dir, own]) => [dir, own.flatMap(({blocks}) => blocks)])),
    unread,
  }
}

function readText(path: string): string {
  try {
    return decodeText(readFileSync(path))
  } catch (error) {
    throw fileError(error, 'read the file', path)
  }
}

/** The nearest folder with code. Code within `tests` is a setup, unless it calls the module and so is itself tested. */
function homeOf(dir: string, base: string, nodes: ReadonlyMap<string, ModuleNode>): string {
  const node = nodes.get(dir)
  const isSetup = relative(base, dir).split(sep).includes('tests') && node?.children.size === 0
  return dir === base || (node && !isSetup) ? dir : homeOf(dirname(dir), base, nodes)
}
