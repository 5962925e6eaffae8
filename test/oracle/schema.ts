import {existsSync, readFileSync} from 'node:fs'

import {succeeded, withSandbox} from '../support/sandbox.js'
import {cacheFile, writeCache} from './cache.js'
import {RELEASE} from './release.js'

/** As `terraform providers schema -json` spells a type. */
export type CtyType = string | ['list' | 'map' | 'set', CtyType] | ['object', Record<string, CtyType>]

/** An attribute or a nested block. A list of objects has fields too, since azurerm lets it be written as blocks. */
export interface Field {
  readonly type: CtyType
  readonly settable: boolean
  readonly computed: boolean
  readonly required: boolean
  readonly sensitive?: boolean
  /** A nested block that occurs at most once. */
  readonly single: boolean
  readonly isSet: boolean
  readonly fields: Fields
}

export type Fields = ReadonlyMap<string, Field>
export type Schema = ReadonlyMap<string, Fields>

interface BlockSchema {
  readonly attributes?: Record<
    string,
    {type?: CtyType; required?: boolean; optional?: boolean; computed?: boolean; sensitive?: boolean}
  >
  readonly block_types?: Record<
    string,
    {nesting_mode: string; min_items?: number; max_items?: number; block: BlockSchema}
  >
}

type Kind = 'data_source_schemas' | 'resource_schemas'

interface ProviderSchemas {
  readonly provider_schemas: Record<string, Record<Kind, Record<string, {block: BlockSchema}>>>
}

export const AZURERM_ONLY = `terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm", version = "~> ${RELEASE.version}" }
  }
}

provider "azurerm" {
  features {}
}
`

function attributeField(type: CtyType, settable: boolean, computed = false, required = false): Field {
  const element = Array.isArray(type) && type[0] !== 'object' ? type[1] : undefined
  const inner = Object.entries(Array.isArray(element) && element[0] === 'object' ? element[1] : {})
  const fields = new Map(inner.map(([name, innerType]) => [name, attributeField(innerType, settable)]))
  return {type, settable, computed, required, single: false, isSet: type[0] === 'set', fields}
}

export function fieldsOf({attributes = {}, block_types: blocks = {}}: BlockSchema): Fields {
  const fields = new Map<string, Field>()
  for (const [name, {type = 'dynamic', required, optional, computed, sensitive}] of Object.entries(attributes)) {
    fields.set(name, {...attributeField(type, Boolean(required || optional), computed, required), sensitive})
  }
  for (const [name, {nesting_mode: nesting, min_items: least = 0, max_items: most, block}] of Object.entries(blocks)) {
    fields.set(name, {
      type: 'dynamic',
      settable: true,
      computed: false,
      required: least > 0,
      single: most === 1,
      isSet: nesting === 'set',
      fields: fieldsOf(block),
    })
  }
  return fields
}

function askProvider(): Promise<string> {
  return withSandbox({files: {'main.tf': AZURERM_ONLY}}, async (sandbox) => {
    await sandbox.init()
    return succeeded(await sandbox.terraform(['providers', 'schema', '-json'])).stdout
  })
}

async function load(kind: Kind): Promise<ReadonlyMap<string, BlockSchema>> {
  const file = cacheFile(`azurerm-${RELEASE.version}-schema.json`)
  if (!existsSync(file)) writeCache(file, await askProvider())
  const {provider_schemas: providers}: ProviderSchemas = JSON.parse(readFileSync(file, 'utf8'))
  const types = Object.values(providers).flatMap((provider) => Object.entries(provider[kind]))
  return new Map(types.map(([type, {block}]) => [type, block]))
}

let reported: Promise<ReadonlyMap<string, BlockSchema>> | undefined
let digested: Promise<Schema> | undefined

/** Each resource type's block, as `terraform providers schema` reports it. */
export function reportedSchema(): Promise<ReadonlyMap<string, BlockSchema>> {
  return (reported ??= load('resource_schemas'))
}

export const reportedDataSchema = (): Promise<ReadonlyMap<string, BlockSchema>> => load('data_source_schemas')

export function azurermSchema(): Promise<Schema> {
  return (digested ??= reportedSchema().then(
    (types) => new Map([...types].map(([type, block]) => [type, fieldsOf(block)])),
  ))
}
