import {mkdtempSync, rmSync} from 'node:fs'
import {tmpdir} from 'node:os'
import {delimiter, join} from 'node:path'

import {execa} from 'execa'

import {findProvider, searchPath} from '../../scripts/tools/find.js'
import {diagnosticTexts} from '../../src/report/diagnostics.js'
import {rehearseText} from '../../src/report/rehearse/text.js'
import {paintFor, PLAIN} from '../../src/report/terminal.js'
import type {RehearseResult} from '../../src/workflows/rehearse/result.js'
import {readFiles, writeFiles} from '../support/folder.js'
import {linkMirror} from '../support/mirror.js'
import {fixture, PROJECT} from '../support/paths.js'

const PROVIDERS = ['azurerm', 'azapi']
// Without it the resource group stays on azurerm.
const FLAGS = ['--accept', 'safeguard-lost']

const UNREACHED = ['download-failed', 'install-failed', 'terraform-missing']

const dir = mkdtempSync(join(tmpdir(), 'azshift-demo-'))
const isOffline = Boolean(process.env.CI || process.env.AZSHIFT_TEST_MIRROR)
const usesMirror = isOffline || PROVIDERS.every((name) => findProvider(name))
const env = {
  PATH: searchPath().join(delimiter),
  ...(usesMirror && {TF_CLI_CONFIG_FILE: linkMirror(join(dir, 'mirror'), PROVIDERS)}),
}

function heading(title: string): void {
  console.log(`\n${`== ${title} `.padEnd(80, '=')}\n`)
}

function azshift(args: readonly string[]) {
  const entry = join(PROJECT, 'bin', process.env.AZSHIFT_TEST_BUILT === '1' ? 'run.js' : 'dev.js')
  return execa(process.execPath, [entry, ...args], {
    cwd: join(dir, 'shop'),
    env,
    reject: false,
    stderr: ['pipe', 'inherit'],
  })
}

/** The files that only gain an input or a provider are left to the copy. */
function showBlocks(): void {
  for (const [path, text] of Object.entries(readFiles(join(dir, 'shop')))) {
    if (!/^(resource "azapi_|import |moved |removed )/m.test(text) || !path.endsWith('.tf')) continue
    heading(path)
    console.log(text.trimEnd())
  }
}

writeFiles(join(dir, 'shop'), readFiles(fixture('demo')))
const command = ['rehearse', ...FLAGS, ...(isOffline ? [] : ['--install-terraform'])]
console.error(`Running \`azshift ${command.join(' ')}\` on a copy of fixtures/demo`)
const rehearsal = await azshift([...command, '--json'])
const result: RehearseResult = JSON.parse(rehearsal.stdout)
// A rehearsal writes nothing, so the code is converted once more to be shown.
const conversion = await azshift(['convert', ...FLAGS])
for (const made of ['mirror', 'mirror.tfrc']) rmSync(join(dir, made), {force: true, recursive: true})

showBlocks()
const unreached = result.rehearsals?.[0]?.diagnostics.filter(({code}) => UNREACHED.includes(code)) ?? []
if (unreached.length > 0) {
  heading('The rehearsal was NOT run')
  console.log('The code above is converted, but nothing has proved it. A tool could not be had:\n')
  console.log(diagnosticTexts(unreached, PLAIN).join('\n\n'))
  console.log(
    `\n${isOffline ? 'No registry was asked, since CI or AZSHIFT_TEST_MIRROR is set. ' : ''}With no network, put Terraform on PATH and name a provider mirror:`,
  )
  console.log('  AZSHIFT_TEST_MIRROR=DIR npm run demo')
} else {
  heading(`azshift ${command.join(' ')}`)
  if (result.rehearsals) console.log(rehearseText(result, paintFor(process.stdout)))
}
console.log(`\nThe converted copy is in ${join(dir, 'shop')}`)
process.exitCode = (unreached.length > 0 ? 0 : rehearsal.exitCode) || conversion.exitCode
