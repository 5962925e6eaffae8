import {formatAddress, type ResourceAddress, withoutKeys} from '../../model/address.js'
import {armKey, parseArmId} from '../../model/arm-id.js'
import type {Diagnostic} from '../../model/diagnostic.js'
import {BY_WORKSPACE, type Import, type TiedId} from '../../model/statements.js'
import {quoteHcl} from '../../model/text/hcl-string.js'
import type {Context} from '../settle/context.js'
import {type Holding, stateAddress} from '../survey/holding.js'
import {lineOf} from '../tie/holder.js'
import type {Ties} from '../tie/ties.js'

const blockText = (address: ResourceAddress): string => formatAddress(withoutKeys(address))

/** This state's imports, each tied to it, with those of every other state. */
export function mergeImports(context: Context, holdings: readonly Holding[], ties: Ties): Import[] {
  const {earlier, survey, shipped, verdicts} = context
  const {holder, statements} = earlier
  const fresh = verdicts.imports.flatMap(({to, id, why}) => {
    const tie = ties.of(id)
    if (!tie) verdicts.diagnostics.push(untied(to, id))
    return tie ? [{to, why, own: {...tie, id}}] : []
  })
  const held = new Set(statements.imports.length > 0 ? holdings.map(stateAddress) : [])
  const examples = new Map(fresh.map(({to, own}) => [blockText(to), own]))
  const retired: ResourceAddress[] = []

  const carried = (to: ResourceAddress, entry: TiedId): TiedId | undefined => {
    const isByName = entry.witness === BY_WORKSPACE
    if (holder.owns(entry)) {
      // An import that has been applied does nothing more, and stays until `finish` takes the file away.
      if (!held.has(formatAddress(to)) || survey.declares(to) === false) return undefined
      const tie = isByName ? ties.of(entry.id) : entry
      return tie && {...entry, ...tie}
    }
    if (!isByName || entry.value !== holder.workspace) return entry
    // It is for another state of this name, and as it stands would run in this one.
    const retied = tiedLike(examples.get(blockText(to)), entry.id)
    if (!retied) retired.push(to)
    return retied
  }

  const merged = new Map<string, Import>()
  for (const {to, ids, why} of statements.imports) {
    const kept = shipped.importsTo(to) ? [] : ids.flatMap((entry) => carried(to, entry) ?? [])
    if (kept.length > 0) merged.set(formatAddress(to), {to, ids: kept, why})
  }
  for (const {to, own, why} of fresh) {
    const others = merged.get(formatAddress(to))?.ids.filter(({value}) => value !== own.value) ?? []
    merged.set(formatAddress(to), {to, ids: [...others, own], why})
  }
  const imports = [...merged.values()]
  verdicts.diagnostics.push(...retirement(retired), ...stillByName(holder.isNamed ? [] : imports))
  return imports
}

/** The same code gives another state's import the same kind of anchor, which its id then spells. */
function tiedLike(example: TiedId | undefined, id: string): TiedId | undefined {
  if (!example || !armKey(example.id.replace(/\?|$/, '/')).startsWith(`${example.value}/`)) return undefined
  const type = armKey(parseArmId(example.value)?.type ?? '')
  const anchor = lineOf(parseArmId(id.replace(/\?.*/, ''))).find((one) => armKey(one.type) === type)
  return anchor && {id, witness: example.witness, value: armKey(anchor.text)}
}

function untied(to: ResourceAddress, id: string): Diagnostic {
  const address = formatAddress(to)
  return {
    severity: 'warning',
    code: 'import-untied',
    message: 'Its import is not written, as nothing that the root can read tells this state from another.',
    remedy: [
      "Give its module an output for its parent's id, and run again. If the root has only this state, you can write:",
      '  import {',
      `    to = ${address}`,
      `    id = ${quoteHcl(id)}`,
      '  }',
    ].join('\n'),
    address,
  }
}

function retirement([first, ...others]: readonly ResourceAddress[]): Diagnostic[] {
  if (!first) return []
  const more = others.length > 0 ? ` and ${others.length} more` : ''
  const message = `Imports for another state would have run in this one, and are taken out: ${formatAddress(first)}${more}.`
  const remedy = 'Run generate again for the state that they were written for.'
  return [{severity: 'warning', code: 'imports-retired', message, remedy}]
}

function stillByName(imports: readonly Import[]): Diagnostic[] {
  const entries = imports.flatMap(({ids}) => ids).filter(({witness}) => witness === BY_WORKSPACE)
  const names = [...new Set(entries.map(({value}) => value))].sort()
  if (names.length === 0) return []
  const message = `Earlier imports still run in any state whose workspace is ${names.join(' or ')}.`
  const remedy = 'Run generate for each of those states, which ties them to it alone.'
  return [{severity: 'warning', code: 'workspace-unsure', message, remedy}]
}
