// The twin test holds a module as one text, with no providers and no outputs.
import {GUID} from '../../src/emulator/service.js'
import {parseHcl} from '../../src/hcl/parse.js'
import type {Block} from '../../src/hcl/syntax.js'
import {textOf} from '../oracle/source.js'
import type {Files} from '../support/folder.js'
import {withPlainImports} from '../support/plain-imports.js'

interface Part {
  readonly type: string
  /** What a reference calls it, such as `local.suffix`. */
  readonly address: string
  readonly text: string
}

function addressOf({type, labels}: Block): string {
  return [...(type === 'resource' ? [] : [type === 'variable' ? 'var' : type]), ...labels].join('.')
}

const REFERENCE = /\b(data\.)?\w+\.[\w-]+/g

const parsed = new Map<string, Part[]>()

function partsOf(code: string): Part[] {
  const known = parsed.get(code)
  if (known) return known
  const file = parseHcl('main.tf', code)
  const parts = file.blocks.flatMap((block): Part[] =>
    block.type === 'locals'
      ? block.attributes.map((local) => ({
          type: 'locals',
          address: `local.${local.name}`,
          text: `locals {\n  ${textOf(file, local)}\n}`,
        }))
      : [{type: block.type, address: addressOf(block), text: textOf(file, block)}],
  )
  parsed.set(code, parts)
  return parts
}

function joined(parts: readonly Part[]): string {
  const code = parts.map(({text}) => `${text}\n`).join('\n')
  parsed.set(code, [...parts])
  return code
}

const partsIn = (files: Files) =>
  Object.entries(withPlainImports(files)).flatMap(([path, text]) => (path.endsWith('.tf') ? partsOf(text) : []))

export function codeOf(files: Files): string {
  return joined(partsIn(files).filter(({type}) => !['import', 'output', 'provider', 'terraform'].includes(type)))
}

export function importsIn(files: Files): string[] {
  return partsIn(files).flatMap(({type, text}) => (type === 'import' ? [text] : []))
}

export function blocksWith(files: Files, word: string): string[] {
  return partsIn(files).flatMap(({text}) => (text.includes(word) ? [text] : []))
}

/** Once they are applied, they would only make Terraform load azurerm. */
export function withoutMoves(code: string): string {
  return joined(partsOf(code).filter(({type}) => !['moved', 'removed'].includes(type)))
}

export const usesAzurerm = (code: string) => /\bazurerm_\w+[".]/.test(code)

export const addressesIn = (code: string) => new Set(partsOf(code).map(({address}) => address))

function reached(from: readonly string[], next: (address: string) => readonly string[]): Set<string> {
  const found = new Set(from)
  for (const address of found) for (const other of next(address)) found.add(other)
  return found
}

/** The fixture's resource group as a constant, where only its attributes are read. */
function withFixedGroup(parts: readonly Part[], suffix: string): readonly Part[] {
  const group = parts.find(({type, text}) => type === 'resource' && text.includes(`"rg-${suffix}"`))
  const reference = new RegExp(String.raw`(?<![\w.])${group?.address}\b(\.(id|name|location)\b)?`, 'g')
  const uses = parts.flatMap(({text}) => [...text.matchAll(reference)])
  const isOrdered = parts.some(({text}) => text.match(/replace_triggered_by = \[[^\]]*/)?.[0].match(reference))
  if (!group || isOrdered || uses.some(([, attribute]) => !attribute)) return parts
  const value = `{ id = "/subscriptions/${GUID}/resourceGroups/rg-${suffix}", name = "rg-${suffix}", location = "westeurope" }`
  return parts.map((part) =>
    part === group
      ? {type: 'locals', address: 'local.fixed_group', text: `locals {\n  fixed_group = ${value}\n}`}
      : {...part, text: part.text.replaceAll(reference, 'local.fixed_group$1')},
  )
}

export function isRead(code: string, address: string): boolean {
  return partsOf(code).some(({text}) => text.match(REFERENCE)?.includes(address))
}

/** Those blocks, what reads them, and all that these need. The rest would only cost time. */
export function sliceOf(code: string, seeds: readonly string[], suffix: string): string {
  const parts = withFixedGroup(partsOf(code), suffix)
  const reads = new Map<string, string[]>(parts.map(({address, text}) => [address, text.match(REFERENCE) ?? []]))
  const readers = reached(seeds, (address) => [...reads].flatMap(([one, all]) => (all.includes(address) ? [one] : [])))
  const kept = reached([...readers], (address) => reads.get(address) ?? [])
  return joined(parts.filter(({address}) => kept.has(address)))
}
