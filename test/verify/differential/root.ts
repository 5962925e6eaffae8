import {type Block, type Case, shapeOf, withValue} from './cases.js'

export const PROVIDERS = `terraform {
  required_providers {
    azapi = { source = "Azure/azapi" }
  }
}
`

export const addressOf = ({origin, name}: Case) =>
  `${origin === 'patched' ? 'azapi_update_resource' : 'azapi_resource'}.${name}`

/** JSON is an HCL expression too. */
const argumentLines = (values: object) =>
  Object.entries(values).flatMap(([name, value]) => (value === undefined ? [] : `  ${name} = ${JSON.stringify(value)}`))

function identityBlock({type, userAssignedIdentities: assigned}) {
  return ['  identity {', ...argumentLines({type, identity_ids: assigned && Object.keys(assigned)}), '  }']
}

export function resourceHcl(each: Case, {document, beside, settings, ignoreChanges}: Block): string {
  const {id, name, type, origin} = each
  const part = (isBeside) =>
    Object.fromEntries(Object.entries(document).filter(([key]) => beside.includes(key) === isBeside))
  const {identity, ...besideBody} = part(true)
  const place = origin === 'patched' ? {resource_id: id} : {name, parent_id: shapeOf(each).parent}
  return [
    `resource "${addressOf(each).replace('.', '" "')}" {`,
    ...argumentLines({type, ...place, body: part(false), ...besideBody, ...settings}),
    ...(identity ? identityBlock(identity) : []),
    ...(ignoreChanges.length > 0 ? ['  lifecycle {', `    ignore_changes = [${ignoreChanges.join(', ')}]`, '  }'] : []),
    '}\n',
  ].join('\n')
}

export function arrivalHcl(each: Case): string {
  const to = `  to = ${addressOf(each)}\n`
  if (each.origin === 'moved') return `moved {\n  from = ${shapeOf(each).azurerm}.${each.name}\n${to}}\n`
  return each.origin === 'imported'
    ? `import {\n  id = "${each.id}?api-version=${each.type.split('@')[1]}"\n${to}}\n`
    : ''
}

/** One value of the body is edited. The export forces the write where the whole body is ignored. */
export function editedBlock(each: Case): Block {
  const {block, origin} = each
  if (origin === 'patched') return block
  const {path, to} = shapeOf(each).edit
  return {
    ...block,
    document: withValue(block.document, path, to),
    settings: {...block.settings, response_export_values: ['name']},
  }
}

/** A move reads nothing of azurerm's state but the id. */
export function azurermState(each: Case) {
  return {
    mode: 'managed',
    type: shapeOf(each).azurerm,
    name: each.name,
    provider: 'provider["registry.terraform.io/hashicorp/azurerm"]',
    instances: [{schema_version: 0, attributes: {id: each.id, name: each.name}}],
  }
}
