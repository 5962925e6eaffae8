import {join} from 'node:path'

import {homeOf, type Module} from '../config/module-tree.js'
import {formatHcl} from '../hcl/format.js'
import {formatAddress, type ResourceAddress} from '../model/address.js'
import {sortedBy} from '../model/collections/ordering.js'
import {AzshiftError} from '../model/diagnostic.js'
import type {FileEdit} from '../model/files/file-edit.js'
import type {Statements} from '../model/statements.js'
import {fileNamed, GENERATED_FILES, generatedFile, type GeneratedKind, headerOf} from './generated-file.js'
import {witnessBlocks} from './import-guard.js'
import {meaningOf, type Statement} from './read.js'
import type {Renderer} from './templates.js'

/** The edits that make the generated files say these statements. A block in `written` keeps its text. */
export function statementEdits(
  root: Module,
  {moves, removals, imports}: Statements,
  render: Renderer,
  written: ReadonlyMap<string, string>,
): FileEdit[] {
  const textOf = (statement: Statement): string =>
    (written.size > 0 && written.get(meaningOf(statement))) || formatHcl(render(statement))
  const fileOf = (kind: GeneratedKind, statements: readonly Statement[], first: readonly string[] = []) =>
    statements.length > 0
      ? `${[headerOf(kind).trimEnd(), ...first, ...statements.map(textOf)].join('\n\n')}\n`
      : undefined
  const importing = sortedBy(imports, ({to}) => sortKey(to))
  const witnesses = witnessBlocks(imports.flatMap(({ids}) => ids)).map((block) => formatHcl(block))
  const moving = sortedBy(moves, ({from}) => sortKey(from))
  const forgetting = sortedBy(removals, ({from}) => sortKey(from))
  return [
    ...editFor(root, 'imports', fileOf('imports', importing, witnesses)),
    ...editFor(root, 'moved', fileOf('moved', [...moving, ...forgetting])),
  ]
}

/** Adds to the file of kept resources, and leaves what it has as it is. */
export function keptEdits(root: Module, blocks: readonly string[]): FileEdit[] {
  const start = generatedFile(root, 'kept')?.text.replaceAll('\r\n', '\n') ?? headerOf('kept')
  return blocks.length > 0 ? editFor(root, 'kept', `${[start.trimEnd(), ...blocks].join('\n\n')}\n`) : []
}

/** Puts index 2 before index 10. */
function sortKey(address: ResourceAddress): string {
  return formatAddress(address).replaceAll(/(?<=\[)\d+(?=\])/g, (index) => index.padStart(16, '0'))
}

function editFor(root: Module, kind: GeneratedKind, text: string | undefined): FileEdit[] {
  const path = join(homeOf(root), GENERATED_FILES[kind].name)
  const before = generatedFile(root, kind)?.text
  if (before === undefined && text !== undefined && fileNamed(root, kind)) {
    const message = 'azshift has blocks for this file, but did not write it, and will not overwrite it.'
    throw new AzshiftError({code: 'not-generated', message, remedy: 'Rename the file.', place: {file: path}})
  }
  // A checkout may have changed the line ends.
  const after = before?.includes('\r\n') ? text?.replaceAll('\n', '\r\n') : text
  return after === before ? [] : [{path, before, after}]
}
