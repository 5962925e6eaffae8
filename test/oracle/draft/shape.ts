// Follows the shape of azurerm's requests: which objects stand for nested blocks, and which lists are loops.
import {isJsonList, isJsonObject, type Json} from '../../../src/model/json/json.js'
import {likeness} from './likeness.js'
import {guardFor, matchValue, unmatched} from './match.js'
import {
  type Arguments,
  fieldAt,
  itemsOf,
  memberOf,
  namesIn,
  overlap,
  paired,
  type Sample,
  unique,
  valuesOf,
  within,
} from './samples.js'
import {argumentsIn, below, constantText, type Group, hole, isUnder, type Tree} from './tree.js'

export interface Context extends Arguments {
  /** Paths that Azure never returns, so that the store shows no update of them. */
  readonly hidden: ReadonlySet<string>
  /** The blocks and lists that azurerm plans nothing for when they are taken out. */
  readonly leftAlone?: ReadonlySet<string>
  /** The collections that the loops around this place go through. */
  readonly bound?: readonly string[]
}

const created = (samples: readonly Sample[]) => samples.filter(({edit}) => !edit)
const isSet = ({values}: Sample, name: string) => (values.get(name) ?? null) !== null
const isSent = ({sent}: Sample) => sent !== undefined

/** The blocks that hold those arguments, the innermost first. */
function blocksAround(read: readonly string[], {fields, bound = []}: Context): string[] {
  const prefixes = read.flatMap((path) => path.split('.').map((_, end, steps) => steps.slice(0, end).join('.')))
  const count = (block: string) => read.filter((path) => isUnder(path, block)).length
  return unique(prefixes)
    .filter((block) => fieldAt(fields, block)?.fields.size && !bound.some((one) => isUnder(one, block)))
    .sort((a, b) => count(b) - count(a) || b.length - a.length)
}

const isLeftAlone = (name: string, place: string, {leftAlone}: Context) =>
  place.includes('.') && !place.includes('*') && leftAlone?.has(name)

/** What decides whether an object or a list is sent at all. */
function whenSent(tree: Tree, samples: readonly Sample[], place: string, context: Context): Partial<Group> {
  const first = created(samples)
  if (first.every(isSent)) return {}
  const read = argumentsIn(tree)
  const follows = (names: readonly string[]) =>
    first.every((sample) => names.some((name) => isSet(sample, name)) === isSent(sample))
  const block = blocksAround(read, context).find((one) => follows([one]))
  if (block) {
    return tree.kind === 'object'
      ? {block, isLive: isLeftAlone(block, place, context)}
      : {guard: `present(${hole(block)})`}
  }
  const optional = read.filter((path) => first.every((sample) => isSent(sample) || !isSet(sample, path)))
  const plain = optional.filter((path) => !context.defaults.has(path) && !context.bound?.includes(path))
  const outermost = plain.filter((path) => !plain.some((other) => path.startsWith(`${other}.`)))
  if (follows(outermost)) {
    const isCollection = (path: string) => first.some(({values}) => values.get(path) instanceof Object)
    const tests = outermost.map((path) => (isCollection(path) ? `present(${hole(path)})` : `${hole(path)} != null`))
    return {guard: tests.join(' || ')}
  }
  const guard = guardFor(samples, place, context, read)
  return guard ? {guard} : {mark: 'it is not always sent', doubts: read}
}

function objectFor(samples: readonly Sample[], place: string, context: Context): Tree {
  const sending = samples.filter(({sent}) => isJsonObject(sent))
  const keys = unique(sending.flatMap(({sent}) => Object.keys(sent ?? {})))
  const members = keys.flatMap((key) => {
    const inner = sending.map((sample) => within(sample, (value) => memberOf(value, key)))
    const tree = treeFor(inner, below(place, key), context)
    // An update may only have sent back what it read.
    return created(inner).some(isSent) || argumentsIn(tree).length > 0 ? [[key, tree] as const] : []
  })
  const last = ([key]: readonly [string, Tree]) => Number(key === 'properties')
  const tree: Group = {kind: 'object', members: members.toSorted((a, b) => last(a) - last(b))}
  return {...tree, ...whenSent(tree, samples, place, context)}
}

/** Each element of a list, or each key of a map with its value. */
function elementsOf({values}: Sample, name: string): Json[] {
  const value = values.get(name)
  return isJsonObject(value) ? Object.entries(value).map(([key, item]) => [key, item ?? null]) : [...itemsOf(value)]
}

function boundTo(element: Json, name: string, {values}: Sample, {fields}: Context): Map<string, Json> {
  const inner = fieldAt(fields, name)?.fields
  if (inner?.size) return new Map([...values, [name, [element]], ...valuesOf(element, inner, name)])
  const [key = null, value = null] = isJsonObject(values.get(name)) ? itemsOf(element) : [undefined, element]
  return new Map([...values, [`${name}[]`, value], ...(key === null ? [] : [[`${name}{}`, key] as const])])
}

/** The collection whose elements the list's items are most like. Other items may follow them. */
function collectionFor(samples: readonly Sample[], place: string, context: Context): string | undefined {
  const first = created(samples)
  const names = namesIn(samples, context.fields).filter((name) => !context.bound?.some((one) => isUnder(one, name)))
  const rated = names.flatMap((name) => {
    const sizes = first.map((sample) => [elementsOf(sample, name).length, itemsOf(sample.sent).length] as const)
    if (sizes.every(([own]) => own === 0) || sizes.some(([own, sent]) => own > sent)) return []
    const isExact = sizes.every(([own, sent]) => own === sent)
    const overlaps = first.flatMap((sample) => {
      const [elements, items] = [elementsOf(sample, name), itemsOf(sample.sent)]
      return paired(elements, items).map((at = 0, from) => overlap(elements[from], items[at]))
    })
    const shared = overlaps.filter(Boolean).length / overlaps.length
    const [field, alike] = [fieldAt(context.fields, name), likeness(name, place)]
    const isLoose = field?.single && sizes.every(([, sent]) => sent === 1)
    if (isLoose || (isExact ? shared < 0.5 && alike < 0.6 : shared < 1 || (!field?.fields.size && alike < 0.4))) {
      return []
    }
    const total = overlaps.reduce((a, b) => a + b)
    return [{name, score: Number(isExact) * 2 + shared + alike + Math.log1p(total) / 2 - (field?.single ? 0.5 : 0)}]
  })
  return rated.sort((a, b) => b.score - a.score)[0]?.name
}

function loopOver(over: string, samples: readonly Sample[], place: string, context: Context): Tree {
  const inner = {...context, bound: [...(context.bound ?? []), over]}
  const splits = samples.flatMap((sample) => {
    const [elements, items] = [elementsOf(sample, over), itemsOf(sample.sent)]
    if (elements.length > items.length) return []
    const positions = paired(elements, items)
    const olds = itemsOf(sample.edit?.before)
    const earlier = paired(items, olds)
    const own = positions.map((at = 0, from) => ({
      values: boundTo(elements[from] ?? null, over, sample, context),
      sent: items[at],
      raw: itemsOf(sample.raw)[at],
      edit: sample.edit && {...sample.edit, before: olds[earlier[at] ?? -1] ?? items[at]},
    }))
    const left = items.filter((_, at) => !positions.includes(at))
    const sent = left.length > 0 ? left : undefined
    return [{own, rest: {values: sample.values, sent, edit: sample.edit && {before: sent}}}]
  })
  const item = treeFor(
    splits.flatMap(({own}) => own),
    below(place, '*'),
    inner,
  )
  const loop: Tree = {kind: 'loop', over, item}
  const rest = splits.map((split) => split.rest)
  if (!created(rest).some(isSent)) {
    return isLeftAlone(over, place, context) ? {...loop, guard: `stated(${hole(over)})`, isLive: true} : loop
  }
  const others = listFor(rest, place, inner)
  return {
    kind: 'concat',
    items: [loop, ...(others.kind === 'concat' ? others.items : [others])],
    mark: 'check the order',
  }
}

/** Words that are each in the list while a switch is on, such as rights. */
function switchedWords(samples: readonly Sample[], context: Context): Tree | undefined {
  const words = unique(samples.flatMap(({sent}) => itemsOf(sent)))
  if (!words.every((word) => typeof word === 'string')) return undefined
  const items = words.map((word): Tree => {
    const own = samples.map((sample) => within(sample, (list) => itemsOf(list).includes(word) || undefined))
    const guard = own.every(isSent) ? undefined : guardFor(own, word, context, [])
    return {kind: 'leaf', text: constantText([word]), guard, mark: guard || own.every(isSent) ? undefined : 'when?'}
  })
  return items.some(({guard}) => guard) && !items.some(({mark}) => mark) ? {kind: 'concat', items} : undefined
}

function listFor(samples: readonly Sample[], place: string, context: Context): Tree {
  const over = collectionFor(samples, place, context)
  if (over) return loopOver(over, samples, place, context)
  const words = switchedWords(samples, context)
  if (words) return words
  const lengths = unique(
    created(samples)
      .filter(isSent)
      .map(({sent}) => itemsOf(sent).length),
  )
  const [length] = lengths
  if (length === undefined || lengths.length > 1) return unmatched(samples)
  const sending = samples.filter(({sent}) => itemsOf(sent).length === length)
  const items = Array.from({length}, (_, at) =>
    treeFor(
      sending.map((sample) => within(sample, (list) => itemsOf(list)[at])),
      below(place, '*'),
      context,
    ),
  )
  const tree: Tree = {kind: 'tuple', items}
  const {guard, mark} = whenSent(tree, samples, place, context)
  return {...tree, guard, mark}
}

/** A mapping that gives what each sample sent, with a mark wherever it cannot. */
export function treeFor(all: readonly Sample[], place: string, context: Context): Tree {
  const samples = context.hidden.has(place) ? created(all) : all
  const leaf = place ? matchValue(samples, place, context) : undefined
  if (leaf) return leaf
  if (samples.some(({sent}) => isJsonObject(sent))) return objectFor(samples, place, context)
  return samples.some(({sent}) => isJsonList(sent)) ? listFor(samples, place, context) : unmatched(samples)
}
