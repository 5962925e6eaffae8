import {mkdtempSync} from 'node:fs'
import {tmpdir} from 'node:os'
import {join} from 'node:path'

import {findBinary, findProvider} from '../../scripts/tools/find.js'
import {type Files, writeFiles} from '../support/folder.js'
import {fixture} from '../support/paths.js'
import {withSandbox} from '../support/sandbox.js'

const binary = findBinary('terraform') ?? findBinary('tofu')

function heading(title: string): void {
  console.log(`\n${`== ${title} `.padEnd(80, '=')}\n`)
}

function obstacles(): string[] {
  const providers = ['azurerm', 'azapi'].filter((name) => !findProvider(name))
  return [
    ...(binary ? [] : ['Neither Terraform nor OpenTofu is on PATH.']),
    ...providers.map((name) => `No provider mirror holds ${name}.`),
  ]
}

/** The files that only gain an input or a provider are left to the copy. */
function showBlocks(files: Files): void {
  for (const [path, text] of Object.entries(files)) {
    if (!path.endsWith('.tf') || !/^(resource "azapi_|import |moved |removed )/m.test(text)) continue
    heading(path)
    console.log(text.trimEnd())
  }
}

function keep(files: Files): string {
  const dir = mkdtempSync(join(tmpdir(), 'azshift-demo-'))
  writeFiles(dir, files)
  return dir
}

function explainNoPlan(reasons: readonly string[]): void {
  heading('The plan was NOT run')
  console.log(`The code above is converted, but nothing has proved it. ${reasons.length > 1 ? 'Reasons' : 'Reason'}:`)
  for (const reason of reasons) console.log(`  ${reason}`)
  console.log('\nTo see the proof, let `terraform init` install the providers, or name a mirror:')
  console.log('  AZSHIFT_TEST_REGISTRY=1 npm run demo\n  AZSHIFT_TEST_MIRROR=DIR npm run demo')
}

await withSandbox({from: fixture('demo')}, async (sandbox) => {
  const reasons = obstacles()
  const step = reasons.length === 0 ? ['migrate'] : ['convert', '--state', 'terraform.tfstate']
  // Without it the resource group stays on azurerm.
  const args = [...step, '--accept', 'safeguard-lost']
  const command = `azshift ${args.join(' ')}`
  console.error(`Running \`${command}\` on a copy of fixtures/demo`)
  const {exitCode, stdout, stderr} = await sandbox.azshift(args)

  showBlocks(sandbox.files())
  heading(command)
  console.log(stdout.trimEnd())
  if (exitCode !== 0) {
    console.error(stderr)
    process.exitCode = exitCode ?? 1
  } else if (reasons.length > 0) {
    explainNoPlan(reasons)
  } else {
    console.log(
      `\nThe emulator answered ${sandbox.arm.requests.length} requests, of which ${sandbox.arm.writes.length} were writes.`,
    )
  }
  console.log(`\nThe converted copy is in ${keep(sandbox.files())}`)
})
