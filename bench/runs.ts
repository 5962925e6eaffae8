// The rows about the Terraform runs that a user waits for.
import {availableParallelism} from 'node:os'

import {findBinary} from '../scripts/tools/find.js'
import {answer} from '../src/emulator/answer.js'
import {loadServices} from '../src/emulator/services.js'
import {deploy, estateOf} from '../test/batch/estate.js'
import {PAID_FLAGS, type Sandbox, withSandbox} from '../test/support/index.js'
import {type Figure, share, timeRatio} from './figures.js'
import {AZSHIFT, lastOutput, medians, timed} from './measure.js'

const DELAY = 200
const ROOTS = 20

/** Holds back each reply to an ARM request, as a network would. Signing in stays prompt. */
function delayReplies({arm}: Sandbox, delay: number): void {
  const {routes} = loadServices()
  arm.intercept({path: /^/, answer: (request, store) => ({...answer(request, store, routes), delay})})
}

const azshift = (sandbox: Sandbox, args: string[]) => timed(sandbox, [process.execPath, AZSHIFT, ...args, '--json'])

export async function migrateAgainstPlan({estate, rounds}: {estate: string; rounds: number}): Promise<Figure[]> {
  const figure = async (work: string, limit: number, delay: number): Promise<Figure> => {
    const round = () =>
      withSandbox({from: estate}, async (sandbox) => {
        await sandbox.init()
        if (delay > 0) delayReplies(sandbox, delay)
        const run = await azshift(sandbox, ['migrate'])
        if (lastOutput(sandbox).delivery !== 'written') throw new Error('Not measured: migrate wrote nothing.')
        await sandbox.init()
        const base = await timed(sandbox, [findBinary('terraform'), 'plan'])
        return {wall: run / base, run, base}
      })
    const [{run, base}] = await medians(rounds, [round])
    return timeRatio(work, limit, run, base)
  }
  return [
    await figure('migrate estate / terraform plan', 3, 0),
    await figure(`the same, with ${DELAY} ms for each reply`, 2, DELAY),
  ]
}

/** Dry runs, since the roots share a module that the first single run would otherwise convert for the rest. */
export function batchAgainstSingles({rounds}: {rounds: number}, roots = ROOTS): Promise<Figure[]> {
  const names = Array.from({length: roots}, (_, at) => `root${at}`)
  const flags = ['--dry-run', ...PAID_FLAGS]
  return withSandbox({}, async (sandbox) => {
    deploy(sandbox, estateOf(Object.fromEntries(names.map((name) => [name, ['default']]))))
    const together = async () => {
      const wall = await azshift(sandbox, ['batch', '--fresh', ...flags])
      if (lastOutput(sandbox).roots.length !== roots) throw new Error('Not measured: batch left out a root.')
      return {wall}
    }
    const singly = async () => {
      let wall = 0
      for (const name of names) wall += await azshift(sandbox, ['migrate', `envs/${name}`, ...flags])
      return {wall}
    }
    const [run, base] = await medians(rounds, [together, singly])
    return [share(`batch of ${roots} / single runs, ${availableParallelism()} cores`, 45, run.wall, base.wall)]
  })
}
