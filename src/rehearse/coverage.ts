import {entryOf} from '../catalog/entries.js'
import {type Fields, schemaOf} from '../catalog/schema.js'
import {declarationAt, type ModuleTree, type ResourceDeclaration} from '../config/module-tree.js'
import type {ConvertedBlock} from '../convert/outcome.js'
import {constantOf} from '../convert/term/build.js'
import {present} from '../emulator/compare/difference.js'
import {type Block, blocksOf} from '../hcl/syntax.js'
import {groupBy} from '../model/collections/multimap.js'
import {formatPlace} from '../model/diagnostic.js'
import {isJsonList, isJsonObject, type Json, type JsonObject} from '../model/json/json.js'
import type {State} from '../state/state.js'

/** The old code of one root or example, and the state that it made. */
export interface OldDeployment {
  readonly tree: ModuleTree
  readonly state: State
}

export interface Unexercised {
  /** Converted blocks that had no instance. */
  readonly blocks: readonly ConvertedBlock[]
  /** Of the other converted blocks, the optional arguments that were never given a value other than their default. */
  readonly arguments: readonly (Pick<ConvertedBlock, 'address' | 'folder' | 'place'> & {
    readonly paths: readonly string[]
  })[]
}

export function unexercised(converted: readonly ConvertedBlock[], deployed: readonly OldDeployment[]): Unexercised {
  const instances = deployed.flatMap(({tree, state}) =>
    state.instances.flatMap(({address, attributes}) => {
      const declaration = declarationAt(tree, address)
      return declaration ? [{declaration, attributes}] : []
    }),
  )
  const byPlace = groupBy(instances, ({declaration}) => formatPlace(declaration.place))
  return {
    blocks: converted.filter(({place}) => !byPlace.has(formatPlace(place))),
    arguments: converted.flatMap(({address, folder, place}) => {
      const own = byPlace.get(formatPlace(place)) ?? []
      const values = own.map(({attributes}) => attributes)
      const paths = own[0] ? idlePaths(own[0].declaration, values) : []
      return paths.length > 0 ? [{address, folder, place, paths}] : []
    }),
  }
}

function idlePaths({type, block}: ResourceDeclaration, instances: readonly JsonObject[]): string[] {
  const defaults = entryOf(type)?.defaults ?? {}
  const within = (body: Block, fields: Fields, values: readonly JsonObject[], prefix: string): string[] =>
    [...fields].flatMap(([name, field]) => {
      const path = prefix + name
      const held = values.map((value) => value[name])
      const written = body.attributes.find((attribute) => attribute.name === name)?.value
      // The state has false and 0 for a null, so those count only where the code spells them out.
      const isIdle = (value: Json | undefined): boolean => !present(value) || value === defaults[path]
      if (written) return !field.required && constantOf(written) === undefined && held.every(isIdle) ? [path] : []
      const [nested] = nestedBlocks(body, name)
      const items = held.flatMap((value) => (isJsonList(value) ? value.filter(isJsonObject) : []))
      if (!nested || !field.fields) return []
      return items.length === 0 ? [path] : within(nested, field.fields, items, `${path}.`)
    })
  return within(block, schemaOf(type) ?? new Map(), instances, '')
}

function nestedBlocks(body: Block, name: string): Block[] {
  const dynamic = blocksOf(body, 'dynamic').filter(({labels}) => labels[0] === name)
  return [...dynamic.flatMap((block) => blocksOf(block, 'content')), ...blocksOf(body, name)]
}
