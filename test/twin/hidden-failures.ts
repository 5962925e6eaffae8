import type {Outcome, Trial} from './trial.js'

const FAILED_BLOCK = /^((?:data\.)?\w+\.[\w-]+)(?:\[.*?\])?: /gm

/**
 * Where two instances of a block fail a plan in the same words, Terraform reports one of them, and the other seems to
 * plan nothing. So these plans count only once they have run without the trials that failed.
 */
export function mayHaveFailed(outcomes: ReadonlyMap<Trial, Outcome>): Set<Trial> {
  const failed = new Map<string, string[]>()
  for (const [{code}, {error}] of outcomes) {
    const blocks = [...(error ?? '').matchAll(FAILED_BLOCK)].map(([, block = '']) => block)
    failed.set(code, [...(failed.get(code) ?? []), ...blocks])
  }
  const unsure = [...outcomes].filter(([{code, mode}, {actions, error}]) => {
    const planned = Object.keys(actions).map((instance) => instance.replace(/\[.*/, ''))
    return mode === 'plan' && error === undefined && failed.get(code)?.some((block) => !planned.includes(block))
  })
  return new Set(unsure.map(([trial]) => trial))
}
