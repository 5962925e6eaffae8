import {META_ARGUMENTS} from '../../config/meta-arguments.js'
import type {Module} from '../../config/module-tree.js'
import {argumentOf} from '../../convert/draft/block.js'
import {call, constantOf, literal, object, reference, tuple, variable} from '../../convert/term/build.js'
import {iteration, substitute} from '../../convert/term/substitute.js'
import type {Block, Expression, SplatStep} from '../../hcl/syntax.js'
import {asTraversal, expressionsIn, mapChildren, stepName, traversalsIn} from '../../hcl/walk.js'
import {groupBy} from '../../model/collections/multimap.js'
import {MADE_UP_TEXT, madeUpValue} from './made-up-values.js'
import {blockMayRun, mayRun} from './providers.js'

type Path = readonly SplatStep[]

/** What code that is handed a whole instance most often reads of it, beside its arguments. */
const OFTEN_READ = ['id', 'object_id']

const FILE_READERS = new Map([
  ['content', 'file'],
  ['content_base64', 'filebase64'],
])

const namesOf = ({type, labels}: Block): string[] => (type === 'resource' ? [...labels] : [type, ...labels])

export const addressOf = (block: Block): string => namesOf(block).join('.')

const localFor = (address: string): string => `stand_in_${address.replaceAll('.', '_')}`

/** Locals that take the place of a module's blocks which may not run. Each holds just what the module reads of it. */
export class StandIns {
  /** By address, with override files merged in. */
  readonly blocks: ReadonlyMap<string, Block>

  constructor(private readonly module: Module) {
    const ephemeral = module.files.flatMap(({blocks}) => blocks.filter(({type}) => type === 'ephemeral'))
    const declared = [...ephemeral, ...[...module.resources.values()].map(({block}) => block)]
    this.blocks = new Map(declared.filter((one) => !blockMayRun(one, module)).map((one) => [addressOf(one), one]))
  }

  /** Whether the expression is such a block, or a part of one. */
  holds(expression: Expression): boolean {
    const {root = '', steps = []} = asTraversal(expression) ?? {}
    return this.blocks.has(`${root}.${stepName(steps[0])}`)
  }

  /** The same expression if it reads none of them, and calls no function of their providers. */
  redirected(node: Expression, bound: readonly string[] = []): Expression {
    const read = asTraversal(node)
    const address = read && !bound.includes(read.root) ? [read.root, ...read.steps.map(stepName)].join('.') : ''
    if (this.blocks.has(address)) return reference('local', localFor(address))
    const [prefix, provider = ''] = node.kind === 'call' ? node.name.split('::') : []
    if (prefix === 'provider' && !mayRun(provider, this.module)) return literal(MADE_UP_TEXT)
    return mapChildren(node, (child, more) => this.redirected(child, [...bound, ...more]))
  }

  /** The name and the value of each local. */
  locals(): [string, Expression][] {
    const reads = this.blocks.size > 0 ? this.module.files.flatMap(expressionsIn).flatMap(traversalsIn) : []
    return [...this.blocks].map(([address, block]) => {
      const {length} = namesOf(block)
      const paths = reads
        .filter(({root, steps}) => [root, ...steps.slice(0, length - 1).map(stepName)].join('.') === address)
        .map(({steps}) => steps.slice(length - 1))
      return [localFor(address), this.redirected(instancesOf(block, paths))]
    })
  }
}

function instancesOf(block: Block, paths: readonly Path[]): Expression {
  const count = argumentOf(block, 'count')
  const collection = count ? call('range', count) : argumentOf(block, 'for_each')
  if (!collection) return instanceOf(block, paths, [addressOf(block)])
  const key = variable('instance_key')
  const bindings = new Map([
    ['count', object([['index', key]])],
    ['each', iteration(key, variable('instance_value'))],
  ])
  const within = paths.map((path) => path.slice(1))
  const value = substitute(instanceOf(block, within, [addressOf(block), key]), bindings)
  return {kind: 'for', keyName: 'instance_key', valueName: 'instance_value', collection, value, ...(!count && {key})}
}

function instanceOf(block: Block, paths: readonly Path[], owners: readonly (Expression | string)[]): Expression {
  const written = block.attributes.map(({name}) => name).filter((name) => !META_ARGUMENTS.has(name))
  const isReadWhole = paths.some((path) => stepName(path[0]) === undefined)
  const whole = (isReadWhole ? [...written, ...OFTEN_READ] : []).map((name): Path => [{kind: 'attribute', name}])
  return object(
    membersOf([...paths, ...whole]).map(([name, rest]) => [
      name,
      (written.includes(name) && argumentOf(block, name)) || contentOf(block, name) || valueFor(name, rest, owners),
    ]),
  )
}

/** A block that only reads a file gives its real content. The code could read as much with `file`. */
function contentOf(block: Block, name: string): Expression | undefined {
  const reader = FILE_READERS.get(name)
  const path = /^data\.local_(sensitive_)?file\./.test(addressOf(block)) ? argumentOf(block, 'filename') : undefined
  if (!reader || !path) return undefined
  const content = call('try', call(reader, path), literal(MADE_UP_TEXT))
  return block.labels[0] === 'local_sensitive_file' ? call('sensitive', content) : content
}

function membersOf(paths: readonly Path[]): [string, Path[]][] {
  return [...groupBy(paths, (path) => stepName(path[0]))].flatMap(([name, own]) =>
    name === undefined ? [] : [[name, own.map((path) => path.slice(1))]],
  )
}

/** A value along which each of the paths can be read. */
function valueFor(name: string, paths: readonly Path[], owners: readonly (Expression | string)[]): Expression {
  const members = membersOf(paths)
  // The keys of a map of ids are the user's own words, so such an item goes by the map's name.
  const nameOf = (member: string): string => (name.endsWith('_ids') ? name.slice(0, -1) : member)
  if (members.length > 0) {
    return object(members.map(([key, rest]) => [key, valueFor(nameOf(key), rest, [...owners, key])]))
  }
  const items = paths.filter(
    ([step]) => step?.kind === 'splat' || (step?.kind === 'index' && constantOf(step.key) === 0),
  )
  if (items.length === 0) return madeUpValue(name, owners)
  const rest = items.map((path) => path.slice(1))
  return tuple([valueFor(name.replace(/_ids$/, '_id'), rest, owners)])
}
