import {destroys} from '../config/meta-arguments.js'
import type {Module} from '../config/module-tree.js'
import {printExpression} from '../hcl/print.js'
import {placeIn} from '../hcl/source-text.js'
import {attributeOf, type Block, type HclFile} from '../hcl/syntax.js'
import {formatAddress, parseAddress, type ResourceAddress} from '../model/address.js'
import {AzshiftError} from '../model/diagnostic.js'
import {isImportsFile} from '../model/files/file-names.js'
import {FORGOTTEN_BY_CHOICE, type Import, type Move, type Removal, type Statements} from '../model/statements.js'
import {generatedFile, headerEnd} from './generated-file.js'
import {isWitnessBlock, readGuard, referenceFor, type Witnesses, witnessesIn} from './import-guard.js'

export type Statement = Import | Move | Removal

/** What the generated files of a root say now. */
export interface Generated {
  readonly files: ReadonlySet<HclFile>
  readonly statements: Statements
  /** Each block as it is written, with its comments, by `meaningOf`. */
  readonly texts: ReadonlyMap<string, string>
}

/** Equal for two statements that make Terraform, and `verify`, do the same. */
export function meaningOf(statement: Statement): string {
  if ('ids' in statement) {
    const ids = statement.ids.map(({witness, value, id}) => [referenceFor(witness), value, id])
    return `import ${formatAddress(statement.to)} ${JSON.stringify(ids.sort())}`
  }
  const from = formatAddress(statement.from)
  const meaning = 'to' in statement ? `moved ${from} ${formatAddress(statement.to)}` : `removed ${from}`
  return statement.why === FORGOTTEN_BY_CHOICE ? `${meaning} by choice` : meaning
}

/** Throws for a block that azshift did not write there, since rewriting the file would lose it. */
export function readGenerated(root: Module): Generated {
  const files = [generatedFile(root, 'moved'), generatedFile(root, 'imports')].filter((file) => file !== undefined)
  const statements = {moves: [] as Move[], removals: [] as Removal[], imports: [] as Import[]}
  const texts = new Map<string, string>()
  for (const file of files) {
    let start = headerEnd(file.text)
    const witnesses = witnessesIn(file.blocks)
    // An edit to a witness changes its name, which the blocks must then follow.
    const isInStep = [...witnesses].every(([reference, witness]) => reference === referenceFor(witness))
    for (const block of file.blocks) {
      const text = file.text.slice(start, block.span.end).trim().replaceAll('\r\n', '\n')
      start = block.span.end
      if (isImportsFile(file.path) && isWitnessBlock(block)) continue
      const statement = statementIn(block, witnesses)
      if (!statement) throw foreignBlock(file, block)
      if ('ids' in statement) statements.imports.push(statement)
      else if ('to' in statement) statements.moves.push(statement)
      else statements.removals.push(statement)
      if (isInStep) texts.set(meaningOf(statement), text)
    }
  }
  return {files: new Set(files), statements, texts}
}

/** The addresses and blocks that the generated files forget because a map said so. */
export function chosenForgets(root: Module): Set<string> {
  const statements = (generatedFile(root, 'moved')?.blocks ?? []).flatMap((block) => statementIn(block) ?? [])
  const chosen = statements.filter(({why}) => why === FORGOTTEN_BY_CHOICE)
  return new Set(chosen.map((statement) => formatAddress('to' in statement ? statement.to : statement.from)))
}

/** Undefined for any block but the three that azshift generates. */
export function statementIn(block: Block, witnesses: Witnesses = new Map()): Statement | undefined {
  const from = addressIn(block, 'from')
  const to = addressIn(block, 'to')
  const lines = block.comments.above.map((line) => line.replace(/^#\s*/, '').trim())
  const why = lines.includes(FORGOTTEN_BY_CHOICE) ? FORGOTTEN_BY_CHOICE : lines.join(' ') || undefined
  if (block.type === 'moved') return from && to && {from, to, why}
  if (block.type === 'removed') return from && !destroys(block) ? {from, why} : undefined
  const ids = block.type === 'import' ? readGuard(block, witnesses) : undefined
  return to && ids && {to, ids, why}
}

function addressIn(block: Block, name: string): ResourceAddress | undefined {
  const value = attributeOf(block, name)?.value
  return value && parseAddress(printExpression(value))
}

function foreignBlock(file: HclFile, block: Block): AzshiftError {
  return new AzshiftError({
    code: 'generated-edited',
    message: `azshift did not write this ${block.type} block, and would lose it when it rewrites the file.`,
    remedy: 'Move the block to a file of your own.',
    place: placeIn(file, block.span.start),
  })
}
