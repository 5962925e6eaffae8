import {BASE_MAJOR, isCatalogued, type Major, MAJORS} from '../../catalog/majors.js'
import {blockIdOf, type Module, type ModuleTree, type ResourceDeclaration} from '../../config/module-tree.js'
import {append} from '../../model/collections/multimap.js'
import type {Json} from '../../model/json/json.js'
import {type Candidate, candidateOf} from '../draft/candidate.js'
import type {Converted} from '../outcome.js'
import type {Dialect} from '../settings.js'
import {isStay, type StayReason} from '../stays.js'
import {type Defaults, defaultsAcross, defaultsOutside, defaultsWithin, withDefaults} from './defaults.js'
import {blockKey, differencesBetween, type MajorDifference} from './differences.js'
import {keptValues} from './kept-values.js'
import {withoutLateFields} from './late-fields.js'
import type {Stored} from './stored-defaults.js'
import {type AzurermVersion, nearestMajor} from './version.js'

/** A root, or a module that is converted by itself. */
export interface User {
  readonly tree: ModuleTree
  readonly version: AzurermVersion
  readonly hasState: boolean
}

type InstancesOf = (resource: ResourceDeclaration, module: Module) => readonly Stored[]

const keyOf = (resource: ResourceDeclaration, {dir}: Module): string => `${dir} ${blockIdOf(resource)}`

/** Converts each module for the azurerm of those who use it. */
export class Follower {
  readonly #users = new Map<string, User[]>()
  readonly #defaults = new Map<string, Defaults | StayReason>()
  /** The blocks that are not to be converted on a guess: they are deployed, or their roots are known to disagree. */
  readonly #exacting = new Set<string>()
  readonly #doubted = new Map<string, StayReason>()

  constructor(
    users: readonly User[],
    private readonly instancesOf: InstancesOf,
  ) {
    for (const user of users) {
      for (const dir of new Set(user.tree.nodes.map(({module}) => module.dir))) append(this.#users, dir, user)
    }
  }

  /** For the newest major of each module's users. */
  get dialect(): Dialect {
    return this.#dialect((module) => this.#newest(module), this.#doubted)
  }

  /** The conversion, and what the other majors that may be in use would have made of the blocks in it. */
  convert(run: (dialect: Dialect) => Converted): Converted & {readonly differences: readonly MajorDifference[]} {
    const converted = run(this.dialect)
    const users = [...new Set([...this.#users.values()].flat())]
    const rivals = MAJORS.filter((major) =>
      users.some(({tree}) =>
        tree.nodes.some(({module}) => major !== this.#newest(module) && this.#possible(module).includes(major)),
      ),
    )
    const differences =
      converted.converted.length === 0 ? [] : rivals.flatMap((major) => this.#against(major, converted, run))
    const doubts = differences.filter((difference) => this.#exacting.has(blockKey(difference)))
    if (doubts.length === 0) return {...converted, differences}
    for (const doubt of doubts.toReversed()) this.#doubted.set(blockKey(doubt), doubtAbout(doubt))
    return this.convert(run)
  }

  #against(major: Major, converted: Converted, run: (dialect: Dialect) => Converted): MajorDifference[] {
    const stayed = new Map(converted.stayed.map((block) => [blockKey(block), block]))
    const refused = new Set<string>()
    const rival = (): Converted =>
      run(
        this.#dialect((module, key) => {
          return this.#possible(module).includes(major) && !refused.has(key) ? major : this.#newest(module)
        }, stayed),
      )
    const first = rival()
    const more = first.stayed.filter((block) => !stayed.has(blockKey(block)))
    for (const block of more) refused.add(blockKey(block))
    return [
      ...differencesBetween(converted, more.length > 0 ? rival() : first, major),
      ...more.map(({address, place, reason}) => ({address, place, major, path: '', written: undefined, other: reason})),
    ]
  }

  #dialect(majorOf: (module: Module, key: string) => Major, obstacles: ReadonlyMap<string, StayReason>): Dialect {
    return {
      majorOf: (module) => this.#newest(module),
      candidateOf: (resource, module) => this.#candidate(resource, module, majorOf(module, keyOf(resource, module))),
      obstacleTo: (resource, module) => {
        const defaults = this.#defaultsOf(resource, module, this.#newest(module))
        return isStay(defaults) ? defaults : obstacles.get(keyOf(resource, module))
      },
    }
  }

  #candidate(resource: ResourceDeclaration, module: Module, major: Major): Candidate | undefined {
    const whole = candidateOf(resource, major)
    if (!whole) return undefined
    const candidate =
      major === BASE_MAJOR
        ? withoutLateFields(whole, module, this.#versions(module), this.instancesOf(resource, module))
        : whole
    const defaults = this.#defaultsOf(resource, module, major)
    return isStay(defaults) ? candidate : {...candidate, entry: withDefaults(candidate.entry, defaults)}
  }

  #versions({dir}: Module): AzurermVersion[] {
    return (this.#users.get(dir) ?? []).map(({version}) => version)
  }

  #newest(module: Module): Major {
    return nearestMajor(Math.max(...this.#versions(module).map(({major}) => major)))
  }

  #possible(module: Module): Major[] {
    const majors = this.#versions(module).flatMap(({major, alternatives}) => [nearestMajor(major), ...alternatives])
    return MAJORS.filter((major) => majors.includes(major))
  }

  #defaultsOf(resource: ResourceDeclaration, module: Module, major: Major): Defaults | StayReason {
    const key = `${major} ${keyOf(resource, module)}`
    const settled = this.#defaults.get(key) ?? this.#settle(resource, module, major)
    this.#defaults.set(key, settled)
    return settled
  }

  #settle(resource: ResourceDeclaration, module: Module, major: Major): Defaults | StayReason {
    const [candidate, newest] = [major, this.#newest(module)].map((one) => candidateOf(resource, one))
    if (!candidate || !newest) return new Map()
    const versions = this.#versions(module)
    const deployed = this.instancesOf(resource, module)
    const reason = deployed.map(({attributes}) => candidate.entry.staysIfStored?.(attributes)).find(Boolean)
    if (reason) return {code: 'unsupported', reason}
    if (deployed.length > 0 || new Set(versions.map((version) => version.major)).size > 1) {
      this.#exacting.add(keyOf(resource, module))
    }
    // One root's state does not speak for another root, whose state was not read.
    const instances = this.#users.get(module.dir)?.every(({hasState}) => hasState) ? deployed : []
    const outside = versions.find((version) => !isCatalogued(version.major))
    if (outside) return defaultsOutside(outside.major, candidate, instances)

    const within = defaultsWithin(major, candidate, versions, instances)
    const across =
      instances.length > 0 ? defaultsAcross(this.#possible(module), newest, instances) : new Map<string, Json>()
    const kept = keptValues(candidate, instances)
    if (isStay(within)) return within
    if (isStay(kept)) return kept
    return isStay(across) ? across : new Map([...within, ...across, ...kept])
  }
}

function doubtAbout({major, path, other}: MajorDifference): StayReason {
  const difference = path === '' ? `under which it stays (${other})` : `which gives it another ${path}`
  return {
    code: 'azurerm-version',
    reason: `It may be deployed with azurerm ${major}, ${difference}. Run terraform init so that a lock file names the version, and bring the roots that share it to one major.`,
  }
}
