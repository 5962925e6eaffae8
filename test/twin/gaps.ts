// What a script leaves out. It is reported, so that a pass is not taken for more than it is.
import type {Fixture} from '../oracle/fixture.js'
import {type Argument, liftedArguments} from '../oracle/lift.js'
import type {Schema} from '../oracle/schema.js'
import {type Script, WHOLE_CASES} from './script.js'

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
  const hasFailed = (title: string) => refused.some((line) => line.startsWith(`${title}: `))
  const undone = WHOLE_CASES.map(({title}) => title).filter(
    (title) => !cases.some((one) => one.title === title && Object.keys(one.actions).length > 0),
  )
  const [whole, absent] = [undone.filter(hasFailed), undone.filter((title) => !hasFailed(title))]
  return [
    unedited.length > 0 && `azurerm took no edit of ${unedited.join(', ')}`,
    whole.length > 0 && `azurerm failed to ${whole.join('; ')}`,
    absent.length > 0 && `the fixture has no way to ${absent.join('; ')}`,
    restless.length > 0 && `azurerm always plans an update of ${restless.join(', ')}`,
  ].filter((gap) => gap !== false)
}

/** Less the groups of edits, since those are tried again in parts. */
export function refusedEdits({refused}: Pick<Script, 'refused'>): string[] {
  return [...new Set(refused.filter((line) => !/^([a-z/ ]+ \d+ arguments of|drift on) /.test(line)))]
}
