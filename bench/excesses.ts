// Roots that each go just past one of the limits in docs/limits.md.
import {truncateSync} from 'node:fs'
import {join} from 'node:path'

import {type Files, writeFiles} from '../test/support/folder.js'

export interface Excess {
  readonly name: string
  /** The diagnostic that refuses it. */
  readonly code: 'too-deep' | 'too-large'
  readonly write: (root: string) => void
}

const MEBIBYTE = 1024 * 1024
const ROOT = 'provider "azurerm" {\n  features {}\n}\n'

const lines = (count: number, line: (at: number) => string): string =>
  Array.from({length: count}, (_, at) => `${line(at)}\n`).join('')

const calls = (count: number, source: string): string =>
  lines(count, (at) => `module "m${at}" {\n  source = "${source}"\n}`)

const holding = (files: () => Files) => (root: string) => writeFiles(root, {'main.tf': ROOT, ...files()})

const withLocals = (body: () => string) => holding(() => ({'locals.tf': `locals {\n${body()}}\n`}))

const sparse = (name: string, mebibytes: number) => (root: string) => {
  writeFiles(root, {'main.tf': ROOT, [name]: ''})
  truncateSync(join(root, name), mebibytes * MEBIBYTE)
}

export const EXCESSES: readonly Excess[] = [
  {name: 'a state of 501 MiB', code: 'too-large', write: sparse('terraform.tfstate', 501)},
  {
    name: 'a state of 501 levels',
    code: 'too-deep',
    write: holding(() => ({'terraform.tfstate': `{"version": 4, "outputs": ${'['.repeat(500)}${']'.repeat(500)}}`})),
  },
  {name: 'a file of 65 MiB', code: 'too-large', write: sparse('large.tf', 65)},
  {name: 'a block of 9 MiB', code: 'too-large', write: withLocals(() => `a = "${'x'.repeat(9 * MEBIBYTE)}"\n`)},
  {
    name: '1,001 nested lists',
    code: 'too-deep',
    write: withLocals(() => `a = ${'['.repeat(1001)}${']'.repeat(1001)}\n`),
  },
  {
    name: 'a chain of 201 locals',
    code: 'too-deep',
    write: withLocals(() => `${lines(200, (at) => `a${at} = local.a${at + 1}`)}a200 = 0\n`),
  },
  {
    name: '50,200 module calls',
    code: 'too-large',
    write: holding(() => ({'calls.tf': calls(200, './a'), 'a/main.tf': calls(250, '../b'), 'b/main.tf': ''})),
  },
]
