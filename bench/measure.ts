import {spawn} from 'node:child_process'
import {once} from 'node:events'
import {closeSync, openSync, readFileSync} from 'node:fs'
import {join} from 'node:path'
import {text} from 'node:stream/consumers'

import {PROJECT, type Sandbox} from '../test/support/index.js'

export const AZSHIFT = join(PROJECT, 'bin/run.js')

export interface Span {
  readonly start: number
  readonly end: number
}

/** Times are in milliseconds. */
export interface Usage {
  readonly wall: number
  readonly cpu: number
  readonly megabytes: number
  /** How long at least one child process ran. */
  readonly waited: number
  /** The sum of the children's times. */
  readonly children: number
  readonly plans: number
}

const outputFile = (sandbox: Sandbox): string => join(sandbox.dir, 'stdout')

/** What the last measured run printed. */
export function lastOutput(sandbox: Sandbox) {
  return JSON.parse(readFileSync(outputFile(sandbox), 'utf8'))
}

/** The wall time of a run that ends in one of `exitCodes`. Its output goes to a file, so that no reader slows it. */
export async function timed(sandbox: Sandbox, [command, ...args]: readonly string[], exitCodes = [0]): Promise<number> {
  const output = openSync(outputFile(sandbox), 'w')
  const env = {...sandbox.env, AZSHIFT_BENCH_USAGE: join(sandbox.dir, 'usage.json')}
  const start = performance.now()
  const child = spawn(command, args, {cwd: sandbox.root, env, stdio: ['ignore', output, 'pipe']})
  const [[exitCode], stderr] = await Promise.all([once(child, 'exit'), text(child.stderr)])
  const wall = performance.now() - start
  closeSync(output)
  if (!exitCodes.includes(exitCode)) throw new Error(`${args.join(' ')} ended with ${exitCode}\n${stderr}`)
  return wall
}

/** Runs Node with these arguments, under the probe. */
export async function probed(sandbox: Sandbox, args: readonly string[], exitCodes?: number[]): Promise<Usage> {
  const probe = join(PROJECT, 'bench/probe.cjs')
  const wall = await timed(sandbox, [process.execPath, '--require', probe, ...args], exitCodes)
  const {cpu, megabytes, children} = JSON.parse(readFileSync(join(sandbox.dir, 'usage.json'), 'utf8'))
  const plans = children.filter((child: {args: string[]}) => child.args.includes('plan')).length
  const sum = children.reduce((total: number, {start, end}: Span) => total + end - start, 0)
  return {wall, cpu, megabytes, waited: covered(children), children: sum, plans}
}

/** The length of the spans' union. */
export function covered(spans: readonly Span[]): number {
  let [total, reached] = [0, -Infinity]
  for (const {start, end} of spans.toSorted((a, b) => a.start - b.start)) {
    total += Math.max(0, end - Math.max(start, reached))
    reached = Math.max(reached, end)
  }
  return total
}

/** Runs the jobs by turns, so that a change in load falls on all alike, and gives each one's median run. */
export async function medians<Run extends {wall: number}>(
  rounds: number,
  jobs: readonly (() => Promise<Run>)[],
): Promise<Run[]> {
  const runs = jobs.map((): Run[] => [])
  for (let round = 0; round < rounds; round++) {
    for (const [at, job] of jobs.entries()) runs[at].push(await job())
  }
  return runs.map((all) => all.toSorted((a, b) => a.wall - b.wall)[Math.floor(rounds / 2)])
}
