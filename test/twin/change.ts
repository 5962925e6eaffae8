import {isJsonList, isJsonObject, type Json} from '../../src/model/json/json.js'

export type Steps = readonly (number | string)[]

/** One value put in a document. With none, the key is taken out. */
export interface Change {
  readonly steps: Steps
  readonly value?: Json
}

export function changed(document: Json | undefined, {steps: [step, ...rest], value}: Change): Json | undefined {
  if (step === undefined) return value
  const inner = {steps: rest, value}
  if (isJsonList(document)) {
    return document.map((item, index) => (index === step ? (changed(item, inner) ?? null) : item))
  }
  const {[step]: old, ...others} = isJsonObject(document) ? document : {}
  const fresh = changed(old, inner)
  return fresh === undefined ? others : {...others, [step]: fresh}
}

export function pathOf(steps: Steps): string {
  return steps
    .map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`))
    .join('')
    .slice(1)
}

/** The path less its indexes. */
export const placeOf = (steps: Steps) => steps.filter((step) => typeof step === 'string').join('.')

export function overlap({steps: a}: Change, {steps: b}: Change): boolean {
  return a.every((step, index) => index >= b.length || step === b[index])
}
