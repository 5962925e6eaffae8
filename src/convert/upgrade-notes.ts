import {relative, sep} from 'node:path'

import {groupBy} from '../model/collections/multimap.js'
import type {MajorDifference} from './majors/differences.js'
import {differenceTexts} from './majors/wording.js'
import {INPUT_DESCRIPTIONS} from './module/inputs.js'
import type {Converted, InterfaceChange} from './outcome.js'
import {featuresSection} from './upgrade-features.js'
import {firstPlanSection} from './upgrade-plan.js'

const code = (names: readonly string[]): string => names.map((name) => `\`${name}\``).join(', ')

const list = (items: readonly string[]): string => items.map((item) => `- ${item}`).join('\n')

const UNDER_LOCK =
  'Azure refuses a PUT under a `ReadOnly` lock. If you have one, lift it before you upgrade, and put it back afterwards.'

export interface MajorNotes {
  /** The major of azurerm that the bodies follow. */
  readonly major: number
  readonly differences: readonly MajorDifference[]
}

/** What the consumers of a module in `dir` must do, as Markdown. */
export function upgradeNotes(
  dir: string,
  changes: readonly InterfaceChange[],
  {firstPlan = [], features = [], diagnostics, avm}: Converted,
  majors?: MajorNotes,
): string {
  const styled = avm?.changes ?? []
  const sections = [...new Set([...changes, ...styled].map((change) => change.dir))].sort().map((folder) => {
    const path = relative(dir, folder).replaceAll(sep, '/')
    const stepsWhere = (isBreaking: boolean): string[] =>
      styled.flatMap((one) => (one.dir === folder && one.isBreaking === isBreaking ? one.step : []))
    const needed = [...changes.filter((change) => change.dir === folder).flatMap(stepsOf), ...stepsWhere(true)]
    const others = stepsWhere(false)
    const lists = [list(needed), ...(others.length > 0 ? ['These need no edit:', list(others)] : [])]
    return [`### ${path === '' ? 'This module' : code([path])}`, ...lists.filter(Boolean)].join('\n\n')
  })
  const opening = [
    '## Upgrading from azurerm to azapi',
    "The module's `moved` and `removed` blocks carry your state over. Keep your `azurerm` provider until the upgrade is\n" +
      'applied, and give `azapi` the same subscription and credentials. If your module call has a `providers` map, add `azapi`.',
  ]
  const closing = [
    ...refusalsSection(diagnostics),
    ...featuresSection(features, diagnostics),
    ...(majors ? majorsSection(majors) : []),
    ...firstPlanSection(firstPlan),
    ...(avm && firstPlan.some(({writes}) => writes) ? [UNDER_LOCK] : []),
  ]
  return `${[...opening, ...sections, ...closing].join('\n\n')}\n`
}

function refusalsSection(diagnostics: Converted['diagnostics']): string[] {
  const refusals = diagnostics.filter((one) => one.code === 'input-refused')
  if (refusals.length === 0) return []
  return [
    '### What the module no longer takes',
    'If you use one of these, your plan fails with this message, and changes nothing. Stay on the previous release.',
    list(refusals.map(({address = '', message}) => `${code([address])}: ${message}`)),
  ]
}

function majorsSection({major, differences}: MajorNotes): string[] {
  if (differences.length === 0) return []
  const blocks = [...groupBy(differences, ({address}) => address)].map(([address, own]) =>
    [`- ${code([address])}`, ...differenceTexts(own, (text) => code([text])).map((text) => `  - ${text}`)].join('\n'),
  )
  return [
    '### If you deployed with another major of azurerm',
    `The bodies follow azurerm ${major}. The module allowed other majors too, and these differ. Where your first plan changes\n` +
      `one, set its input to the value that you have, or apply the previous release of this module with azurerm ${major} first.`,
    blocks.join('\n'),
  ]
}

function stepsOf({addedInputs, removedInputs, imports, droppedAttributes}: InterfaceChange): string[] {
  const describe = (input: string): string =>
    INPUT_DESCRIPTIONS[input.includes('subscription') ? 'subscription' : 'group']
  return [
    ...addedInputs.map((input) => `Set the new input \`${input}\`. ${describe(input)}`),
    ...removedInputs.map((input) => `Delete the input \`${input}\`.`),
    ...(imports.length > 0
      ? [
          `Run \`azshift generate\` in your root, to import what you have of ${code(imports)}. Without that, the apply fails.`,
        ]
      : []),
    ...Object.entries(droppedAttributes).map(
      ([address, names]) => `An output that held \`${address}\` no longer has ${code(names)}.`,
    ),
  ]
}
