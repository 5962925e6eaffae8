import {existsSync, readdirSync, readFileSync} from 'node:fs'
import {basename} from 'node:path'

import {schemaOf} from '../../src/catalog/schema.js'
import {parseHcl} from '../../src/hcl/parse.js'
import {type Block, blocksOf, type HclFile} from '../../src/hcl/syntax.js'
import type {Files} from '../support/folder.js'
import {fixture as fixturePath} from '../support/paths.js'
import {digest} from './cache.js'
import {fixtureFor} from './fixture-differences.js'
import {RELEASE} from './release.js'

/** One type's proof: blocks of the type, and the resources that they need. */
export interface Fixture {
  /** The type less `azurerm_`. */
  readonly name: string
  readonly type: string
  /** In `local.suffix` and in the resource group's name. It tells this fixture's resources from the others'. */
  readonly suffix: string
  readonly file: HclFile
  /** The blocks of the type under test. */
  readonly subjects: readonly Block[]
}

export const labelOf = (block: Block) => block.labels[1] ?? ''

/** Those of the types that the release has. */
export function fixtureNames({major} = RELEASE): string[] {
  const files = readdirSync(fixturePath('catalog')).filter((file) => file.endsWith('.tf'))
  const names = files.map((file) => basename(file, '.tf')).sort()
  return names.filter((name) => schemaOf(`azurerm_${name}`, major))
}

export function parseFixture(name: string, text: string): Fixture {
  const type = `azurerm_${name}`
  const file = parseHcl(`${name}.tf`, text)
  const subjects = blocksOf(file, 'resource').filter((block) => block.labels[0] === type)
  const absent = ['minimal', 'full'].filter((label) => !subjects.some((block) => labelOf(block) === label))
  if (absent.length > 0) {
    throw new Error(`${file.path} needs a block of ${type} labelled ${absent.join(' and one labelled ')}.`)
  }
  return {name, type, suffix: `x${digest(name).slice(0, 6)}`, file, subjects}
}

export function readFixture(name: string, release = RELEASE): Fixture {
  const path = fixturePath('catalog', `${name}.tf`)
  if (!existsSync(path)) throw new Error(`There is no fixtures/catalog/${name}.tf.`)
  return parseFixture(name, fixtureFor(release, name, readFileSync(path, 'utf8')))
}

/** The fixture as a module: its own text, what the oracle supplies, and each subject as a whole-object output. */
export function moduleOf({type, suffix, subjects, file}: Fixture, text = file.text): Files {
  const supplied = `locals {
  suffix = "${suffix}"
}

resource "azurerm_resource_group" "oracle" {
  name     = "rg-${suffix}"
  location = "westeurope"
}
`
  const outputs = subjects
    .map(labelOf)
    .map((label) => `output "${label}" {\n  value     = ${type}.${label}\n  sensitive = true\n}\n`)
  return {'main.tf': text, 'oracle.tf': supplied, 'outputs.tf': outputs.join('\n')}
}
