/** How a run ended, from best to worst. */
export const OUTCOMES = {
  done: {exitCode: 0, meaning: 'done'},
  'needs-decision': {exitCode: 4, meaning: "done in part, and something needs a person's decision"},
  unsafe: {exitCode: 3, meaning: 'the plan is worse than allowed, or has a finding'},
  usage: {exitCode: 2, meaning: 'wrong usage'},
  failed: {exitCode: 1, meaning: 'failed'},
} as const

export type Outcome = keyof typeof OUTCOMES

const BEST_TO_WORST = Object.keys(OUTCOMES) as Outcome[]

export function worstOutcome(outcomes: readonly Outcome[]): Outcome {
  return BEST_TO_WORST.findLast((outcome) => outcomes.includes(outcome)) ?? 'done'
}
