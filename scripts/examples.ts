// Runs the commands of the worked examples, and writes what they print into their pages.
// usage: npm run docs:examples -- [NAME...]
import {writeFileSync} from 'node:fs'

import {EXAMPLES, playExample} from './examples/play.js'
import {findBinary, findProvider} from './tools/find.js'

function refuse(message: string): never {
  console.error(message)
  process.exit(2)
}

const names = process.argv.length > 2 ? process.argv.slice(2) : EXAMPLES
if (names.some((name) => !EXAMPLES.includes(name))) refuse(`The examples are ${EXAMPLES.join(', ')}.`)
const missing = [
  ...['terraform', 'git', 'python3'].filter((name) => !findBinary(name)),
  ...['azurerm', 'azapi'].filter((name) => !findProvider(name)),
]
if (missing.length > 0) refuse(`The examples need ${missing.join(', ')}. See docs/testing.md.`)

for (const name of names) {
  for (const [path, text] of await playExample(name, console.error)) writeFileSync(path, text)
}
