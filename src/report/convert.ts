import type {AzurermVersion} from '../convert/majors/version.js'
import {versionText} from '../convert/majors/wording.js'
import {flagsFor} from '../convert/price/unpaid.js'
import type {AzurermNeed} from '../convert/repository/azurerm-needs.js'
import {groupBy} from '../model/collections/multimap.js'
import {addressInModule} from '../model/text/address-in-module.js'
import type {ConvertResult} from '../workflows/convert/convert.js'
import {type AllBlocks, allBlocks} from './data-sources.js'
import {commitText} from './delivery.js'
import {diagnosticTexts, placeText, shortPath} from './diagnostics.js'
import {UNGUARDED, unguardedIn} from './left-for-later.js'
import {counted, indented, type Paint, printable, wrapped} from './terminal.js'

/** Longer lists are cut, and `--json` has the rest. */
const SHOWN = 40

function listed(lines: readonly string[]): string {
  const rest = lines.length - SHOWN
  return indented(
    [...lines.slice(0, SHOWN), ...(rest > 0 ? [`and ${rest} more; --json lists them all`] : [])].join('\n'),
  )
}

export function convertText(result: ConvertResult, paint: Paint): string {
  return [conversionDetails(result, paint), conversionSummary(result, paint)].filter(Boolean).join('\n\n')
}

export function conversionDetails(result: ConvertResult, paint: Paint): string {
  const {converted, stayed} = allBlocks(result)
  const lines = converted.filter(({folder}) => !folder).map(convertedLine)
  const sections = [
    lines.length > 0 && `${paint('bold', 'Old and new blocks:')}\n${listed(lines)}`,
    foldersText(result, paint),
    converted.length + stayed.length > 0 && azurermText(result),
    stayedText({stayed}, paint),
    needsText(result, paint),
    interfacesText(result, paint),
    ...diagnosticTexts(result.diagnostics, paint),
  ]
  return sections.filter(Boolean).join('\n\n')
}

/** The counts, side by side so that they add up, and what became of the files. */
export function conversionSummary(result: ConvertResult, paint: Paint): string {
  const {converted, stayed} = allBlocks(result)
  const total = converted.length + stayed.length
  const rest = stayed.length > 0 ? ` The other ${counted(stayed.length, 'stays', 'stay')} on azurerm.` : ''
  const headline =
    total === 0
      ? 'There is no azurerm resource block to convert.'
      : `Converted ${converted.length} of ${counted(total, 'azurerm block')}.${converted.length > 0 ? rest : ''}`
  const unguarded = unguardedIn(result.guards)
  const guardsText = `${counted(unguarded, 'new block lacks', 'new blocks lack')} some of ${UNGUARDED}. azshift finish adds code for that after the apply, and --guards adds it now.`
  return [paint('bold', headline), rulesText(result), unguarded > 0 && wrapped(guardsText, 80), filesText(result)]
    .filter(Boolean)
    .join('\n')
}

/** Nothing for a module that has no other folder and no test. */
function foldersText({repository}: ConvertResult, paint: Paint): string {
  const {folders = [], tests = []} = repository ?? {}
  const width = Math.max(...folders.map(({path}) => path.length))
  const lines = folders.map(({path, kind, converted, stayed}) => {
    const left = kind === 'deployment' || kind === 'other' ? ', left as it is' : ''
    return printable(`${path.padEnd(width)}  ${converted} of ${converted + stayed}${left}`)
  })
  const parts = [
    lines.length > 1 && `${paint('bold', 'By folder:')}\n${listed(lines)}`,
    tests.length > 0 && `Rewrote ${counted(tests.length, 'test file')}. Run terraform test.`,
  ]
  return parts.filter(Boolean).join('\n\n')
}

function rulesText({rules}: ConvertResult): string {
  if (!rules) return ''
  const unmet = rules.filter(({breaches}) => breaches.length > 0).map(({id}) => id)
  const rest = unmet.length > 0 ? ` Not met: ${unmet.join(', ')}. --report FILE says where and why.` : ''
  return wrapped(
    `The code meets ${rules.length - unmet.length} of ${rules.length} rules of the AVM specification.${rest}`,
    80,
  )
}

function needsText({repository}: ConvertResult, paint: Paint): string {
  const groups = [...groupBy(repository?.needsAzurerm ?? [], ({kind}) => kind)].map(([kind, needs]) => {
    const lines = [...groupBy(needs, ({name}) => name)].map(([name, [first, ...rest]]) => {
      const where = [
        first && placeText({...first.place, column: undefined}),
        rest.length > 0 && `and ${rest.length} more`,
      ]
      return `${printable(name)} ${paint('dim', where.filter(Boolean).join(' '))}`
    })
    return `${paint('yellow', NEEDS[kind])}\n${listed(lines)}`
  })
  return groups.join('\n\n')
}

const NEEDS: Readonly<Record<AzurermNeed['kind'], string>> = {
  code: 'These still need azurerm:',
  module: 'These modules from elsewhere still need azurerm:',
  'unread-module': 'These modules were not read, and may need azurerm. terraform init installs them:',
}

function versionLine(version: AzurermVersion): string {
  const others = version.alternatives.length > 0 ? ` It may also be ${version.alternatives.join(' or ')}.` : ''
  return `Converted for ${versionText(version)}.${others}`
}

export function azurermText({azurerm}: Pick<ConvertResult, 'azurerm'>): string {
  return azurerm.map((version) => wrapped(printable(versionLine(version)), 80)).join('\n')
}

function convertedLine({address, to, route}: AllBlocks['converted'][number]): string {
  const names = to.map(addressInModule).join(', ')
  const line = `${address} -> ${route === 'fold' ? 'part of ' : ''}${names}`
  return printable(line.length <= 78 ? line : line.replace(' -> ', '\n  -> '))
}

export function stayedText({stayed}: Pick<ConvertResult, 'stayed'>, paint: Paint): string {
  if (stayed.length === 0) return ''
  const heading = paint('yellow', `${counted(stayed.length, 'block stays', 'blocks stay')} on azurerm:`)
  return [heading, reasonsText(stayed, paint), ...offerLines(stayed)].join('\n')
}

export function reasonsText(stayed: ConvertResult['stayed'], paint: Paint): string {
  const groups = [...groupBy(stayed, ({reason}) => reason)].map(([reason, blocks]) => {
    const lines = blocks.map(
      ({address, place}) => `${printable(address)} ${paint('dim', placeText({...place, column: undefined}))}`,
    )
    return `${wrapped(printable(reason), 78)}\n${listed(lines)}`
  })
  return indented(groups.join('\n'))
}

/** What each flag would add, now or in a later run. */
function offerLines(stayed: ConvertResult['stayed']): string[] {
  const offers = groupBy(
    stayed.filter(({prices}) => prices),
    ({prices = []}) => flagsFor(prices),
  )
  return [...offers].map(([flags, {length}]) =>
    wrapped(`${flags} converts ${length} of them, now or in a later run.`, 80),
  )
}

export function interfacesText({interfaces}: Pick<ConvertResult, 'interfaces'>, paint: Paint): string {
  const lines = interfaces.flatMap(({dir, addedInputs, removedInputs}) => {
    const changes = [
      ...addedInputs.map((name) => `takes ${name}`),
      ...removedInputs.map((name) => `no longer takes ${name}`),
    ]
    const name = shortPath(dir) === '.' ? 'This module' : shortPath(dir)
    return changes.length > 0 ? [printable(`${name} ${changes.join(', and ')}`)] : []
  })
  const heading = 'Inputs changed. Callers in this tree are updated; update any other, or use --keep-inputs:'
  return lines.length === 0 ? '' : `${paint('bold', wrapped(heading, 80))}\n${listed(lines)}`
}

function filesText({edits, imports, diff, commit}: ConvertResult): string {
  if (edits.length === 0) return 'No file changes.'
  const withImports = imports ? `, with ${counted(imports, 'import')}` : ''
  return `${diff === undefined ? 'Changed' : 'Would change'} ${counted(edits.length, 'file')}${withImports}.${commit ? `\n${commitText(commit)}` : ''}`
}
