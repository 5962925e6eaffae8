// npm run corpus -- FOLDER: converts a copy of each root or module under it, and measures the result.
import {existsSync, readFileSync, writeFileSync} from 'node:fs'
import {join, resolve} from 'node:path'
import {parseArgs} from 'node:util'

import {loadModuleTree} from '../src/config/load.js'
import {hazardsIn} from '../src/convert/finish/mends/index.js'
import {groupBy} from '../src/model/collections/multimap.js'
import {isWithin} from '../src/model/files/is-within.js'
import {type Conversions, convertAll} from '../test/corpus/convert.js'
import {LONGEST_LINE, LONGEST_REPEAT, longLines, repeats} from '../test/corpus/readability.js'
import {codeFilesUnder, copySubjects, type Subject} from '../test/corpus/subjects.js'
import {countedApart, rankedReasons, shares} from '../test/corpus/tally.js'
import {unformattedFiles, validationErrors, WANTS_OTHER_AZAPI} from '../test/corpus/validate.js'
import {cacheFile, digest, writeCache} from '../test/oracle/cache.js'
import {type Sandbox, withSandbox} from '../test/support/sandbox.js'
import {withFolder} from '../test/support/scratch.js'

type Faults = Record<string, readonly string[]>

const {positionals, values} = parseArgs({
  allowPositionals: true,
  options: {
    /** Where the converted copy is left. */
    out: {type: 'string'},
    /** A second filesystem mirror, for the other providers that the code uses. */
    providers: {type: 'string'},
    /** Takes only the subjects whose path matches. */
    only: {type: 'string', default: ''},
    guards: {type: 'boolean'},
    'no-validate': {type: 'boolean'},
    /** Runs no Terraform at all. */
    count: {type: 'boolean'},
  },
})
const [collection = ''] = positionals
if (!collection || positionals.length > 1 || (values.out && existsSync(values.out))) {
  const options = '[--count | --no-validate] [--only REGEX] [--out NEW_FOLDER] [--providers MIRROR] [--guards]'
  console.error(`Usage: npm run corpus -- FOLDER ${options}`)
  process.exit(2)
}

function list(title: string, lines: readonly string[]): void {
  if (lines.length > 0) console.log(`\n${title}\n${lines.map((line) => line.replaceAll(/^/gm, '  ')).join('\n')}`)
}

function copied(scratch: string): {copy: string; subjects: Subject[]} {
  const copy = resolve(values.out ?? join(scratch, 'corpus'))
  const only = new RegExp(values.only)
  return {copy, subjects: copySubjects(resolve(collection), copy).filter(({name}) => only.test(name))}
}

/** Cached, since only the converter changes between runs. */
async function invalidBefore(subjects: Subject[], copy: string, sandbox: Sandbox): Promise<Map<string, string>> {
  const code = codeFilesUnder(copy).map((path) => readFileSync(path, 'utf8'))
  const file = cacheFile(`corpus/${digest([code, values.providers, values.only])}.json`)
  if (!existsSync(file)) writeCache(file, JSON.stringify([...(await validationErrors(subjects, copy, sandbox))]))
  return new Map(JSON.parse(readFileSync(file, 'utf8')))
}

async function unsafeEdits({name, dir}: Subject): Promise<string[]> {
  return hazardsIn(await loadModuleTree(dir)).map(({block, message}) => `${name} ${block}: ${message}`)
}

function report({results, counted, refused, crashed}: Conversions, copy: string, checked: Faults, validity?: string) {
  const repeated = repeats(
    results.flatMap(({edits}) => edits),
    copy,
  )
  const faults = {
    'Faults in azshift': crashed,
    ...checked,
    [`Lines over ${LONGEST_LINE} characters`]: results.flatMap(({edits}) => longLines(edits, copy)),
    [`Expressions over ${LONGEST_REPEAT} characters that stand twice in a block`]: repeated.written,
  }
  const reads = results.flatMap(({dataSources}) => dataSources.converted).length
  const readsLeft = results.flatMap(({name, dataSources}) =>
    dataSources.stayed.map(({address, reason}) => `${name} ${address}: ${reason}`),
  )
  const byCode = groupBy(
    counted.flatMap(({stayed}) => stayed),
    ({code}) => code,
  )
  list('Not converted', refused)
  list('Repeated in a condition that the user wrote', repeated.carried)
  for (const [title, lines] of Object.entries(faults)) list(title, lines)
  list('Data blocks that stay', readsLeft)
  list('Why resource blocks stay', rankedReasons(counted))
  list('Counted apart, since no azapi resource can express them', countedApart(counted))
  list('Totals', [
    ...[...byCode].map(([code, blocks]) => `Stay as ${code}: ${blocks.length}`),
    `Data blocks converted: ${reads} of ${reads + readsLeft.length}`,
    validity ?? 'Validity was NOT CHECKED.',
    ...Object.entries(faults).map(([title, lines]) => `${title}: ${lines.length}`),
  ])
  list('Resource blocks', shares(counted))
  if (Object.values(faults).some((lines) => lines.length > 0)) process.exitCode = 1
}

async function count(scratch: string): Promise<void> {
  const {copy, subjects} = copied(scratch)
  report(await convertAll(subjects, values.guards), copy, {})
}

async function check(sandbox: Sandbox): Promise<void> {
  if (values.providers) {
    const config = sandbox.env.TF_CLI_CONFIG_FILE ?? ''
    const mirror = `  filesystem_mirror {\n    path = ${JSON.stringify(resolve(values.providers))}\n  }\n}\n`
    writeFileSync(config, readFileSync(config, 'utf8').replace(/\}\n$/, mirror))
  }
  const {copy, subjects} = copied(sandbox.dir)
  const invalid = values['no-validate'] ? undefined : await invalidBefore(subjects, copy, sandbox)
  const unformatted = new Set(await unformattedFiles(copy, sandbox))
  const all = await sandbox.inside(() => convertAll(subjects, values.guards))

  const valid = subjects.filter(({name}) => invalid?.has(name) === false)
  const raised = subjects.filter(({name}) => invalid?.get(name) === WANTS_OTHER_AZAPI)
  const changed = [...valid, ...raised].filter(({dir}) =>
    all.results.some((one) => one.edits.length > 0 && isWithin(one.dir, dir)),
  )
  const broken = [...(await validationErrors(changed, copy, sandbox))].map(([name, text]) => `${name}\n${text}`)
  const faults = {
    ...(invalid && {'No longer valid': broken}),
    'No longer formatted': (await unformattedFiles(copy, sandbox)).filter((file) => !unformatted.has(file)),
    'Unsafe edits that verify would find': (await Promise.all(all.results.map(unsafeEdits))).flat(),
  }
  list(
    'Not valid before',
    [...(invalid ?? [])].map(([name, text]) => `${name}: ${text.split('\n')[0]?.slice(0, 160)}`),
  )
  report(all, copy, faults, invalid && `Valid before: ${valid.length} of ${subjects.length}`)
}

await (values.count ? withFolder({}, count) : withSandbox({}, check))
