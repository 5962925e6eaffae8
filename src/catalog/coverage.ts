import type {Expression} from '../hcl/syntax.js'
import {forEachChild} from '../hcl/walk.js'
import {entryOf, shortType} from './entries.js'
import {type ArgumentPath, type BlockMappings, type Entry, isFold, type Mapping, type ResourceEntry} from './entry.js'
import type {Major} from './majors.js'
import {blockMappingsOf, parseMapping} from './mapping.js'
import {fieldAt, type Fields, schemaOf} from './schema.js'

/** The nested blocks whose elements a value is, or holds. The empty path is the resource itself. */
type Blocks = readonly ArgumentPath[]

/** The arguments that an entry accounts for: those that a mapping sends, and those named as ignored or unsupported. */
export function argumentsOf(type: string, major?: Major): Set<ArgumentPath> {
  const entry = entryOf(type, major)
  const fields = schemaOf(type, major)
  if (!entry || !fields) return new Set()
  const reader = new PathReader(fields)
  if (isFold(entry)) {
    reader.paths.add(entry.owner)
    for (const name of entry.foldsInto) {
      const owner = entryOf(`azurerm_${name}`, major)
      const ownerFields = schemaOf(`azurerm_${name}`, major)
      if (owner && ownerFields && !isFold(owner)) {
        reader.readEntry(owner, ownerFields, (root) => (root === shortType(type) ? [''] : []))
      }
    }
  } else {
    reader.readEntry(entry, fields, (root) => reader.member([''], root))
  }
  const named = [...Object.keys({...entry.ignored, ...entry.unsupported, ...entry.renamed}), ...carriedBlocks(entry)]
  const isNamed = (path: string): boolean => named.some((prefix) => `${path}.`.startsWith(`${prefix}.`))
  return new Set(settablePaths(fields).filter((path) => reader.paths.has(path) || isNamed(path) || isEcho(entry, path)))
}

export function uncoveredArguments(type: string, major?: Major): ArgumentPath[] {
  const covered = argumentsOf(type, major)
  return settablePaths(schemaOf(type, major) ?? new Map()).filter((path) => !covered.has(path))
}

function settablePaths(fields: Fields, prefix = ''): ArgumentPath[] {
  return [...fields].flatMap(([name, field]) => {
    return field.settable ? [prefix + name, ...settablePaths(field.fields ?? new Map(), `${prefix}${name}.`)] : []
  })
}

const carriedBlocks = (entry: Entry): string[] =>
  isFold(entry) || entry.identityInBody || entry.builtIn ? [] : ['identity']

/** In a list of objects, the schema does not say which members are read-only. Their attribute mapping does. */
const isEcho = (entry: Entry, path: string): boolean => path.endsWith('.id') && entry.attributes?.[path] !== undefined

class PathReader {
  readonly paths = new Set<ArgumentPath>()

  constructor(private readonly fields: Fields) {}

  readEntry(entry: ResourceEntry, fields: Fields, free: (name: string) => Blocks): void {
    const read = (mapping: Mapping | undefined, item: Blocks = []): Blocks => {
      const lookUp = (name: string): Blocks => {
        if (name === 'item') return item
        return entry.locals?.[name] === undefined ? free(name) : read(entry.locals[name], item)
      }
      return mapping === undefined ? [] : this.#visit(parseMapping(mapping), lookUp)
    }
    const readBlock = (
      {name, parent, location, tags, body, secretBody, secretVersions}: BlockMappings,
      item?: Blocks,
    ): void => {
      for (const mapping of [name, parent, location, tags, body, secretBody, secretVersions]) read(mapping, item)
    }
    readBlock(blockMappingsOf(entry, fields))
    for (const child of entry.children ?? []) readBlock(child, read(child.each))
    for (const lookup of Object.values(entry.lookups ?? {})) read(lookup.arguments)
    for (const condition of Object.keys({...entry.staysWhen, ...entry.staysIfVarying, ...entry.staysIfPossible})) {
      read(condition)
    }
  }

  member(blocks: Blocks, name: string): Blocks {
    const paths = blocks
      .map((block) => (block === '' ? name : `${block}.${name}`))
      .filter((path) => fieldAt(this.fields, path))
    for (const path of paths) this.paths.add(path)
    return paths.filter((path) => fieldAt(this.fields, path)?.fields)
  }

  #visit(node: Expression, lookUp: (name: string) => Blocks): Blocks {
    if (node.kind === 'variable') return lookUp(node.name)
    if (node.kind === 'attribute') return this.member(this.#visit(node.target, lookUp), node.name)
    if (node.kind === 'splat') {
      const names = node.steps.flatMap((step) => (step.kind === 'attribute' ? [step.name] : []))
      return names.reduce((blocks, name) => this.member(blocks, name), this.#visit(node.target, lookUp))
    }
    const elements = node.kind === 'for' ? this.#visit(node.collection, lookUp) : []
    const found: ArgumentPath[] = []
    forEachChild(node, (child, bound) => {
      if (node.kind === 'for' && child === node.collection) return
      found.push(...this.#visit(child, (name) => (bound.includes(name) ? elements : lookUp(name))))
    })
    return [...new Set(found)]
  }
}
