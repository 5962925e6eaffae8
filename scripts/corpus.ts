// npm run corpus -- FOLDER: converts a copy of each root or module under it, and measures the result.
import {existsSync, readFileSync, writeFileSync} from 'node:fs'
import {join, resolve} from 'node:path'
import {parseArgs} from 'node:util'

import {loadModuleTree} from '../src/config/load.js'
import {hazardsIn} from '../src/convert/finish/mends/index.js'
import {convert} from '../src/index.js'
import {groupBy} from '../src/model/collections/multimap.js'
import {AzshiftError} from '../src/model/diagnostic.js'
import {LONGEST_LINE, LONGEST_REPEAT, longLines, repeats} from '../test/corpus/readability.js'
import {codeFilesUnder, copySubjects, type Subject} from '../test/corpus/subjects.js'
import {unformattedFiles, validationErrors} from '../test/corpus/validate.js'
import {cacheFile, digest, writeCache} from '../test/oracle/cache.js'
import {type Sandbox, withSandbox} from '../test/support/sandbox.js'
import {PROVIDERS} from './tools/find.js'

/** Says which azurerm the code is in use with: the one that it is validated with. */
const LOCK = `provider "registry.terraform.io/hashicorp/azurerm" {\n  version = "${PROVIDERS.azurerm.version}"\n}\n`

const {positionals, values} = parseArgs({
  allowPositionals: true,
  options: {
    /** Where the converted copy is left. */
    out: {type: 'string'},
    /** A second filesystem mirror, for the other providers that the code uses. */
    providers: {type: 'string'},
    guards: {type: 'boolean'},
    'no-validate': {type: 'boolean'},
  },
})
const [collection] = positionals
if (!collection || positionals.length > 1 || (values.out && existsSync(values.out))) {
  console.error('Usage: npm run corpus -- FOLDER [--out NEW_FOLDER] [--providers MIRROR] [--guards] [--no-validate]')
  process.exit(2)
}

function list(title: string, lines: readonly string[]): void {
  if (lines.length > 0) console.log(`\n${title}\n${lines.map((line) => line.replaceAll(/^/gm, '  ')).join('\n')}`)
}

/** Cached, since only the converter changes between runs. */
async function invalidBefore(subjects: Subject[], copy: string, sandbox: Sandbox): Promise<Map<string, string>> {
  const code = codeFilesUnder(copy).map((path) => readFileSync(path, 'utf8'))
  const file = cacheFile(`corpus/${digest([code, values.providers])}.json`)
  if (!existsSync(file)) writeCache(file, JSON.stringify([...(await validationErrors(subjects, copy, sandbox))]))
  return new Map(JSON.parse(readFileSync(file, 'utf8')))
}

async function converted({name, dir}: Subject) {
  try {
    return [
      {
        name,
        dir,
        ...(await convert({dir, secrets: true, allow: 'rewrite', accept: ['safeguard-lost'], guards: values.guards})),
      },
    ]
  } catch (error) {
    list(`${name} was not converted`, [error instanceof AzshiftError ? error.message : String((error as Error).stack)])
    if (!(error instanceof AzshiftError)) process.exitCode = 1
    return []
  }
}

async function unsafeEdits({name, dir}: Subject): Promise<string[]> {
  return hazardsIn(await loadModuleTree(dir)).map(({block, message}) => `${name} ${block}: ${message}`)
}

await withSandbox({}, async (sandbox) => {
  if (values.providers) {
    const config = sandbox.env.TF_CLI_CONFIG_FILE ?? ''
    const mirror = `  filesystem_mirror {\n    path = ${JSON.stringify(resolve(values.providers))}\n  }\n}\n`
    writeFileSync(config, readFileSync(config, 'utf8').replace(/\}\n$/, mirror))
  }
  const copy = resolve(values.out ?? join(sandbox.dir, 'corpus'))
  const subjects = copySubjects(resolve(collection), copy)
  const invalid = values['no-validate'] ? undefined : await invalidBefore(subjects, copy, sandbox)
  const unformatted = new Set(await unformattedFiles(copy, sandbox))

  const results = await sandbox.inside(async () => {
    const all = []
    for (const subject of subjects) {
      writeFileSync(join(subject.dir, '.terraform.lock.hcl'), LOCK)
      all.push(...(await converted(subject)))
    }
    return all
  })
  const edits = results.flatMap((result) => result.edits)
  const valid = subjects.filter(({name}) => invalid?.has(name) === false)
  const changed = valid.filter(({name}) => results.some((result) => result.name === name && result.edits.length > 0))
  const repeated = repeats(edits, copy)
  const faults = {
    'No longer valid': [...(await validationErrors(changed, copy, sandbox))].map(([name, text]) => `${name}\n${text}`),
    'No longer formatted': (await unformattedFiles(copy, sandbox)).filter((file) => !unformatted.has(file)),
    [`Lines over ${LONGEST_LINE} characters`]: results.flatMap((result) => longLines(result.edits, copy)),
    [`Expressions over ${LONGEST_REPEAT} characters that stand twice in a block`]: repeated.written,
    'Unsafe edits that verify would find': (await Promise.all(results.map(unsafeEdits))).flat(),
  }
  list(
    'Not valid before',
    [...(invalid ?? [])].map(([name, text]) => `${name}: ${text.split('\n')[0]?.slice(0, 160)}`),
  )
  list('Repeated in a condition that the user wrote', repeated.carried)
  for (const [title, lines] of Object.entries(faults)) list(title, lines)

  const stayed = results.flatMap((result) => result.stayed)
  const done = results.flatMap((result) => result.converted).length
  const withBlocks = results.filter((result) => result.converted.length + result.stayed.length > 0)
  const reads = results.flatMap(({dataSources}) => dataSources.converted).length
  const readsLeft = results.flatMap(({name, dataSources}) => dataSources.stayed.map((block) => ({name, ...block})))
  list(
    'Data blocks that stay',
    readsLeft.map(({name, address, reason}) => `${name} ${address}: ${reason}`),
  )
  list('Totals', [
    `Blocks converted: ${done} of ${done + stayed.length}`,
    `Converted wholly: ${withBlocks.filter((result) => result.stayed.length === 0).length} of ${withBlocks.length}`,
    ...[...groupBy(stayed, ({code}) => code)].map(([code, blocks]) => `Stay as ${code}: ${blocks.length}`),
    `Data blocks converted: ${reads} of ${reads + readsLeft.length}`,
    invalid ? `Valid before: ${valid.length} of ${subjects.length}` : 'Validity was NOT CHECKED.',
    ...Object.entries(faults)
      .slice(invalid ? 0 : 1)
      .map(([title, lines]) => `${title}: ${lines.length}`),
  ])
  if (Object.values(faults).some((lines) => lines.length > 0)) process.exitCode = 1
})
