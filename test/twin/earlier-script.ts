// A script of an earlier edition still answers the cases that it has, so that only the new ones cost time.
import {digest} from '../oracle/cache.js'
import type {Services} from '../support/arm/services.js'
import type {Case, Judged} from './case.js'
import type {Drift} from './drift.js'
import type {Script} from './script.js'
import type {Outcome} from './trial.js'

export type Answer = Outcome & Pick<Judged, 'secrets'>

const keyOf = ({form, subject, inputs, drifts, applies, lifecycle}: Case) =>
  digest([form, subject, inputs, drifts?.map(({id, steps, value}) => [id, steps, value]), applies, lifecycle])

export function answersOf({cases, refused, programs}: Script, {types}: Services): (one: Case) => Answer | undefined {
  const wholeFailed = refused.some((line) => /^(delete|deploy|destroy|drift on|edit|replace)/.test(line))
  const isSure = ({store, secrets, actions, form}: Judged) =>
    !store ||
    secrets !== undefined ||
    (!store.some(([, {type}]) => types.get(type.toLowerCase())?.writeOnly) &&
      (Object.keys(actions).length < 2 || (form === 'literal' && !wholeFailed)))
  const sure = cases.filter(isSure)
  const known = new Map(sure.map((one) => [keyOf(one), one]))
  return (one) => {
    const {actions, store, secrets = []} = known.get(keyOf(one)) ?? {}
    if (actions) return {actions, secrets, world: store && {...programs[one.form ?? 'lifted'].world, store}}
    const error = refused.find((line) => line.startsWith(`${one.title}: `))?.slice(one.title.length + 2)
    const isWhole = error !== undefined && (error.length < 400 || /unexpected status/.test(error))
    return isWhole && !/https:\/\/|never ended|context /.test(error) ? {actions: {}, error} : undefined
  }
}

export const driftsOf = ({cases}: Script): Drift[] => cases.flatMap(({applies, drifts = []}) => (applies ? [] : drifts))
