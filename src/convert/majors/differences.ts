// Whether two majors disagree about some code is told by converting it for both, so no difference can go unlisted.
import {dirname} from 'node:path'

import type {Major} from '../../catalog/majors.js'
import type {ModuleTree} from '../../config/module-tree.js'
import {parseHcl} from '../../hcl/parse.js'
import {printExpression} from '../../hcl/print.js'
import {attributeOf, type Block, type Expression, stringOf} from '../../hcl/syntax.js'
import {childrenOf} from '../../hcl/walk.js'
import type {Place} from '../../model/diagnostic.js'
import type {Converted} from '../outcome.js'

/** Something that another major of azurerm would have given differently. */
export interface MajorDifference {
  /** The azurerm block, or an output. */
  readonly address: string
  readonly place: Place
  readonly major: Major
  readonly path: string
  /** As HCL. Undefined where nothing is sent. */
  readonly written: string | undefined
  readonly other: string | undefined
}

type Leaf = Pick<MajorDifference, 'other' | 'path' | 'written'>

const SENT = ['name', 'parent_id', 'resource_id', 'location', 'tags', 'body', 'sensitive_body']

/** The blocks of the files that a conversion wrote, by folder and name. */
function writtenBlocks({edits}: Converted): Map<string, {block: Block; place: Place}> {
  const blocks = edits.flatMap(({path, after}) => {
    if (after === undefined || !/\.(tf|tofu)$/.test(path)) return []
    return parseHcl(path, after).blocks.map((block) => {
      const name = block.type === 'resource' ? block.labels : [block.type, ...block.labels]
      return [`${dirname(path)} ${name.join('.')}`, {block, place: {file: path}}] as const
    })
  })
  return new Map(blocks)
}

const localName = (address: string): string => address.split('.').slice(-2).join('.')

/** A block's key among all the modules of a run. */
export const blockKey = ({address, place}: {address: string; place: Place}): string =>
  `${dirname(place.file)} ${localName(address)}`

export function differencesIn({nodes}: ModuleTree, differences: readonly MajorDifference[]): MajorDifference[] {
  const dirs = new Set(nodes.map(({module}) => module.dir))
  return differences.filter(({place}) => dirs.has(dirname(place.file)))
}

/** Both conversions must have left the same blocks on azurerm. */
export function differencesBetween(chosen: Converted, other: Converted, major: Major): MajorDifference[] {
  const ours = writtenBlocks(chosen)
  const theirs = writtenBlocks(other)
  const successors = new Map(other.converted.map((block) => [blockKey(block), block.to]))
  const inBlocks = chosen.converted.flatMap(({address, place, to, route}) => {
    const names = route === 'fold' ? [] : [...new Set([...to, ...(successors.get(blockKey({address, place})) ?? [])])]
    return names.flatMap((name, at) => {
      const [a, b] = [ours, theirs].map((blocks) => blocks.get(blockKey({address: name, place}))?.block)
      const prefix = at === 0 ? '' : `${localName(name)}.`
      return SENT.flatMap((argument) =>
        leavesBetween(a && attributeOf(a, argument)?.value, b && attributeOf(b, argument)?.value, prefix + argument),
      ).map((leaf) => ({address, place, major, ...leaf}))
    })
  })
  const inOutputs = [...ours].flatMap(([key, {block, place}]) => {
    const twin = block.type === 'output' ? theirs.get(key)?.block : undefined
    const leaves = twin
      ? leavesBetween(attributeOf(block, 'value')?.value, attributeOf(twin, 'value')?.value, 'value')
      : []
    // An attribute that only one major has is no different value.
    return leaves
      .filter(({written, other: text}) => written !== undefined && text !== undefined)
      .map((leaf) => ({address: `output.${block.labels[0]}`, place, major, ...leaf}))
  })
  return [...inBlocks, ...inOutputs]
}

function textOf(value: Expression | undefined): string | undefined {
  const text = value && printExpression(value).replaceAll(/\s+/g, ' ')
  return text === 'null' ? undefined : text
}

const holdsObject = (value: Expression): boolean => value.kind === 'object' || childrenOf(value).some(holdsObject)

function membersOf(value: Expression | undefined): Map<string, Expression> | undefined {
  if (value && value.kind !== 'object') return undefined
  return new Map(value?.items.map((item) => [stringOf(item.key) ?? printExpression(item.key), item.value]))
}

function leavesBetween(a: Expression | undefined, b: Expression | undefined, path: string): Leaf[] {
  const [written, other] = [a, b].map(textOf)
  if (written === other) return []
  const [ours, theirs] = [a, b].map(membersOf)
  if (ours && theirs) {
    const keys = [...new Set([...ours.keys(), ...theirs.keys()])]
    return keys.flatMap((key) => leavesBetween(ours.get(key), theirs.get(key), `${path}.${key}`))
  }
  const [left = [], right = []] = [a, b].map((value) => (value && holdsObject(value) ? childrenOf(value) : []))
  const isAlike = a?.kind === b?.kind && left.length > 0 && left.length === right.length
  return isAlike ? left.flatMap((child, at) => leavesBetween(child, right[at], path)) : [{path, written, other}]
}
