import type {Expression, ObjectItem} from '../../../hcl/syntax.js'
import {mapChildren} from '../../../hcl/walk.js'
import type {ModuleDraft} from '../../draft/draft.js'
import {
  attribute,
  call,
  constantOf,
  freshName,
  isLiteral,
  literal,
  memberOf,
  mentions,
  object,
  template,
  variable,
} from '../../term/build.js'

/** A map input whose elements now take their parent's id, in the place of its names. */
export interface NestedParent {
  readonly input: string
  /** The attribute that takes the id. */
  readonly name: string
  readonly replaces: readonly string[]
  /** The attribute that named the group. */
  readonly group: string
  /** What follows the group's id, with each `{attribute}` to fill in. */
  readonly below: string
}

export function nestedParentsOf(draft: ModuleDraft | undefined): NestedParent[] {
  return (draft?.avm?.changes ?? []).flatMap(({name: path, replaces = [], idPattern = ''}) => {
    const [, input, name] = /^([\w-]+)\.\*\.(\w+)$/.exec(path) ?? []
    const [, group, below = ''] = /\/resourceGroups\/\{(\w+)\}(.*)$/.exec(idPattern) ?? []
    return input && name && group ? {input, name, replaces, group, below} : []
  })
}

export interface IdMaker {
  group(name: Expression): Expression
  /** What to write for an id. */
  written?(id: Expression): Expression
}

/** The map with the id in each element: in the place of the names where it is written out, and else beside them. */
export function withParentIds(map: Expression, parent: NestedParent, ids: IdMaker): Expression {
  const inMap = (child: Expression): Expression => withParentIds(child, parent, ids)
  if (isLiteral(map, null)) return map
  if (map.kind === 'parentheses' || (map.kind === 'call' && /^(merge|tomap)$/.test(map.name) && !map.spread)) {
    return mapChildren(map, inMap)
  }
  if (map.kind === 'conditional') return mapChildren(map, (child) => (child === map.condition ? child : inMap(child)))
  const elements = map.kind === 'object' ? map.items.map(({value}) => value) : map.kind === 'for' && [map.value]
  if (elements) return mapChildren(map, (child) => (elements.includes(child) ? inElement(child, parent, ids) : child))

  const [keyName = '', valueName = ''] = ['key', 'element'].map((name) => freshName(name, (one) => mentions(map, one)))
  const value = inElement(variable(valueName), parent, ids)
  return {kind: 'for', keyName, valueName, collection: map, key: variable(keyName), value}
}

function inElement(element: Expression, {name, replaces, group, below}: NestedParent, ids: IdMaker): Expression {
  const pieces = below.split(/[{}]/).map((piece, at) => (at % 2 === 0 ? piece : attribute(element, piece)))
  const built = template(ids.group(attribute(element, group)), ...pieces)
  const id = ids.written?.(built) ?? built
  if (element.kind !== 'object' || !replaces.every((one) => memberOf(element, one))) {
    return call('merge', element, object([[name, id]]))
  }
  const items = element.items.flatMap((item): ObjectItem[] => {
    const key = String(constantOf(item.key))
    if (key === group) return [{...item, key: literal(name), value: id}]
    return replaces.includes(key) ? [] : [item]
  })
  return {kind: 'object', items}
}
