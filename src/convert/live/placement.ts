import type {ArgumentPath, BlockMappings, Mapping} from '../../catalog/entry.js'
import {printExpression} from '../../hcl/print.js'
import {type ArmId, armKey, parseArmId} from '../../model/arm-id.js'
import {textAt} from '../../model/json/json-path.js'
import {quoteHcl} from '../../model/text/hcl-string.js'
import {isStay, type StayReason} from '../stays.js'
import {alike, type Column, isBlank, isConstant} from './likeness.js'
import type {LiveInstances} from './reading.js'
import {type SampledLevel, type Written, writtenAt} from './written.js'

const RESOURCE_GROUP = 'microsoft.resources/resourcegroups'

export interface Placement {
  readonly mappings: Pick<BlockMappings, 'location' | 'name' | 'parent' | 'tags'>
  readonly placed: ReadonlySet<ArgumentPath>
}

/** Finds the arguments that azapi takes beside the body. */
export function placementOf(instances: LiveInstances, level: SampledLevel): Placement | StayReason {
  return new Placer(instances, level, writtenAt(level)).place()
}

class Placer {
  readonly #placed = new Set<ArgumentPath>()

  constructor(
    private readonly instances: LiveInstances,
    private readonly level: SampledLevel,
    private readonly written: readonly Written[],
  ) {}

  place(): Placement | StayReason {
    const ids = this.instances.map(({armId}) => armId)
    const names = ids.map(({name}) => name)
    const name = this.#argument(names, /^name$/) ?? constant(names, 'name')
    if (isStay(name)) return name
    const parent = this.#parent(ids)
    if (isStay(parent)) return parent
    const location = this.#location()
    if (isStay(location)) return location
    const tags = this.#tags()
    if (isStay(tags)) return tags
    return this.#identity() ?? {mappings: {name, parent, location, tags}, placed: this.#placed}
  }

  /** The one argument that holds these values. Of several, the one with the usual name. */
  #argument(values: Column, usual: RegExp): Mapping | undefined {
    const holding = this.written.filter(
      (one) => !this.#placed.has(one.path) && one.values.every((value, at) => value === values[at]),
    )
    const [argument, other] = holding.length > 1 ? holding.filter(({path}) => usual.test(path)) : holding
    if (!argument || other) return undefined
    this.#placed.add(argument.path)
    return printExpression(argument.mapping)
  }

  #parent(children: readonly ArmId[]): Mapping | StayReason {
    const ids = children.map(({parentId}) => parentId)
    const given = ids.every((id) => id === '/') ? '"/"' : this.#argument(ids, /^scope$|_id$/)
    if (given) return given
    const parents = ids.flatMap((id) => parseArmId(id) ?? [])
    const [first] = parents
    const isGroup = armKey(first?.type ?? '') === RESOURCE_GROUP
    const isAlike = parents.length === ids.length && isConstant(parents.map(({type}) => type))
    const names = parents.map(({name}) => name)
    const usual = isGroup ? /^resource_group_name$/ : /^(?!resource_group_|display_).*_name$/
    const name = isAlike ? this.#argument(names, usual) : undefined
    if (!first || !name) return {code: 'live-body', reason: 'No one argument gives the id or the name of its parent.'}
    if (isGroup) return `group(${name})`
    const above = this.#parent(parents)
    return isStay(above) ? above : `named(${quoteHcl(first.type)}, ${name}, ${above})`
  }

  #location(): Mapping | StayReason | undefined {
    const locations = this.instances.map(({live}) => live.location)
    if (locations.every(isBlank)) return undefined
    const isGiven = this.written.some(
      ({path, values}) => path === 'location' && values.every((value, at) => value === locations[at]),
    )
    if (!isGiven) return constant(locations, 'location')
    this.#placed.add('location')
    return 'location'
  }

  #tags(): Mapping | StayReason | undefined {
    const hasField = this.level.fields.get('tags')?.type === 'map(string)'
    if (hasField && this.instances.every(({live, stored}) => alike(live.tags, stored.tags))) {
      const isWritten = this.written.some(({path}) => path === 'tags')
      this.#placed.add('tags')
      if (isWritten || this.instances.every(({live}) => isBlank(live.tags))) return 'tags'
    }
    if (this.instances.every(({live}) => isBlank(live.tags))) return undefined
    return {code: 'live-body', reason: 'It has tags in Azure that its code does not give, which azapi would remove.'}
  }

  /** The engine copies the block as it is. */
  #identity(): StayReason | undefined {
    const isSame = this.instances.every(({live, stored}) => {
      const [actual, known] = [live, stored].map((side) => textAt(side, 'identity', 0, 'type') ?? 'None')
      return actual === known && (actual === 'None' || this.written.some(({path}) => path === 'identity'))
    })
    const isOdd = this.written.some(({path}) => /^identity\.(?!(type|identity_ids)$)/.test(path))
    if (!isSame || isOdd) return {code: 'live-body', reason: "Its identity does not fit azapi's identity block."}
    this.#placed.add('identity')
    return undefined
  }
}

function constant(values: Column, what: string): Mapping | StayReason {
  const [first] = values
  if (typeof first === 'string' && isConstant(values)) return quoteHcl(first)
  return {code: 'live-body', reason: `Its instances differ in their ${what}, and no one argument explains that.`}
}
