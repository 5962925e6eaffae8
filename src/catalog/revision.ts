import type {Child, Entry, Mapping, ResourceEntry} from './entry.js'
import {type MappingEdits, withEdits} from './mapping-edits.js'

/** A whole mapping, or edits to the one that is there. */
type Revised = Mapping | MappingEdits

/** Laid over the entry's own table. Null takes a key out. */
type Overlay<Table> = Readonly<Record<string, NonNullable<Table>[keyof NonNullable<Table>] | null>>

const TABLES = [
  'attributes',
  'defaults',
  'earlierDefaults',
  'hashedAs',
  'ignored',
  'lookups',
  'renamed',
  'staysIfPossible',
  'staysIfVarying',
  'staysWhen',
  'unsupported',
  'warnsWhen',
] as const

type Table = (typeof TABLES)[number]

type BlockRevision<Block> = Partial<Omit<Block, 'body' | 'secretBody'>> & {
  readonly body?: Revised
  readonly secretBody?: Revised
}

/**
 * How one major of azurerm differs from a type's entry. Any field that is not listed here replaces the entry's.
 * An argument that the major lacks needs no word: the mappings read it as its default, or else as not set.
 */
export type Revision = BlockRevision<Omit<ResourceEntry, 'children' | 'locals' | Table>> & {
  readonly [Name in Table]?: Overlay<ResourceEntry[Name]>
} & {
  /** A local hides the argument of its name, so one can stand in for an argument that was renamed. */
  readonly locals?: Readonly<Record<string, Revised>>
  /** By role. Null takes the child out. */
  readonly children?: Readonly<Record<string, BlockRevision<Child> | null>>
}

/** By azurerm type, less the `azurerm_`. */
export type Revisions = Readonly<Record<string, Revision>>

/** The parser must be loaded. */
export function revised(entry: Entry, revision: Revision): Entry {
  const base: Partial<ResourceEntry> = entry
  const tables = TABLES.map((name) => {
    const rows = Object.entries({...base[name], ...revision[name]})
    return [name, Object.fromEntries(rows.filter(([, value]) => value !== null))] as const
  })
  const locals = Object.entries(revision.locals ?? {}).map(
    ([name, local]) => [name, revisedMapping(base.locals?.[name], local) ?? ''] as const,
  )
  return {
    ...entry,
    ...revisedBlock(base, revision),
    ...Object.fromEntries(tables),
    locals: {...base.locals, ...Object.fromEntries(locals)},
    children: revisedChildren(base.children ?? [], revision.children ?? {}) as Child[],
  }
}

function revisedMapping(mapping: Mapping | undefined, revision: Revised | undefined): Mapping | undefined {
  return typeof revision === 'object' ? withEdits(mapping ?? '{}', revision) : (revision ?? mapping)
}

function revisedBlock(block: Pick<Child, 'body' | 'secretBody'>, revision: BlockRevision<object>): object {
  return {
    ...block,
    ...revision,
    body: revisedMapping(block.body, revision.body),
    secretBody: revisedMapping(block.secretBody, revision.secretBody),
  }
}

function revisedChildren(children: readonly Child[], revisions: NonNullable<Revision['children']>): object[] {
  const byRole = new Map(children.map((child) => [child.role, child]))
  return [...new Set([...byRole.keys(), ...Object.keys(revisions)])]
    .filter((role) => revisions[role] !== null)
    .map((role) => ({...revisedBlock(byRole.get(role) ?? {}, revisions[role] ?? {}), role}))
}
