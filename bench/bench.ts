import {availableParallelism, cpus, loadavg} from 'node:os'
import {resolve} from 'node:path'
import {parseArgs} from 'node:util'

import {fixture} from '../test/support/index.js'
import {missingFor} from '../test/support/tiers.js'
import {figureLine, meets, tableLine} from './figures.js'
import {ROWS} from './rows.js'

const {values, positionals} = parseArgs({
  allowPositionals: true,
  options: {only: {type: 'string', multiple: true}, rounds: {type: 'string', default: '3'}},
})
const names = values.only ?? Object.keys(ROWS)
const rounds = Number(values.rounds)
if (positionals.length > 1 || !Number.isInteger(rounds) || rounds < 1 || names.some((name) => !(name in ROWS))) {
  console.error(`Usage: npm run bench -- [ESTATE] [--rounds N] [--only ${Object.keys(ROWS).join('|')}]...`)
  process.exit(2)
}
// npm runs a script in the project, and tells it where the user was.
const estate = resolve(process.env.INIT_CWD ?? '.', positionals[0] ?? fixture('estate'))
const missing = missingFor(3)
const load = (): string => `load average ${loadavg()[0].toFixed(1)}`

console.log(`Node ${process.version}, ${availableParallelism()} x ${cpus()[0]?.model}, ${load()}\n`)
console.log(tableLine('Work', 'Target', 'Result', '', 'From'))
for (const name of names) {
  const lacking = ROWS[name].needs.filter((tool) => missing.includes(tool))
  if (lacking.length > 0) {
    console.log(`${name}: NOT RUN, for want of ${lacking.join(', ')}. See docs/testing.md.`)
    continue
  }
  const figures = await ROWS[name].measure({estate, rounds})
  for (const figure of figures) console.log(figureLine(figure))
  if (!figures.every(meets)) process.exitCode = 1
}
console.log(`\nThe median of ${rounds}; ${load()} at the end.`)
