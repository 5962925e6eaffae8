import {dirname, join, relative, sep} from 'node:path'

import type {RuleVerdict} from '../convert/review/index.js'
import {groupBy} from '../model/collections/multimap.js'
import {addressInModule} from '../model/text/address-in-module.js'
import type {ConvertResult} from '../workflows/convert/convert.js'
import {allBlocks} from './data-sources.js'
import {leftInCode, unguardedIn} from './left-for-later.js'
import {markdownCode, markdownTable, markdownText} from './markdown.js'
import {MAX_REPORT_BYTES} from './pull-request.js'
import {counted} from './terminal.js'

interface Item {
  readonly dir: string
  readonly address: string
  readonly reason: string
}

/** The text of a pull request for a conversion of the folder `dir`. Lists are cut until it fits, and say so. */
export function conversionMarkdown(result: ConvertResult, dir: string): string {
  const {converted, stayed} = allBlocks(result)
  const left = stayed.map(({address, reason, place}) => ({
    dir: dirname(place.file),
    address: addressInModule(address),
    reason,
  }))
  const notes = upgradeNotesIn(result, dir)
  const later = leftInCode({stayed: stayed.length, unguarded: unguardedIn(result.guards)})
  const opening = [
    '## azurerm to azapi: check a plan before you merge',
    `**Converts ${converted.length} of ${counted(converted.length + stayed.length, 'azurerm block')}.** ` +
      'No plan was run for this text: `azshift verify` grades one, in a root that has a state.',
    ...(later.length > 0 ? ['Left for later:', later.map((line) => `- ${line}`).join('\n')] : []),
  ]
  const textWith = (most: number, ending: string | undefined): string => {
    const sections = [
      ...opening,
      ...(result.rules ? rulesSection(result.rules, dir, most) : []),
      ...(left.length > 0
        ? [
            '### What stays on azurerm',
            byReason(left, dir, most)
              .map((line) => `- ${line}`)
              .join('\n'),
          ]
        : []),
      ...(ending ? [ending.trimEnd()] : []),
    ]
    return `${sections.join('\n\n')}\n`
  }
  const shortest = textWith(
    1,
    notes && "`UPGRADE.md` has the interface's changes and a consumer's first plan. They are too long for this text.",
  )
  return (
    [50, 10, 3].map((most) => textWith(most, notes)).find((text) => Buffer.byteLength(text) <= MAX_REPORT_BYTES) ??
    shortest
  )
}

/** What this conversion adds to the module's UPGRADE.md. */
function upgradeNotesIn({edits}: ConvertResult, dir: string): string | undefined {
  const {before = '', after} = edits.find(({path}) => path === join(dir, 'UPGRADE.md')) ?? {}
  return after?.slice(after.indexOf('## ', before.length)).replaceAll('\r\n', '\n')
}

function rulesSection(rules: readonly RuleVerdict[], dir: string, most: number): string[] {
  const rows = rules.map(({id, asks, breaches}) => [
    id,
    markdownText(asks),
    breaches.length === 0 ? 'Yes' : '**No**',
    byReason(breaches, dir, most).join('<br>'),
  ])
  const met = rules.filter(({breaches}) => breaches.length === 0).length
  return [
    `### The AVM specification: ${met} of ${rules.length} rules met`,
    markdownTable(['Rule', 'Asks for', 'Met', 'Why not'], rows),
    'These are the rules that a move to azapi bears on. The specification has others.',
  ]
}

function byReason(items: readonly Item[], base: string, most: number): string[] {
  const named = ({dir, address}: Item): string => {
    const folder = relative(base, dir).replaceAll(sep, '/')
    return markdownCode(folder === '' ? address : `${folder}: ${address}`)
  }
  const cut = (texts: readonly string[]): string[] =>
    texts.length > most ? [...texts.slice(0, most), `and ${texts.length - most} more`] : [...texts]
  const groups = [...groupBy(items, ({reason}) => reason)]
  return cut(groups.map(([reason, own]) => `${cut(own.map(named)).join(', ')}: ${markdownText(reason)}`))
}
