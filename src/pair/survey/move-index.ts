import {
  type Endpoint,
  formatAddress,
  formatModuleAddress,
  type ModuleAddress,
  type ResourceAddress,
} from '../../model/address.js'
import type {Place} from '../../model/diagnostic.js'

/** A `moved` block, with the path of the module that holds it. */
export interface MoveRule {
  readonly path: readonly string[]
  readonly from: Endpoint
  readonly to: Endpoint
  readonly place?: Place
}

/** One block's part in a journey. */
export interface Hop {
  readonly rule: MoveRule
  readonly from: ResourceAddress
  readonly to: ResourceAddress
}

export interface Journey {
  readonly address: ResourceAddress
  readonly via: readonly MoveRule[]
  readonly hops: readonly Hop[]
}

export function wholeResource({module, mode, type, name}: ResourceAddress): ResourceAddress {
  return {module, mode, type, name}
}

const lastKeyOf = (end: Endpoint) => (end.kind === 'module' ? end.module.at(-1)?.key : end.resource.key)

/** With no key at either end, a move takes every instance along under its own key. */
const isWhole = ({from, to}: MoveRule): boolean => lastKeyOf(from) === undefined && lastKeyOf(to) === undefined

/** Terraform runs a block for one instance before the block for its whole resource, so the root can get in first. */
export const canBeOvertaken = (rule: MoveRule): boolean => rule.from.kind === 'resource' && isWhole(rule)

const spelled = (end: Endpoint) =>
  end.kind === 'module' ? formatModuleAddress(end.module) : formatAddress(end.resource)

const pathOf = (module: ModuleAddress, depth: number): string[] => module.slice(0, depth).map(({name}) => name)

const indexKey = (path: readonly string[], text: string): string => `${path.join('.')} ${text}`

/** Replays `moved` blocks as Terraform does. */
export class MoveIndex {
  readonly #byFrom = new Map<string, MoveRule>()
  readonly #byTo = new Map<string, MoveRule>()
  /** The blocks for one instance. One with no key is spelled as its whole resource is. */
  readonly #byInstance = new Map<string, MoveRule>()
  readonly #movesModules: boolean

  constructor(rules: readonly MoveRule[]) {
    for (const rule of rules) {
      this.#byFrom.set(indexKey(rule.path, spelled(rule.from)), rule)
      if (!isWhole(rule)) this.#byInstance.set(indexKey(rule.path, spelled(rule.from)), rule)
      this.#byTo.set(indexKey(rule.path, spelled(rule.to)), rule)
    }
    this.#movesModules = rules.some(({from}) => from.kind === 'module')
  }

  /** Where an instance ends up. Terraform skips a move whose destination is taken. */
  follow(start: ResourceAddress, isTaken?: (to: ResourceAddress, whole: boolean) => boolean): Journey {
    const via: MoveRule[] = []
    const hops: Hop[] = []
    let address = start
    while (this.#byFrom.size > 0) {
      const step = this.#resourceStep(address) ?? this.#moduleStep(address)
      if (!step || via.includes(step.rule) || isTaken?.(step.to, isWhole(step.rule))) break
      via.push(step.rule)
      hops.push({...step, from: address})
      address = step.to
    }
    return {address, via, hops}
  }

  /** Where the block that names exactly this destination starts. Two blocks may not share a destination. */
  sourceOf(to: ResourceAddress): ResourceAddress | undefined {
    return this.hopTo(to)?.from
  }

  hopTo(to: ResourceAddress): Hop | undefined {
    for (let depth = to.module.length; depth >= 0 && this.#byTo.size > 0; depth--) {
      const rule = this.#byTo.get(this.#keyAt(to, depth))
      if (rule?.from.kind === 'resource') return {rule, from: rebased(to.module, depth, rule.from.resource), to}
    }
    return undefined
  }

  #keyAt(address: ResourceAddress, depth: number): string {
    return indexKey(pathOf(address.module, depth), formatAddress({...address, module: address.module.slice(depth)}))
  }

  #resourceStep(address: ResourceAddress): {rule: MoveRule; to: ResourceAddress} | undefined {
    for (let depth = address.module.length; depth >= 0 && this.#byInstance.size > 0; depth--) {
      const rule = this.#byInstance.get(this.#keyAt(address, depth))
      if (rule?.to.kind === 'resource') return {rule, to: rebased(address.module, depth, rule.to.resource)}
    }
    for (let depth = address.module.length; depth >= 0; depth--) {
      const rule = this.#byFrom.get(this.#keyAt(wholeResource(address), depth))
      if (rule?.to.kind !== 'resource' || !isWhole(rule)) continue
      const to = rebased(address.module, depth, rule.to.resource)
      return {rule, to: address.key === undefined ? to : {...to, key: address.key}}
    }
    return undefined
  }

  #moduleStep(address: ResourceAddress): {rule: MoveRule; to: ResourceAddress} | undefined {
    const {module} = address
    for (let end = this.#movesModules ? module.length : 0; end > 0; end--) {
      const {name, key} = module[end - 1] ?? {name: ''}
      for (let depth = end - 1; depth >= 0; depth--) {
        const find = (steps: ModuleAddress) =>
          this.#byFrom.get(indexKey(pathOf(module, depth), formatModuleAddress(steps)))
        const exact = find(module.slice(depth, end))
        const rule = exact ?? find([...module.slice(depth, end - 1), {name}])
        if (rule?.to.kind !== 'module' || !(exact || isWhole(rule))) continue
        const steps = rule.to.module.map((step, at, all) => (!exact && at === all.length - 1 ? {...step, key} : step))
        return {rule, to: {...address, module: [...module.slice(0, depth), ...steps, ...module.slice(end)]}}
      }
    }
    return undefined
  }
}

function rebased(module: ModuleAddress, depth: number, relative: ResourceAddress): ResourceAddress {
  return {...relative, module: [...module.slice(0, depth), ...relative.module]}
}
