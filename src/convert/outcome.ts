import {isFold} from '../catalog/entry.js'
import type {Module} from '../config/module-tree.js'
import {byAddress} from '../model/address.js'
import type {Diagnostic, Place} from '../model/diagnostic.js'
import {combineEdits, type FileEdit} from '../model/files/file-edit.js'
import {volatileReaders} from './analysis/volatile.js'
import {cautionsFor} from './cautions.js'
import type {BlockName} from './draft/azapi-block.js'
import type {Replacement} from './draft/drafter.js'
import type {ModuleResult} from './module/convert-module.js'
import type {Run} from './module/run.js'
import {addressOf, type StayCode} from './stays.js'

/** Addresses here name blocks, so they have no keys. A module with several callers goes by the first. */
export interface ConvertedBlock {
  readonly address: string
  /** The new block and its children; for a fold, its owners. */
  readonly to: readonly string[]
  readonly route: 'fold' | 'import' | 'move' | 'split'
  readonly place: Place
}

export interface StayedBlock {
  readonly address: string
  readonly code: StayCode
  readonly reason: string
  readonly place: Place
}

/** Something that azurerm did and azapi will not, until a guard is added. */
export interface MissingGuard {
  readonly address: string
  readonly message: string
}

/** What changes for those who call a module. */
export interface InterfaceChange {
  readonly dir: string
  /** Whether it configures azurerm, and so is no module for others to call. */
  readonly isRoot: boolean
  readonly addedInputs: readonly string[]
  readonly removedInputs: readonly string[]
  /** The new blocks whose instances exist already, and must be imported from the root. */
  readonly imports: readonly string[]
  readonly droppedAttributes: Readonly<Record<string, readonly string[]>>
}

export interface Converted {
  readonly converted: readonly ConvertedBlock[]
  readonly stayed: readonly StayedBlock[]
  readonly guards: readonly MissingGuard[]
  readonly interfaces: readonly InterfaceChange[]
  readonly edits: readonly FileEdit[]
  readonly diagnostics: readonly Diagnostic[]
}

const nameOf = ({type, label}: BlockName): string => `${type}.${label}`

export function summarize(results: readonly ModuleResult[], run: Run): Converted {
  const {estate} = run
  const placed = <Item extends {address?: string}>(module: Module, items: readonly Item[]): Item[] =>
    items.map((item) => ({...item, address: item.address && estate.addressIn(module, item.address)}))
  const converted = results.flatMap(({module, replacements}) =>
    replacements.map((replacement) => convertedBlock(replacement, (name) => estate.addressIn(module, name))),
  )
  const readers = converted.length > 0 ? estate.modules : []
  return {
    converted: byAddress(converted),
    stayed: byAddress(estate.modules.flatMap((module) => placed(module, stayedIn(module, run)))),
    guards: byAddress(results.flatMap(({module, replacements}) => placed(module, replacements.flatMap(guardsOf)))),
    interfaces: results.map((result) => interfaceChange(result, run)).filter(matters),
    edits: combineEdits(results.flatMap((result) => result.edits)),
    diagnostics: [
      ...results.flatMap((result) => placed(result.module, cautionsFor(result))),
      ...readers.flatMap((module) => placed(module, volatileReaders(module, run))),
    ],
  }
}

function convertedBlock(replacement: Replacement, within: (name: string) => string): ConvertedBlock {
  const {conversion, blocks, owners} = replacement
  const {resource} = conversion.candidate
  const to = [...blocks, ...owners].map((block) => within(nameOf(block)))
  return {address: within(addressOf(resource)), to, route: routeOf(replacement), place: resource.place}
}

function stayedIn({resources}: Module, {selection}: Run): StayedBlock[] {
  return [...resources.values()].flatMap((resource) => {
    const stay = selection.stays.get(resource)
    return stay ? [{address: addressOf(resource), code: stay.code, reason: stay.reason, place: resource.place}] : []
  })
}

function routeOf({blocks, isMoved}: Replacement): ConvertedBlock['route'] {
  if (blocks.length === 0) return 'fold'
  if (!isMoved) return 'import'
  return blocks.length > 1 ? 'split' : 'move'
}

function guardsOf({conversion: {candidate, target}}: Replacement): MissingGuard[] {
  const {entry} = candidate
  if (!target || isFold(entry)) return []
  const messages = [
    entry.replacedBy?.length &&
      `azurerm replaced it when one of these changed, and azapi will try an update: ${entry.replacedBy.join(', ')}.`,
    entry.retryOn?.length && `azurerm waited or retried where azapi will fail with ${entry.retryOn.join(' or ')}.`,
  ]
  return messages.flatMap((message) => (message ? [{address: nameOf(target), message}] : []))
}

function interfaceChange({module, inputs, replacements, dropped}: ModuleResult, {interfaces}: Run): InterfaceChange {
  const adopted = replacements.flatMap(({blocks, isMoved}) => blocks.slice(isMoved ? 1 : 0))
  const attributes = [...dropped].filter(([, names]) => names.length > 0)
  return {
    dir: module.dir,
    isRoot: interfaces.of(module).isRoot,
    addedInputs: inputs.added,
    removedInputs: inputs.dropsGroupName && inputs.groupName ? [inputs.groupName] : [],
    imports: adopted.filter(({type}) => type === 'azapi_resource').map(nameOf),
    droppedAttributes: Object.fromEntries(
      attributes.map(([{candidate}, names]) => [addressOf(candidate.resource), names]),
    ),
  }
}

function matters({addedInputs, removedInputs, imports, droppedAttributes}: InterfaceChange): boolean {
  return addedInputs.length + removedInputs.length + imports.length + Object.keys(droppedAttributes).length > 0
}
