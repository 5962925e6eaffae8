import {handsOver} from '../plan/counts.js'
import type {Verdict} from '../verify/verdict.js'
import {isComplete} from '../verify/verdict.js'
import {counted} from './terminal.js'

/** What a guard gives back, in the words that must come before that name. */
export const UNGUARDED =
  'what azurerm did by itself: to replace a resource when a fixed property changes, to retry, or to wait longer'

export const unguardedIn = (guards: readonly {address: string}[]): number =>
  new Set(guards.map(({address}) => address)).size

/** Both count blocks. They are 0 where the run did not convert the code. */
export interface Leftovers {
  readonly stayed: number
  readonly unguarded: number
}

const FINISH =
  'Once every state has applied this change, `azshift finish` makes a second one, which clears away what only the move needed.'

function staying(count: number, noun: string): string[] {
  if (count === 0) return []
  return [`${counted(count, `${noun} stays`, `${noun}s stay`)} on azurerm, so that provider is still needed.`]
}

function lacking(count: number): string[] {
  if (count === 0) return []
  return [
    `Until \`azshift finish\` has run, ${counted(count, 'new block lacks', 'new blocks lack')} some of ${UNGUARDED}.`,
  ]
}

/** The work that remains after a conversion. Commands are in backticks. */
export function leftInCode({stayed, unguarded}: Leftovers): string[] {
  return [...staying(stayed, 'block'), ...lacking(unguarded)]
}

/** The same, once a plan has shown what the state needs. */
export function leftForLater(verdict: Verdict, {stayed, unguarded}: Leftovers): string[] {
  const {counts, remaining} = verdict
  return [
    ...(stayed > 0 ? staying(stayed, 'block') : staying(isComplete(verdict) ? remaining : 0, 'instance')),
    ...(handsOver(counts) ? [FINISH] : []),
    ...lacking(unguarded),
  ]
}
