import {readFileSync, writeFileSync} from 'node:fs'
import {join} from 'node:path'

import {PROVIDERS} from '../../scripts/tools/find.js'
import {loadModuleTree} from '../../src/config/load.js'
import {convert, type ConvertResult} from '../../src/index.js'
import {AzshiftError} from '../../src/model/diagnostic.js'
import {meetsConstraint} from '../../src/model/version-constraint.js'
import {codeFilesUnder, type Subject} from './subjects.js'
import type {Counted} from './tally.js'

export interface Conversions {
  readonly results: (ConvertResult & Subject)[]
  /** Also for a subject that was refused, all of whose blocks then stay. */
  readonly counted: Counted[]
  readonly refused: string[]
  readonly crashed: string[]
}

const {version} = PROVIDERS.azurerm
const LOCK = `provider "registry.terraform.io/hashicorp/azurerm" {\n  version = "${version}"\n}\n`

/** Says that the code is in use with the azurerm that it is validated with, unless it asks for another. */
async function lock(dir: string): Promise<void> {
  const wanted = (await loadModuleTree(dir)).nodes.map(({module}) => module.requiredProviders.get('azurerm')?.version)
  if (wanted.every((one) => !one || meetsConstraint(version, one))) {
    writeFileSync(join(dir, '.terraform.lock.hcl'), LOCK)
  }
}

/** Found in the text, since the code may not parse. */
function blocksUnder(dir: string): string[] {
  const text = codeFilesUnder(dir).map((file) => readFileSync(file, 'utf8'))
  return [...text.join('\n').matchAll(/^resource "(azurerm_\w+)" "([\w-]+)"/gm)].map(
    ([, type, name]) => `${type}.${name}`,
  )
}

/** Converts each in place, with every price paid. A submodule goes with its module, and is not counted again. */
export async function convertAll(subjects: readonly Subject[], guards: boolean | undefined): Promise<Conversions> {
  const all: Conversions = {results: [], counted: [], refused: [], crashed: []}
  const done = new Set<string>()
  for (const {name, dir} of subjects) {
    if (done.has(dir)) continue
    try {
      await lock(dir)
      const result = await convert({dir, secrets: true, allow: 'rewrite', accept: ['safeguard-lost'], guards})
      for (const {path} of result.repository?.folders ?? []) done.add(join(dir, path))
      all.results.push({name, dir, ...result})
      all.counted.push({name, converted: result.converted.length, stayed: result.stayed})
    } catch (error) {
      if (error instanceof AzshiftError) all.refused.push(`${name}: ${error.message}`)
      else all.crashed.push(`${name}: ${(error as Error).stack}`)
      const stay = {code: 'not-editable', reason: 'Its folder was not converted.'} as const
      all.counted.push({name, converted: 0, stayed: blocksUnder(dir).map((address) => ({address, ...stay}))})
    }
  }
  return all
}
