// A script of an earlier revision still answers the cases that it has, so that only the new ones cost time.
import {digest} from '../oracle/cache.js'
import type {Case, Judged} from './case.js'
import type {Drift} from './drift.js'
import type {Script} from './script.js'
import type {Outcome} from './trial.js'

export type Answer = Outcome & Pick<Judged, 'secrets'>

const keyOf = ({form, subject, inputs, drifts, applies, lifecycle}: Case) =>
  digest([form, subject, inputs, drifts?.map(({id, steps, value}) => [id, steps, value]), applies, lifecycle])

export function answersOf({cases, refused, programs}: Script): (one: Case) => Answer | undefined {
  // An empty plan is cheap to make again, and the one answer that a lost error could have given.
  const sure = cases.filter(({applies, actions}) => applies ?? Object.keys(actions).length > 0)
  const known = new Map(sure.map((one) => [keyOf(one), one]))
  return (one) => {
    const {actions, store, secrets = []} = known.get(keyOf(one)) ?? {}
    if (actions) return {actions, secrets, world: store && {...programs[one.form ?? 'lifted'].world, store}}
    const error = refused.find((line) => line.startsWith(`${one.title}: `))?.slice(one.title.length + 2)
    return error === undefined || /never ended|context /.test(error) ? undefined : {actions: {}, error}
  }
}

export const driftsOf = ({cases}: Script): Drift[] => cases.flatMap(({applies, drifts = []}) => (applies ? [] : drifts))
