import type {ResourceDeclaration} from '../../config/module-tree.js'
import {parseExpression} from '../../hcl/parse.js'
import {attributeOf, type Block, type Expression} from '../../hcl/syntax.js'
import {groupNameIn} from '../draft/arm-id-expression.js'
import {azapiBlock, type BlockName} from '../draft/azapi-block.js'
import {argumentOf, withArgument, withComment} from '../draft/block.js'
import {blockName} from '../mapping/arguments.js'
import {asGiven} from '../mapping/coerce.js'
import {printBlock, strayComments} from '../print/block.js'
import {isLiteral, literal, object, tuple} from '../term/build.js'
import {exportsIn, type Reading} from './attributes.js'
import type {DataParents} from './parents.js'

/** The new block, as yet with no exports. */
export function dataBlock({conversion, source: {entry}}: Reading, target: BlockName, parents: DataParents): Block {
  const {candidate, repetition, specializer} = conversion
  const {resource} = candidate
  const term = (mapping = 'null'): Expression => asGiven(specializer.aside(mapping))
  const name = term(entry.name)
  const groupId = resource.type === 'azurerm_resource_group' ? parents.groupInput(name, resource) : undefined
  const given = {
    type: literal(entry.source ? null : entry.type),
    name: groupId ? groupNameIn(groupId) : name,
    parent_id: term(entry.parent),
    resource_id: term(entry.id),
  }
  const {items} = object(Object.entries(given).filter(([, value]) => !isLiteral(value, null)))
  const fresh = azapiBlock(target, {repetition, arguments: items, ignoreChanges: []}, resource)
  const old = resource.block
  return {
    ...fresh,
    attributes: [
      ...fresh.attributes.map((one) => ({...one, comments: attributeOf(old, one.name)?.comments ?? one.comments})),
      ...old.attributes.filter(({name: argument}) => argument === 'depends_on'),
    ],
    blocks: old.blocks.filter((nested) => ['lifecycle', 'timeouts'].includes(blockName(nested))),
  }
}

/** A lookup of a data block, which has no edits to wait for. A list finds its name, so it waits for all that it does. */
export function lookupBeside({block}: ResourceDeclaration, given: Block): Block {
  const lookup = {...given, comments: {above: []}}
  const awaited = argumentOf(block, 'depends_on')
  return awaited && isList(lookup) ? withArgument(lookup, 'depends_on', awaited) : lookup
}

export const isList = ({labels}: Block): boolean => labels[0] === 'azapi_resource_list'

/** Exports what is read and no more, so that nothing else of Azure's answer is stored in the state. */
export function withExports(block: Block, {source: {entry}, read}: Reading): Block {
  if (entry.source) return block
  const names = [...new Set([...read.values()].flatMap(exportsIn))].sort()
  const exports = object(names.map((name) => [name, queryText(entry.queries?.[name] ?? '')]))
  return withArgument(block, 'response_export_values', names.length > 0 ? exports : tuple([]))
}

function queryText(query: string): Expression {
  if (!query.includes('\n')) return literal(query)
  return parseExpression(`<<-QUERY\n${query.replaceAll(/^/gm, '      ')}\n    QUERY\n`)
}

/** The comments inside the old block that went with none of its parts go above the new one. */
export function withStrayComments(block: Block, {file, block: old}: ResourceDeclaration): Block {
  return withComment(block, ...strayComments(file.text.slice(old.span.start, old.span.end), printBlock(block)))
}
