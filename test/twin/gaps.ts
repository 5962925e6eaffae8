// What a script leaves out. It is reported, so that a pass is not taken for more than it is.
import type {Fixture} from '../oracle/fixture.js'
import {type Argument, liftedArguments} from '../oracle/lift.js'
import type {Schema} from '../oracle/schema.js'
import type {Script} from './script.js'

const placesIn = (list: readonly Argument[]): string[] =>
  list.flatMap(({name, nested}) => (nested ? placesIn(nested).map((inner) => `${name}.${inner}`) : [name]))

/** The argument that an edit in words concerns, less the subject and any index. */
const placeIn = (edit: string) =>
  /^(?:add to|change|set|take from|unset) [\w-]+\.([\w.[\]]+)/.exec(edit)?.[1]?.replaceAll(/\[\d+\]/g, '')

export function gapsIn(fixture: Fixture, {cases, refused, restless}: Script, schema: Schema): string[] {
  const edited = new Set(cases.flatMap(({edits}) => edits.map(placeIn)))
  const unedited = placesIn(liftedArguments(fixture, schema.get(fixture.type) ?? new Map())).filter(
    (place) => !edited.has(place),
  )
  const whole = refused.flatMap((line) => /^(delete|deploy|destroy|edit|replace)[^:]*/.exec(line)?.[0] ?? [])
  return [
    unedited.length > 0 && `azurerm took no edit of ${unedited.join(', ')}`,
    whole.length > 0 && `azurerm failed to ${whole.sort().join('; ')}`,
    restless.length > 0 && `azurerm always plans an update of ${restless.join(', ')}`,
  ].filter((gap) => gap !== false)
}
