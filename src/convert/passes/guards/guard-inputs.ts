import type {BodyPath, ReplacementRule, ReplacementRules} from '../../../catalog/replacement.js'
import {ignoredPaths} from '../../../config/meta-arguments.js'
import type {Attribute, Block, Expression} from '../../../hcl/syntax.js'
import {mapChildren} from '../../../hcl/walk.js'
import {snakeCase} from '../../../model/text/snake-case.js'
import {argumentOf} from '../../draft/block.js'
import {region} from '../../mapping/functions.js'
import {
  attribute,
  call,
  constantOf,
  flattened,
  freshName,
  NULL,
  object,
  reference,
  sameText,
  unwrapped,
} from '../../term/build.js'
import {shapeOf} from '../../term/shape.js'
import {shieldedIn} from '../shields.js'
import {isInTry} from '../steady-bodies.js'
import {withBodyValue} from './body-value.js'
import {builtInChildren} from './child-value.js'
import {comparable, withoutDefault} from './comparable.js'
import {conditionOf, namedConditions} from './conditions.js'
import {isMarkedFixed} from './fixed-secrets.js'
import type {LiveBackedValue} from './kept-values.js'
import {liveAnswer} from './live-rules.js'
import {type GuardedBlock, steadyValue} from './steady-value.js'
import {type Watched, watchedValue} from './watched-value.js'
import type {Watch, WatchKind} from './watchers.js'

const namesIn = (path: BodyPath): string[] => path.split('.').filter((step) => !/^(\*|\d+|properties)$/.test(step))

/** The last name of the path, or two where one says too little. */
export function keyOf(path: BodyPath): string {
  const names = namesIn(path)
  return names.slice(/^(family|format|id|name|size|tier|type|value)$/.test(names.at(-1) ?? '') ? -2 : -1).join('_')
}

/** Collects what one resource's guard must hold, from the catalogue's rules and the resource's code. */
export class GuardInputs {
  /** Any change of one of these replaces the resource. */
  readonly inputs = new Map<string, Expression>()
  readonly watches: Record<WatchKind, Watch[]> = {one_way: [], once_set: []}
  readonly keptValues: LiveBackedValue[] = []
  /** Constants that both the body and a condition read. */
  readonly locals = new Map<string, Expression>()
  /** The paths whose values can be unknown in an unrelated plan. */
  readonly unguarded = new Set<BodyPath>()
  /** It reads its values back where it can, so that an edit cannot reach the body and miss the guard. */
  body: Expression | undefined
  readonly #localNames = new Map<BodyPath, string>()

  /** `held` are the keys of the guards that the resource already has. */
  constructor(
    private readonly target: GuardedBlock,
    private readonly guard: Expression,
    private readonly held: ReadonlySet<string>,
  ) {
    this.body = argumentOf(target.block, 'body')
  }

  collect({
    firstSetInPlace = [],
    replacedBy = [],
    replacedOnceSet = [],
    replacedBySecret = {},
    replacedWhen = {},
  }: ReplacementRules): this {
    for (const path of replacedBy) this.#addFixed(path, this.#read(path))
    const rules = Object.entries(replacedWhen)
    const compared = rules.flatMap(([name, rule]) =>
      rule.unlessLive && this.#addLiveRule(name, rule) ? [rule.of] : [],
    )
    for (const path of replacedOnceSet) {
      if (!compared.includes(path)) this.#addOnceSet(path, firstSetInPlace.includes(path))
    }
    for (const path of Object.values(replacedBySecret)) this.#addSecret(path)
    for (const [name, rule] of rules) if (!rule.unlessLive) this.#addRule(name, rule)
    this.#addLocation()
    for (const argument of shieldedIn(this.target.block)) this.#addShielded(argument)
    return this
  }

  #addFixed(path: BodyPath, found: Watched | undefined): void {
    const key = keyOf(path)
    // A constant that the body cannot read back would be a copy that no edit reaches.
    if (!found || this.#holds(path) || (!found.isPlain && constantOf(found.value) !== undefined)) return
    const value = this.#steady(path, found.value)
    if (!value) return
    const held = comparable(value, found.isPlain)
    this.inputs.set(key, held)
    if (held !== found.value || !found.isPlain) return
    this.#readBack(path, value, attribute(attribute(this.guard, 'input'), key))
  }

  #addOnceSet(path: BodyPath, isFirstSetInPlace: boolean): void {
    const found = this.#read(path)
    if (!found) return
    // While the argument is null the body holds a default, where azurerm left the live value alone.
    const given = withoutDefault(found.value)
    if (given === found.value && !found.isOptional) return this.#addFixed(path, found)
    const value = !this.#holds(path) && this.#steady(path, given)
    if (!value) return
    const {live} = found
    if (live && !isFirstSetInPlace && !this.held.has('once_set')) {
      this.keptValues.push({
        key: keyOf(path),
        given: value,
        live,
        mayBeUnknown: steadyValue(live, this.target) !== live,
      })
    } else {
      this.#watch('once_set', {values: object([[keyOf(path), value]]), mayBeNull: true})
    }
  }

  #addSecret(path: BodyPath): void {
    const key = `${keyOf(path)}_digest`
    const isWanted = isMarkedFixed(this.target.block, path) && !this.held.has(key)
    const found = isWanted ? this.#read(path, 'sensitive_body') : undefined
    const value = found && this.#steady(path, found.value)
    if (value) this.inputs.set(key, call('sha256', call('jsonencode', value)))
  }

  #addRule(name: string, rule: ReplacementRule): void {
    const reads = Object.entries({value: rule.of, ...rule.with}).map(([as, path]) => ({
      as,
      path,
      found: this.#read(path),
    }))
    const own = reads[0]?.found
    const canChange = reads.some(({found}) => found && (found.isPlain || constantOf(found.value) === undefined))
    if (!own || !canChange || reads.some(({path}) => this.#isIgnored('body', path))) return
    const skipsNull = (rule.skipsNull ?? false) && (own.isOptional || shapeOf(own.value).nullable !== false)
    const mayBeNull = skipsNull || (rule.mayAbstain ?? false)
    const twoWay = mayBeNull || rule.isKeyed ? 'once_set' : undefined
    const kind = rule.isOneWay ? 'one_way' : twoWay
    // An earlier run may have seen a constant where there is now the local that it made of it.
    if (this.held.has(name) || (kind && this.held.has(kind))) return
    if (reads.some(({path, found}) => found && this.#steady(path, found.value) !== found.value)) {
      this.unguarded.add(rule.of)
      return
    }
    const values = Object.fromEntries(reads.map(({as, path, found}) => [as, found ? this.#shared(path, found) : NULL]))
    const condition = conditionOf(rule, values, skipsNull)
    if (kind) this.#watch(kind, {values: namedConditions(name, rule, condition), mayBeNull, isKeyed: rule.isKeyed})
    else this.inputs.set(name, condition)
  }

  /** Whether the resource has that guard now. */
  #addLiveRule(key: string, rule: ReplacementRule): boolean {
    if (this.held.has(key)) return true
    const live = liveAnswer(key, this.target)
    const found = live && this.#read(rule.of)
    const value = found?.isOptional && this.#steady(rule.of, found.value)
    if (!live || !value) return false
    const given = conditionOf(rule, {value}, false)
    this.keptValues.push({key, given, live, mayBeUnknown: steadyValue(live, this.target) !== live})
    return true
  }

  /** azapi sees a new location only while the body is known. */
  #addLocation(): void {
    const {block} = this.target
    const [location, parent] = ['location', 'parent_id'].map((name) => unwrapped(argumentOf(block, name) ?? NULL))
    if (!location || constantOf(location) !== undefined || !isInTry(block) || this.held.has('location')) return
    const isParents =
      location.kind === 'attribute' && parent?.kind === 'attribute' && sameText(location.target, parent.target)
    const isIgnored = ignoredPaths(block).some(([first = 'location']) => first === 'location')
    if (isParents || isIgnored || steadyValue(location, this.target) !== location) return
    this.inputs.set('location', region(location))
  }

  /** azapi ignores it, so only the guard can replace the resource when it changes. */
  #addShielded({name, value}: Attribute): void {
    const steady = !this.held.has(name) && this.#steady(name, value)
    if (steady) this.inputs.set(name, flattened(mapChildren(steady, flattened)))
  }

  #watch(kind: WatchKind, watch: Watch): void {
    if (!this.held.has(kind)) this.watches[kind].push(watch)
  }

  /** A key may also spell out the whole path, or that of an object around the value. */
  #holds(path: BodyPath): boolean {
    const names = namesIn(path)
    return this.held.has(keyOf(path)) || names.some((_, at) => this.held.has(names.slice(0, at + 1).join('_')))
  }

  #read(path: BodyPath, argument = 'body'): Watched | undefined {
    const {block, module} = this.target
    return this.#isIgnored(argument, path) ? undefined : watchedValue(block, argument, path, module)
  }

  #steady(path: BodyPath, value: Expression): Expression | undefined {
    const steady = steadyValue(value, this.target)
    if (!steady) this.unguarded.add(path)
    return steady
  }

  #shared(path: BodyPath, {value, isPlain}: Watched): Expression {
    if (!isPlain || constantOf(value) === undefined) return value
    const {block, module} = this.target
    const wanted = `${block.labels[1]}_${snakeCase(keyOf(path))}`
    const name =
      this.#localNames.get(path) ?? freshName(wanted, (one) => module.locals.has(one) || this.locals.has(one))
    if (!this.#localNames.has(path)) this.#readBack(path, value, reference('local', name))
    this.#localNames.set(path, name)
    this.locals.set(name, value)
    return reference('local', name)
  }

  #readBack(path: BodyPath, value: Expression, source: Expression): void {
    this.body &&= withBodyValue(this.body, path.split('.'), value, source)
  }

  #isIgnored(argument: string, path: BodyPath): boolean {
    const {block, module} = this.target
    const steps = path.startsWith('@') ? path.slice(1).split('.') : [argument, ...path.split('.')]
    // A list that only creates the first child is ignored. The block that then manages the child says what to heed.
    const at = steps.indexOf('0')
    const [child] = at === -1 ? [] : builtInChildren(block, module)
    if (!child) return ignores(block, steps)
    const inChild = steps.slice(at + 1)
    return ignores(child, inChild[0] === 'name' ? inChild : ['body', 'properties', ...inChild])
  }
}

function ignores(block: Block, steps: readonly string[]): boolean {
  const matches = (step: string, at: number): boolean => at >= steps.length || steps[at] === step || steps[at] === '*'
  return ignoredPaths(block).some((entry) => entry.every(matches))
}
