// The resources that azurerm writes below a block's own.
import type {Child} from '../../../src/catalog/entry.js'
import {snakeCase} from '../../../src/model/text/snake-case.js'
import type {Sample} from './samples.js'
import {type Context, treeFor} from './shape.js'
import {filled, type Group, hole, mappingOf, marksOf, type Tree} from './tree.js'

const OWN_KEYS = ['id', 'location', 'name', 'tags', 'type']

export interface DraftedChildren {
  readonly children: readonly Child[]
  readonly tree: Tree
  readonly marks: readonly string[]
}

/** Each sample's `sent` lists the children of one type. `type` has the API version. */
export function childrenFor(
  samples: readonly Sample[],
  type: string,
  isBuiltIn: boolean,
  context: Context,
): DraftedChildren {
  const collection = type.replace(/@.*/, '').split('/').at(-1) ?? ''
  const tree = treeFor(samples, collection, context)
  const parts = (tree.kind === 'concat' ? tree.items : [tree]).flatMap((part) =>
    part.kind === 'tuple'
      ? part.items.map((item) => ({item, part}))
      : [{item: part.kind === 'loop' ? part.item : part, part}],
  )
  const objects = parts.filter((one): one is {item: Group; part: Tree} => one.item.kind === 'object')
  const children = objects.map(({item, part}, at): Child => {
    const over = part.kind === 'loop' ? part.over : undefined
    const bindings = new Map(over ? [[over, 'item']] : [])
    const own = (key: string) => {
      const [, member] = item.members.find(([one]) => one === key) ?? []
      return member && mappingOf(member, bindings)
    }
    const name = own('name') ?? 'null'
    const role = snakeCase(collection).replace(/ies$/, 'y').replace(/s$/, '')
    const members = item.members.filter(([key]) => !OWN_KEYS.includes(key))
    return {
      role: at === 0 ? role : `${role}_${at + 1}`,
      type,
      builtIn: isBuiltIn || /^"(current|default)"$/i.test(name) || undefined,
      each: filled(over ? hole(over) : part.guard ? `${part.guard} ? [true] : []` : '[true]'),
      key: over && !name.startsWith('"') ? name : undefined,
      name,
      location: own('location'),
      tags: own('tags'),
      body: members.length > 0 ? mappingOf({kind: 'object', members}, bindings) : undefined,
    }
  })
  const lost = objects.flatMap(({item}) =>
    item.members.flatMap(([key, one]) => (OWN_KEYS.includes(key) ? marksOf(one) : [])),
  )
  return {children, tree, marks: [...marksOf(tree), ...lost].map((mark) => `its ${collection}: ${filled(mark)}`)}
}
