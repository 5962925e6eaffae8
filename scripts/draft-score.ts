// npm run draft:score [-- TYPE...]: how much of each finished entry a draft gets right. docs/catalog.md gives the method.
import {writeFileSync} from 'node:fs'
import {parseArgs} from 'node:util'

import {entryOf} from '../src/catalog/entries.js'
import {isFold, type ResourceEntry} from '../src/catalog/entry.js'
import {loadParser} from '../src/hcl/parse.js'
import {draftAll} from '../test/oracle/draft/run.js'
import {compared, isRight, KINDS, median, SCORED, shareOf} from '../test/oracle/draft/score.js'
import {sourceText} from '../test/oracle/draft/source-text.js'
import {fixtureNames, readFixture} from '../test/oracle/fixture.js'
import {drawOf} from '../test/twin/deal.js'
import {draftOptions, OPTIONS} from './draft-options.js'
import {installMissing} from './tools/install.js'

const {positionals, values} = parseArgs({
  allowPositionals: true,
  options: {...OPTIONS, misses: {type: 'boolean'}, out: {type: 'string'}, seed: {type: 'string', default: '1'}},
})
if (!/^\d+$/.test(values.seed)) throw new Error('--seed takes a whole number.')
const options = draftOptions(values)

function finishedEntry(name: string): ResourceEntry | undefined {
  const entry = entryOf(`azurerm_${name}`)
  return entry && !isFold(entry) ? entry : undefined
}

const isDrawn = (name: string) => drawOf(Number(values.seed), name) % 3 === 0 && finishedEntry(name)
const names =
  positionals.length > 0 ? positionals.map((name) => name.replace(/^azurerm_/, '')) : fixtureNames().filter(isDrawn)
const unknown = names.filter((name) => !finishedEntry(name))
if (unknown.length > 0) throw new Error(`The catalogue has no resource entry for ${unknown.join(' or ')}.`)

installMissing({binaries: ['terraform'], providers: ['azurerm']})
await loadParser()
const results = await draftAll(
  names.map((name) => readFixture(name)),
  options,
)
const drafts = results.flatMap((result) => (result.status === 'fulfilled' ? result.value.draft : []))
if (values.out) writeFileSync(values.out, await sourceText(drafts))
const percent = (share?: number) => (share === undefined ? '-' : `${Math.round(share * 100)}%`)

const types = results.map((result, at) => {
  const name = names[at] ?? ''
  // A type that cannot be drafted gets nothing right.
  if (result.status === 'rejected') console.error(`${name}: ${result.reason}`)
  const draft =
    result.status === 'fulfilled' ? {...result.value.draft.entry, ...result.value.draft.replacements} : {type: ''}
  const facts = compared(draft, finishedEntry(name) as ResourceEntry)
  console.log(
    `${percent(shareOf(facts, SCORED)).padStart(4)} of ${facts.filter(({kind}) => SCORED.some((one) => one === kind)).length} ${name}`,
  )
  for (const {kind, about, finished, drafted} of values.misses ? facts.filter((fact) => !isRight(fact)) : []) {
    console.log(`       ${kind} ${about}: drafted ${drafted ?? 'nothing'}, finished ${finished ?? 'nothing'}`)
  }
  return facts
})

console.log()
for (const kind of KINDS) {
  const own = types.flat().filter((fact) => fact.kind === kind)
  console.log(`${kind}: ${own.filter(isRight).length} of ${own.length} (${percent(shareOf(own, [kind]))})`)
}
for (const kinds of [SCORED, KINDS]) {
  const shares = types.flatMap((facts) => shareOf(facts, kinds) ?? [])
  const pooled = percent(shareOf(types.flat(), kinds))
  console.log(
    `From ${kinds[0]} to ${kinds.at(-1)}: median ${percent(median(shares))} of ${shares.length} types, ${pooled} of all facts`,
  )
}
