import {basename} from 'node:path'

import type {Declaration} from '../../config/module-tree.js'
import {printExpression} from '../../hcl/print.js'
import {attributeOf} from '../../hcl/syntax.js'
import {formatAddress, parseAddress, type ResourceAddress, withoutKeys} from '../../model/address.js'
import {armKey, splitVersionedType} from '../../model/arm-id.js'
import {isJsonObject} from '../../model/json/json.js'
import {textAt, valueAt} from '../../model/json/json-path.js'
import {commandOf} from '../../model/run/product.js'
import {quoteHcl} from '../../model/text/hcl-string.js'
import {shellWord} from '../../model/text/shell-word.js'
import {backupCommands} from '../../model/text/state-backup.js'
import type {ResourceChange} from '../../plan/plan.js'
import {movesAcrossTypes} from '../evidence/evidence.js'
import type {Inquiry} from '../evidence/inquiry.js'
import {plannedId} from '../evidence/owners.js'
import type {Finding} from '../verdict.js'

/** azapi forms the id anew from `type` on each write, and Terraform refuses an id that changes. */
export function typeCasing(change: ResourceChange, inquiry: Inquiry): Finding[] {
  const bodies = change.action === 'no-op' || change.action === 'update' ? inquiry.bodies(change) : undefined
  const stored = textAt(change.before, 'id')
  if (!bodies || stored === undefined) return []
  const {type} = bodies.configured ?? bodies.planned
  const formed = plannedId({...change, after: {...change.before, type}})
  const was = plannedId({...change, after: change.before})
  if (formed === undefined || formed === stored || formed === was || armKey(formed) !== armKey(stored)) return []
  if (preservesCasing(change, inquiry)) return []

  const [written, live] = [type, bodies.live.type].map((each) => splitVersionedType(each).type)
  const source = change.imported ? "its import's id" : "the state's id"
  const message = `The code spells its type ${written}, and ${source} ${live}. Its first write reaches Azure, then fails the apply and every later plan.`
  let remedy = `Spell the type ${live}, or run azshift generate, which imports it under the code's spelling.`
  if (change.imported) {
    remedy = `In ${importName(importTo(change.address, inquiry))}, spell the id as the code does:\n  ${quoteHcl(inquiry.secrets.scrub(formed))}`
  } else if (!movesAcrossTypes(change)) {
    remedy = `Spell the type ${live}. Or, to keep the code's spelling:\n${reimportSteps(change.address, formed, type, inquiry)}`
  }
  return [{code: 'type-casing', address: formatAddress(change.address), message, remedy}]
}

/** After that failed write the state has the new id beside the old identity, and no edit of the code mends it. */
export function brokenIdentities(inquiry: Inquiry): Finding[] {
  const {plan, state} = inquiry.evidence
  const refused = new Set(
    plan.errors.flatMap(({address, message}) => (message.includes('Unexpected Identity Change') ? address : [])),
  )
  return (refused.size > 0 && state ? state.instances : []).flatMap(({address, attributes}): Finding[] => {
    const [id, type] = ['id', 'type'].map((name) => textAt(attributes, name))
    if (address.type !== 'azapi_resource' || !refused.has(formatAddress(address)) || !id || !type) return []
    const message =
      "A write has respelled its id, and the state still has the old spelling as its identity. Azure's resource is sound, but every plan fails until it is imported again."
    return [
      {
        code: 'type-casing',
        address: formatAddress(address),
        message,
        remedy: reimportSteps(address, id, type, inquiry),
      },
    ]
  })
}

function reimportSteps(address: ResourceAddress, id: string, type: string, inquiry: Inquiry): string {
  const text = formatAddress(address)
  const binary = commandOf(inquiry.evidence.plan.run?.product)
  const versioned = quoteHcl(inquiry.secrets.scrub(`${id}?api-version=${splitVersionedType(type).apiVersion}`))
  const block = importTo(address, inquiry)
  return [
    'Save the state, and take it out of the state, which leaves Azure as it is:',
    ...backupCommands(binary).map((line) => `  ${line}`),
    `  ${binary} state rm ${shellWord(text)}`,
    ...(block
      ? [`Then, in ${importName(block)}, spell the id so:`, `  ${versioned}`]
      : ['Then import it again:', '  import {', `    to = ${text}`, `    id = ${versioned}`, '  }']),
  ].join('\n')
}

/** The block that names the instance, or else one whose key is an expression. */
function importTo(address: ResourceAddress, {evidence: {tree}}: Inquiry): Declaration | undefined {
  const targets = (tree?.root.module.imports ?? []).map((declaration) => {
    const to = attributeOf(declaration.block, 'to')
    const text = to ? printExpression(to.value) : ''
    return {declaration, exact: parseAddress(text), block: text.replaceAll(/\[(?:[^[\]]|\[[^\]]*\])*\]/g, '')}
  })
  const found =
    targets.find(({exact}) => exact && formatAddress(exact) === formatAddress(address)) ??
    targets.find(({exact, block}) => !exact && block === formatAddress(withoutKeys(address)))
  return found?.declaration
}

const importName = (block: Declaration | undefined): string =>
  block ? `the import block at ${basename(block.place.file)}:${block.place.line}` : 'its import block'

function preservesCasing({address}: ResourceChange, {code, evidence}: Inquiry): boolean {
  const providers = evidence.plan.configuration.provider_config
  const provider = isJsonObject(providers) ? providers[textAt(code.blockOf(address), 'provider_config_key') ?? ''] : {}
  return valueAt(provider, ['expressions', 'preserve_resource_id_casing', 'constant_value']) === true
}
