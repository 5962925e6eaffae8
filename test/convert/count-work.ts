// Converts and evaluates each folder that it is given, and prints how many of azshift's functions were called for each.
// It is a process of its own, since V8 has one set of counters, which a coverage run also needs.
import {Session} from 'node:inspector/promises'

import {PAID} from '../support/paid.js'

const session = new Session()
session.connect()
await session.post('Profiler.enable')
await session.post('Profiler.startPreciseCoverage', {callCount: true})

const {Evaluation} = await import('../../src/config/evaluate/evaluation.js')
const {loadModuleTree} = await import('../../src/config/load.js')
const {convert} = await import('../../src/workflows/convert/convert.js')

async function callsSinceLastAsked(): Promise<number> {
  const {result} = await session.post('Profiler.takePreciseCoverage')
  const functions = result.filter(({url}) => /\/src\/(config|convert|hcl)\//.test(url)).flatMap((one) => one.functions)
  return functions.reduce((sum, {ranges}) => sum + (ranges[0]?.count ?? 0), 0)
}

for (const dir of process.argv.slice(2)) {
  await convert({dir, ...PAID})
  const {instances} = new Evaluation(await loadModuleTree(dir), {variables: new Map(), workspace: ''}).list(() => true)
  for (const instance of instances) for (const name of instance.argumentNames()) instance.argument(name)
  console.log(await callsSinceLastAsked())
}
