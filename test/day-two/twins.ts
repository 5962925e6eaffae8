import {existsSync} from 'node:fs'

import {expect} from 'chai'

import {readFiles} from '../support/folder.js'
import {fixture} from '../support/paths.js'
import {deploy, type Deployment, edit, type Outcome, shift, type Shifted, type Step, undeployed} from './deployment.js'

export interface Edit {
  readonly steps: readonly Step[]
  /** It forces a replacement, which Azure may refuse until the guards are there. */
  readonly replaces?: true
  /** It writes siblings at once, which takes the guards' retries. Until then it is applied one write at a time. */
  readonly overlaps?: true
  /** It changes only tags, so the plan must update no more resources than azurerm's. */
  readonly onlyTags?: true
  /** The code of Azure's error, where the edit fails under azurerm too. */
  readonly refusedWith?: string
  /** It starts with nothing deployed. */
  readonly fromNothing?: true
  /** azurerm purges a vault. Code from 0.1.0 does not say whether that was turned off, so `finish` adds no purge. */
  readonly purges?: true
}

const FORMS = {default: [], paid: ['--allow', 'rewrite', '--accept', 'safeguard-lost']} as const

export type Form = keyof typeof FORMS

function once<Value>(work: () => Promise<Value>): () => Promise<Value> {
  let result: Promise<Value> | undefined
  return () => (result ??= work())
}

/** One fixture, deployed once with azurerm. Each form is migrated and finished when a test first needs it. */
export class Twins {
  readonly original: () => Promise<Deployment>
  readonly migrated: Readonly<Record<Form, () => Promise<Shifted>>>
  readonly finished: Readonly<Record<Form, () => Promise<Shifted>>>
  /** Moved with the code that release 0.1.0 wrote for it, and then finished. Undefined if the fixture lacks that code. */
  readonly mended: (() => Promise<Shifted>) | undefined

  constructor(name: string) {
    const byForm = (work: (form: Form) => Promise<Shifted>) => ({
      default: once(() => work('default')),
      paid: once(() => work('paid')),
    })
    this.original = once(() => deploy(name))
    this.migrated = byForm(async (form) => shift(await this.original(), ['migrate', ...FORMS[form]]))
    this.finished = byForm(async (form) => shift((await this.migrated[form]()).deployment, ['finish']))
    const released = fixture(`day-two/released/${name}`)
    const moved = async () => (await shift({...(await this.original()), ...readFiles(released)}, [])).deployment
    this.mended = existsSync(released) ? once(async () => shift(await moved(), ['finish'])) : undefined
  }

  /** Declares a test for each edit in each form, before and after `finish`. */
  compare(edits: Readonly<Record<string, Edit>>): void {
    for (const [title, one] of Object.entries(edits)) {
      const outcomeOn = (files: Deployment, args: string[] = []) =>
        edit(one.fromNothing ? undeployed(files) : files, one.steps, args)
      const expected = once(async () => outcomeOn(await this.original()))
      const {mended} = this
      if (mended) {
        it(`${title} (0.1.0, finished)`, async () => {
          const actual = await outcomeOn((await mended()).deployment)
          const azure = actual.azure.filter((value) => !value.includes('/deletedvaults/'))
          if (one.purges) expect(azure, 'less the soft-deleted vault').not.to.deep.equal(actual.azure)
          expectSame(one.purges ? {...actual, azure} : actual, await expected(), one)
        })
      }
      for (const form of Object.keys(FORMS) as Form[]) {
        for (const phase of ['migrated', 'finished'] as const) {
          it(`${title} (${form}, ${phase})`, async () => {
            const args = one.overlaps && phase === 'migrated' ? ['-parallelism=1'] : []
            const actual = await outcomeOn((await this[phase][form]()).deployment, args)
            if (one.replaces && phase === 'migrated' && actual.error) expectNothingLost(actual, await expected())
            else expectSame(actual, await expected(), one)
          })
        }
      }
    }
  }
}

const lacking = (items: readonly string[], others: readonly string[]) => items.filter((one) => !others.includes(one))

function expectSame(actual: Outcome, expected: Outcome, {onlyTags, refusedWith}: Edit): void {
  if (refusedWith) {
    expect(expected.error, 'under azurerm').to.contain(refusedWith)
    expect(actual.error).to.contain(refusedWith)
    return expectNothingLost(actual, expected)
  }
  expect(expected.error, 'under azurerm').to.equal(undefined)
  if (actual.error) expect.fail(actual.error)
  expect(lacking(actual.azure, expected.azure), 'what Azure holds').to.deep.equal(lacking(expected.azure, actual.azure))
  expect(lacking(actual.deleted, expected.deleted), 'what only azapi deleted').to.deep.equal([])
  expect(actual.pending, 'the next plan').to.deep.equal([])
  if (onlyTags) expect(actual.updates, 'planned updates').to.equal(expected.updates)
}

/** The refusal is Azure's, and whatever was deleted before it, azurerm deleted too. */
function expectNothingLost(actual: Outcome, expected: Outcome): void {
  expect(actual.error).to.match(/RESPONSE 4\d\d|unexpected status 4\d\d/)
  expect(actual.error).not.to.contain('inconsistent')
  expect(lacking(actual.deleted, expected.deleted), 'what only azapi deleted').to.deep.equal([])
}

/** How many azurerm resource blocks the code has. */
export function azurermBlocksIn(files: Deployment): number {
  const code = Object.entries(files).flatMap(([path, text]) => (path.endsWith('.tf') ? [text] : []))
  return code.join('\n').match(/^resource "azurerm_/gm)?.length ?? 0
}
