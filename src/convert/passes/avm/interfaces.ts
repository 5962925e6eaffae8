import type {ModuleDraft} from '../../draft/draft.js'
import {noted} from './notes.js'
import {slotsOf, typeOfInput} from './variables.js'

/** An attribute that each standard interface has only in the specification's azapi form, and why azshift adds none. */
const NEWER: readonly {input: string; attribute: string; reason: string}[] = [
  {
    input: 'diagnostic_settings',
    attribute: 'logs',
    reason:
      'It keeps log_categories, log_groups and metric_categories. Terraform would drop those from a call without a word, and the apply would turn the logs off.',
  },
  {
    input: 'lock',
    attribute: 'notes',
    reason: 'It keeps its type, with no notes, which earlier releases of the lint rules refuse.',
  },
  {
    input: 'role_assignments',
    attribute: 'name',
    reason: 'It keeps its type, with no name. Each assignment keeps its live GUID.',
  },
]

/** RMFR4. The standard interfaces keep their types, so that every call means what it did. */
export function noteInterfaces(draft: ModuleDraft): ModuleDraft {
  const unmet = NEWER.filter(({input, attribute}) => {
    const type = typeOfInput(draft.module, input)
    const slots = slotsOf(type) ?? slotsOf(type?.kind === 'call' ? type.args[0] : undefined)
    return slots && !slots.has(attribute)
  })
  return noted(draft, {unmet: unmet.map(({input, reason}) => ({rule: 'RMFR4', address: `var.${input}`, reason}))})
}
