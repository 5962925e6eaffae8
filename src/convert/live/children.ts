import {ChildArray} from '../../catalog/arm/fact.js'
import {factsOf, factWithin} from '../../catalog/arm/index.js'
import {azapiType} from '../../catalog/ids/azapi-types.js'
import {armKey} from '../../model/arm-id.js'
import {textAt} from '../../model/json/json-path.js'
import type {StayReason} from '../stays.js'
import {listIn} from './likeness.js'
import type {Slot} from './matches.js'
import type {Sample} from './written.js'

function isChildType(armType: string, property: string): boolean {
  const fact = factWithin(factWithin(factsOf(armType), 'properties'), property)
  return fact instanceof ChildArray || azapiType(`${armType}/${property}`)?.writable === true
}

/** For an array in `properties` whose items are ARM resources: whether other blocks manage them, or only could. */
export function childrenIn(
  {name, values}: Slot,
  samples: readonly Sample[],
): 'managed-elsewhere' | 'open' | StayReason | undefined {
  const managed = samples.flatMap(({instance: {children}}, at) => {
    const known = new Set(children.flatMap((child) => [armKey(child.text), armKey(child.name)]))
    return listIn(values[at]).map((item) => known.has(armKey(textAt(item, 'id') ?? textAt(item, 'name') ?? '')))
  })
  if (!managed.includes(true)) return isChildType(samples[0]?.instance.armId.type ?? '', name) ? 'open' : undefined
  if (!managed.includes(false)) return 'managed-elsewhere'
  return {code: 'live-body', reason: `Other blocks manage some of its ${name}, but not all, so no one body suits both.`}
}
