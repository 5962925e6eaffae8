// A drafted mapping. It names arguments by their whole paths, since what they are called depends on the loops around them.
import type {ArgumentPath, Mapping} from '../../../src/catalog/entry.js'
import type {BodyPath} from '../../../src/catalog/replacement.js'
import {isJsonList, isJsonObject, type Json} from '../../../src/model/json/json.js'
import {quoteHcl} from '../../../src/model/text/hcl-string.js'

interface Marked {
  /** What a person must look at. */
  readonly mark?: string
  /** The arguments whose edits, each applied alone, might settle that. */
  readonly doubts?: readonly ArgumentPath[]
  /** It is sent only while this holds. */
  readonly guard?: string
  /** Azure's value is left alone while the code has none. */
  readonly isLive?: boolean
}

export interface Leaf extends Marked {
  readonly kind: 'leaf'
  readonly text: string
}

export interface Group extends Marked {
  readonly kind: 'object'
  readonly members: readonly (readonly [key: string, value: Tree])[]
  /** The nested block that it stands for. */
  readonly block?: ArgumentPath
}

export interface Loop extends Marked {
  readonly kind: 'loop'
  readonly over: ArgumentPath
  readonly item: Tree
}

export interface Sequence extends Marked {
  readonly kind: 'concat' | 'tuple'
  readonly items: readonly Tree[]
}

export type Tree = Group | Leaf | Loop | Sequence

export const MARK = 'TODO'
const HOLE = /«(.*?)»/g

/** Stands for an argument in a text. `path[]` is the element of a list or a map that is looped over, and `path{}` its key. */
export const hole = (path: string) => `«${path}»`
export const argumentOf = (name: string): ArgumentPath => name.replace(/(\[]|{})$/, '')
export const holesIn = (text = '') => [...new Set([...text.matchAll(HOLE)].map(([, name = '']) => name))]
export const readsOf = (text?: string) => [...new Set(holesIn(text).map(argumentOf))]
export const isUnder = (path: string, above: string) => `${path}.`.startsWith(`${above}.`)
export const below = (path: string, key: string) => (path ? `${path}.${key}` : key)

const keyText = (key: string) => (/^[a-z_]\w*$/i.test(key) ? key : quoteHcl(key))

export function constantText(value: Json | undefined): string {
  if (isJsonList(value)) return `[${value.map(constantText).join(', ')}]`
  if (!isJsonObject(value)) return typeof value === 'string' ? quoteHcl(value) : String(value ?? null)
  const members = Object.entries(value).map(([key, member]) => `${keyText(key)} = ${constantText(member)}`)
  return members.length > 0 ? `{ ${members.join(', ')} }` : '{}'
}

export type Placed = readonly [place: BodyPath, tree: Tree]

function partsOf(tree: Tree, place: BodyPath): Placed[] {
  if (tree.kind === 'leaf') return []
  if (tree.kind === 'object') return tree.members.map(([key, member]) => [below(place, key), member])
  if (tree.kind === 'loop') return [[below(place, '*'), tree.item]]
  return tree.items.map((item) => [tree.kind === 'tuple' ? below(place, '*') : place, item])
}

/** The tree and all that is in it, outermost first. */
export function walk(tree: Tree, place: BodyPath = ''): Placed[] {
  return [[place, tree], ...partsOf(tree, place).flatMap(([inner, part]) => walk(part, inner))]
}

export const leavesIn = (tree: Tree, place?: BodyPath) =>
  walk(tree, place).filter((placed): placed is [BodyPath, Leaf] => placed[1].kind === 'leaf')

export function argumentsIn(tree: Tree): ArgumentPath[] {
  const reads = walk(tree).flatMap(([, part]) => [
    ...readsOf(part.guard),
    ...(part.kind === 'leaf' ? readsOf(part.text) : []),
    ...(part.kind === 'loop' ? [part.over] : []),
    ...(part.kind === 'object' && part.block ? [part.block] : []),
  ])
  return [...new Set(reads)]
}

/** Undefined takes a leaf out, and with it whatever is left empty. */
export function withLeaves(
  tree: Tree,
  change: (leaf: Leaf, place: BodyPath) => Tree | undefined,
  place = '',
): Tree | undefined {
  if (tree.kind === 'leaf') return change(tree, place)
  const parts = partsOf(tree, place).map(([inner, part]) => withLeaves(part, change, inner))
  const [item] = parts.filter((part) => part !== undefined)
  if (!item) return undefined
  if (tree.kind === 'loop') return {...tree, item}
  if (tree.kind !== 'object') return {...tree, items: parts.filter((part) => part !== undefined)}
  return {...tree, members: tree.members.flatMap(([key], at) => (parts[at] ? [[key, parts[at]] as const] : []))}
}

/** By the path of a block or a collection, the variable that holds its current element. */
export type Bindings = ReadonlyMap<ArgumentPath, string>

function nameOf(name: string, bindings: Bindings): string {
  const path = argumentOf(name)
  if (name !== path) return name.endsWith('{}') ? 'key' : (bindings.get(path) ?? path)
  const [bound] = [...bindings.keys()].filter((one) => path.startsWith(`${one}.`)).sort((a, b) => b.length - a.length)
  return bound ? bindings.get(bound) + path.slice(bound.length) : path
}

export const filled = (text: string, bindings: Bindings = new Map()) =>
  text.replaceAll(HOLE, (_, name) => nameOf(name, bindings))

/** The last word of the name, in the singular. It must hide nothing that the loop reads. */
function variableFor(path: ArgumentPath, inner: Tree, bindings: Bindings): string {
  const words = (path.split('.').at(-1) ?? '').split('_')
  const singular = (word = '') => word.replace(/ies$/, 'y').replace(/(?<=ss|x)es$|(?<![su])s$/, '')
  const outer = argumentsIn(inner).filter((read) => !isUnder(read, path))
  const taken = [
    ...bindings.values(),
    ...outer.map((read) => read.split('.')[0]),
    path,
    'key',
    'self',
    'client',
    'lookup',
  ]
  const names = [singular(words.at(-1)), singular(words[0]), 'entry', `each_${words.join('_')}`]
  return names.find((name) => !taken.includes(name)) ?? 'each'
}

/** Those that have no key of their own to stand above. */
export function marksOf(tree: Tree): string[] {
  const inner = tree.kind === 'object' ? [] : partsOf(tree, '').flatMap(([, part]) => marksOf(part))
  return [...new Set([...(tree.mark ? [tree.mark] : []), ...inner])]
}

function loopText(over: ArgumentPath, item: Tree, bindings: Bindings): string {
  const variable = variableFor(over, item, bindings)
  const hasKey = leavesIn(item).some(([, {text}]) => holesIn(text).includes(`${over}{}`))
  const value = mappingOf(item, new Map(bindings).set(over, variable))
  const loop = `for ${hasKey ? 'key, ' : ''}${variable} in ${nameOf(over, bindings)} : ${value}`
  return value.includes('\n') ? `[\n${loop}\n]` : `[${loop}]`
}

const SHORT_OBJECT = 70

function objectText({members}: Group, bindings: Bindings): string {
  const lines = members.flatMap(([key, member]) => [
    ...marksOf(member).map((mark) => `# ${MARK}: ${filled(mark)}`),
    `${keyText(key)} = ${mappingOf(member, bindings)}`,
  ])
  const flat = `{ ${lines.join(', ')} }`
  const isShort = lines.length === members.length && lines.length < 4 && flat.length < SHORT_OBJECT
  return isShort && !flat.includes('\n') ? flat : `{\n${lines.join('\n')}\n}`
}

function unguardedText(tree: Tree, bindings: Bindings): string {
  if (tree.kind === 'leaf') return filled(tree.text, bindings)
  if (tree.kind === 'loop') return loopText(tree.over, tree.item, bindings)
  if (tree.kind === 'object') {
    const bare = {...tree, block: undefined, guard: undefined, isLive: false}
    return tree.block ? `one(${loopText(tree.block, bare, bindings)})` : objectText(tree, bindings)
  }
  const items = tree.items.map((item) => mappingOf(item, bindings, tree.kind === 'concat' ? '[]' : 'null')).join(', ')
  return tree.kind === 'tuple' ? `[${items}]` : `concat(${items})`
}

export function mappingOf(tree: Tree, bindings: Bindings = new Map(), otherwise = 'null'): Mapping {
  if (tree.isLive) return `live(${mappingOf({...tree, isLive: false}, bindings)})`
  const text = unguardedText(tree, bindings)
  if (!tree.guard) return text
  const value = tree.kind === 'leaf' && text.includes(' ? ') ? `(${text})` : text
  const guard = filled(tree.guard, bindings)
  const isNullTest = guard.split(' || ').every((test) => /^[\w.]+ != null$/.test(test))
  return isNullTest
    ? `${guard.replaceAll('!=', '==').replaceAll('||', '&&')} ? ${otherwise} : ${value}`
    : `${guard} ? ${value} : ${otherwise}`
}
