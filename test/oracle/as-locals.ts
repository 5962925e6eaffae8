// Turns converted code into code that Terraform can evaluate with no provider: each resource becomes a local value.
// What azapi would read from Azure becomes a question, whose answer is unknown until the oracle supplies it.
import {GUID} from '../../src/emulator/service.js'
import {parseHcl} from '../../src/hcl/parse.js'
import {attributeOf, type Block, blocksOf, type HclFile} from '../../src/hcl/syntax.js'
import {joinArmId, splitVersionedType} from '../../src/model/arm-id.js'
import type {Files} from '../support/folder.js'
import {withPlainImports} from '../support/plain-imports.js'
import {objectText, rewriteBlocks, textOf} from './source.js'

const ARGUMENTS = [
  'type',
  'name',
  'location',
  'tags',
  'body',
  'sensitive_body',
  'action',
  'method',
  'query_parameters',
  'response_export_values',
  'sensitive_response_export_values',
]
const NOT_EVALUATED = ['import', 'moved', 'provider', 'removed', 'terraform']
const SUBSCRIPTION = `/subscriptions/${GUID}`
const CLIENT_CONFIG = {subscription_id: GUID, subscription_resource_id: SUBSCRIPTION, tenant_id: GUID, object_id: GUID}

export interface AzapiBlock {
  readonly address: string
  /** The `ignore_changes` paths. */
  readonly ignored: readonly string[]
}

export interface Evaluable {
  readonly files: Files
  readonly azapi: readonly AzapiBlock[]
  /** The addresses of the other providers' blocks, whose values come from the state. */
  readonly others: readonly string[]
  /** By the address moved to, the one moved from. */
  readonly moves: ReadonlyMap<string, string>
}

const addressOf = ({type, labels}: Block) => [...(type === 'resource' ? [] : [type]), ...labels].join('.')
export const localOf = (address: string) => address.replaceAll('.', '__')
const isResource = ({type}: Block) => ['data', 'ephemeral', 'resource'].includes(type)
const isAzapi = (block: Block) => isResource(block) && block.labels[0]?.startsWith('azapi_') === true

/** A `for` variable of the same name stands in for `each`, `count` or a dynamic block's iterator. */
function forEach(variable: string, collection: string): string {
  return `for ${variable} in [for key, value in (${collection}\n) : { key = key, value = value }]`
}

function identityText(block: Block, file: HclFile): string {
  const objectOf = (content: Block | undefined) => {
    const text = (name: string) => argumentText(content, name, file) ?? 'null'
    const identity = objectText(['type', 'identity_ids'].map((name) => [name, text(name)]))
    return `merge(${identity}, try(local.oracle_identities[lower(oracle_id)], { principal_id = null, tenant_id = null }))`
  }
  const [plain] = blocksOf(block, 'identity')
  const dynamic = blocksOf(block, 'dynamic').find(({labels}) => labels[0] === 'identity')
  if (!dynamic) return plain ? `[${objectOf(plain)}]` : '[]'
  const iterator = argumentText(dynamic, 'iterator', file) ?? 'identity'
  const loop = forEach(iterator, argumentText(dynamic, 'for_each', file) ?? '[]')
  return `[${loop} : ${objectOf(blocksOf(dynamic, 'content')[0])}]`
}

function argumentText(block: Block | undefined, name: string, file: HclFile): string | undefined {
  const attribute = block && attributeOf(block, name)
  return attribute && textOf(file, attribute.value)
}

function idText(block: Block, file: HclFile, parent: string, name: string): string {
  const given = argumentText(block, 'resource_id', file)
  if (given) return given
  const {type} = splitVersionedType(/^"(.*)"$/.exec(argumentText(block, 'type', file) ?? '')?.[1] ?? '')
  if (!type) throw new Error(`The type of ${addressOf(block)} is no literal.`)
  const id = `format("${joinArmId('%s', type, '%s')}", trimsuffix(${parent}, "/"), ${name})`
  return block.labels[0] === 'azapi_resource_list' ? `trimsuffix(${id}, "/")` : id
}

function instanceText(block: Block, file: HclFile, adoptedName: string | undefined): string {
  if (block.labels[0] === 'azapi_client_config') return JSON.stringify(CLIENT_CONFIG)
  const written = (name: string) => argumentText(block, name, file)
  const parent = `coalesce(${written('parent_id') ?? 'null'}, "${SUBSCRIPTION}")`
  const name = adoptedName ? JSON.stringify(adoptedName) : (written('name') ?? '""')
  const given = (key: string) => (key === 'name' ? name : (written(key) ?? 'null'))
  const asked = ARGUMENTS.filter((key) => /^(action|method|query_parameters|.*export_values)$/.test(key))
  const question = objectText([['id', 'oracle_id'], ...asked.map((key) => [key, given(key)] as const)])
  // timestamp() is unknown in a plan.
  const answer =
    'jsondecode(contains(keys(local.oracle_answers), oracle_question) ? local.oracle_answers[oracle_question] : timestamp())'
  const instance = objectText([
    ...ARGUMENTS.map((key) => [key, given(key)] as const),
    ['id', 'oracle_id'],
    ['parent_id', parent],
    ['identity', identityText(block, file)],
    ['question', 'oracle_question'],
    ['output', `${answer}.output`],
    ['sensitive_output', `${answer}.sensitive_output`],
  ])
  const bind = (variable: string, value: string, inner: string) => `[for ${variable} in [${value}] : ${inner}][0]`
  return bind(
    'oracle_id',
    idText(block, file, parent, name),
    bind('oracle_question', `jsonencode(${question})`, instance),
  )
}

/** Also lists the block's instances, in a local of their own. */
function localsText(block: Block, file: HclFile, adoptedName: string | undefined): string {
  const name = localOf(addressOf(block))
  const instance = instanceText(block, file, adoptedName)
  const [each, count] = ['for_each', 'count'].map((key) => argumentText(block, key, file))
  const [value, list] = each
    ? [`{${forEach('each', each)} : each.key => ${instance}}`, `values(local.${name})`]
    : count
      ? [`[for count in [for index in range(${count}) : { index = index }] : ${instance}]`, `local.${name}`]
      : [instance, `[local.${name}]`]
  return `locals {\n${name} = (${value})\n${name}__instances = ${list}\n}`
}

function ignoredBy(block: Block, file: HclFile): string[] {
  const list = blocksOf(block, 'lifecycle').map((lifecycle) => attributeOf(lifecycle, 'ignore_changes')?.value)[0]
  return list?.kind === 'tuple' ? list.items.map((item) => textOf(file, item)) : []
}

function movesIn(files: readonly HclFile[]): Map<string, string> {
  const ends = (file: HclFile) =>
    blocksOf(file, 'moved').map((block) => [argumentText(block, 'to', file), argumentText(block, 'from', file)])
  return new Map(files.flatMap(ends).map(([to = '', from = '']) => [to, from]))
}

/** By the address imported to, the last name in the id. */
function importedNames(files: readonly HclFile[]): Map<string, string | undefined> {
  const nameIn = (id = '') => /([^/?"]+)(\?[^/]*)?"$/.exec(id)?.[1]
  const imports = files.flatMap((file) => blocksOf(file, 'import').map((block) => ({block, file})))
  return new Map(
    imports.map(({block, file}) => [argumentText(block, 'to', file) ?? '', nameIn(argumentText(block, 'id', file))]),
  )
}

/** `generatedName` gives the name that azurerm made up for a resource, which `ignore_changes = [name]` keeps. */
export function asLocals(converted: Files, generatedName: (azurermAddress: string) => string | undefined): Evaluable {
  const sources = Object.entries(withPlainImports(converted)).filter(([path]) => path.endsWith('.tf'))
  const parsed = sources.map(([path, text]) => parseHcl(path, text))
  const [moves, imported] = [movesIn(parsed), importedNames(parsed)]
  const blocks = parsed.flatMap((file) => file.blocks).filter(isResource)
  const addresses = new Set(blocks.map(addressOf))
  const azapi: AzapiBlock[] = []

  function rewrite(block: Block, file: HclFile): string | undefined {
    const address = addressOf(block)
    if (NOT_EVALUATED.includes(block.type)) return ''
    if (!isResource(block)) return undefined
    // An action on destroy writes nothing in a deployment, and no azurerm state holds what renews it.
    if (argumentText(block, 'when', file) === '"destroy"') return ''
    if (block.labels[0] === 'terraform_data') {
      return `locals {\n${localOf(address)} = try(local.oracle_state.${localOf(address)}, null)\n}`
    }
    if (!isAzapi(block)) return `locals {\n${localOf(address)} = local.oracle_state.${localOf(address)}\n}`
    const ignored = ignoredBy(block, file)
    azapi.push({address, ignored})
    const kept = imported.get(address) ?? generatedName(moves.get(address) ?? '')
    return localsText(block, file, ignored.includes('name') ? kept : undefined)
  }
  const redirect = (text: string) =>
    text.replaceAll(/(?<![\w.])(data\.|ephemeral\.)?[a-z]+_\w+\.[\w-]+/g, (found) =>
      addresses.has(found) ? `local.${localOf(found)}` : found,
    )
  const files = parsed.map((file) => [file.path, redirect(rewriteBlocks(file, (block) => rewrite(block, file)))])
  const instances = objectText(azapi.map(({address}) => [`"${address}"`, `local.${localOf(address)}__instances`]))
  const reader = `locals {
  oracle_answers    = jsondecode(file("answers.json"))
  oracle_identities = jsondecode(file("identities.json"))
  oracle_state      = jsondecode(file("state.json"))
}

output "oracle_instances" {
  sensitive = true
  value     = ${instances}
}
`
  const others = blocks.filter((block) => !isAzapi(block)).map(addressOf)
  return {files: {...Object.fromEntries(files), 'oracle-instances.tf': reader}, azapi, others, moves}
}
