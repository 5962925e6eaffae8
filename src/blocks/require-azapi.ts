import type {Module} from '../config/module-tree.js'
import {formatHcl} from '../hcl/format.js'
import {blocksOf} from '../hcl/syntax.js'
import type {FileEdit} from '../model/file-edit.js'

export const AZAPI_REQUIREMENT = 'azapi = { source = "Azure/azapi" }'

/**
 * What a root needs before it can hold an `azapi_resource`, which Terraform would otherwise look for under hashicorp/.
 * A module may have only one `required_providers` block, so where it has one, that is edited.
 */
export function requireAzapi(root: Module): {edits: FileEdit[]; blocks: string[]} {
  if (root.requiredProviders.has('azapi')) return {edits: [], blocks: []}
  const [found] = root.settings.flatMap(({block, file}) =>
    blocksOf(block, 'required_providers').map(({span}) => ({span, block, file})),
  )
  if (!found) return {edits: [], blocks: [formatHcl(`terraform {\nrequired_providers {\n${AZAPI_REQUIREMENT}\n}\n}`)]}

  const {span, block, file} = found
  if (file.syntax === 'json') return {edits: [], blocks: []}
  const newline = file.text.includes('\r\n') ? '\r\n' : '\n'
  const written = file.text.slice(span.start, span.end - 1)
  const entries = written.includes('\n') ? written : written.replace('{', `{${newline}`)
  const edited = `${entries.trimEnd()}${newline}${AZAPI_REQUIREMENT}${newline}}`
  const settings = file.text.slice(block.span.start, span.start) + edited + file.text.slice(span.end, block.span.end)
  const after = file.text.slice(0, block.span.start) + formatHcl(settings) + file.text.slice(block.span.end)
  return {edits: [{path: file.path, before: file.text, after}], blocks: []}
}
