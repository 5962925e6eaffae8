import {parseHcl} from '../hcl/parse.js'
import {type Expression, type ExpressionOf, stringOf} from '../hcl/syntax.js'
import {childrenOf} from '../hcl/walk.js'
import type {Mapping} from './entry.js'

/**
 * New values for the keys of a mapping's objects, by dotted path. Null takes the key out. A path passes through
 * loops, conditions and calls, but not into a local, and a value may read the loops' variables.
 */
export type MappingEdits = Readonly<Record<string, Mapping | null>>

const ASSIGNMENT = 'mapping = '

/** The parser must be loaded. */
export function withEdits(mapping: Mapping, edits: MappingEdits): Mapping {
  return Object.entries(edits).reduce((text, [path, value]) => withEdit(text, path, value), mapping)
}

function withEdit(mapping: Mapping, path: string, value: Mapping | null): Mapping {
  const keys = path.split('.')
  const key = keys.pop() ?? ''
  // Parsed as an argument, so that the spans are offsets in this text.
  const source = `${ASSIGNMENT}${mapping.trim()}\n`
  const holders = keys.reduce(
    (objects, name) => objects.flatMap((object) => objectsIn(itemOf(object, name))),
    objectsIn(parseHcl('a mapping', source).attributes[0]?.value),
  )
  const edited = holders.reduceRight((text, holder) => {
    const old = itemOf(holder, key)?.span
    // A key whose value is null is left out of the body.
    if (old) return text.slice(0, old.start) + (value ?? 'null') + text.slice(old.end)
    if (value === null || !holder.span) return text
    const last = holder.items.at(-1)?.value.span?.end
    const at = last ?? holder.span.start + 1
    return `${text.slice(0, at)}${last ? ',' : ''} ${key} = ${value}${text.slice(at)}`
  }, source)
  if (edited === source) throw new Error(`An edit of ${path} changes nothing in the mapping ${mapping.slice(0, 60)}`)
  return edited.slice(ASSIGNMENT.length).trim()
}

function itemOf({items}: ExpressionOf<'object'>, name: string): Expression | undefined {
  return items.find(({key}) => stringOf(key) === name)?.value
}

/** The outermost objects that the expression may give, in the order of the text. */
function objectsIn(node: Expression | undefined): ExpressionOf<'object'>[] {
  if (!node) return []
  if (node.kind === 'object') return [node]
  if (node.kind === 'for') return objectsIn(node.value)
  if (node.kind === 'conditional') return [node.then, node.otherwise].flatMap(objectsIn)
  return childrenOf(node).flatMap(objectsIn)
}
