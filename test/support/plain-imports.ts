import {readGuard, witnessesIn} from '../../src/blocks/import-guard.js'
import {parseHcl} from '../../src/hcl/parse.js'
import {blocksOf} from '../../src/hcl/syntax.js'
import {IMPORTS_FILE} from '../../src/model/files/file-names.js'
import type {Files} from './folder.js'

/**
 * The files with each generated import freed of its tie, for a harness that makes a root into a module. A tie reads
 * the root's variables, which the new root lacks.
 */
export function withPlainImports(files: Files): Files {
  const text = files[IMPORTS_FILE]
  if (text === undefined) return files
  const file = parseHcl(IMPORTS_FILE, text)
  const witnesses = witnessesIn(file.blocks)
  const imports = blocksOf(file, 'import').map((block) => {
    if (readGuard(block, witnesses)?.length !== 1) throw new Error('An import is not for exactly one state.')
    const written = text.slice(block.span.start, block.span.end)
    return `${written.replace(/for_each = .*/, 'for_each = terraform.workspace == "default" ? toset(["once"]) : []')}\n`
  })
  return {...files, [IMPORTS_FILE]: imports.join('\n')}
}
