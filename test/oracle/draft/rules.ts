// When azurerm replaces a resource, and which of its values need watching.
import type {ArgumentPath} from '../../../src/catalog/entry.js'
import {
  type BodyPath,
  inProperties,
  oneWay,
  type ReplacementRule,
  type ReplacementRules,
  setOnlyOnce,
} from '../../../src/catalog/replacement.js'
import {present} from '../../../src/emulator/compare/difference.js'
import type {Evidence, Planned} from './evidence.js'
import {brief} from './match.js'
import {describedIn, isSaidToReplace, type ProviderSource} from './provider-source.js'
import {type Arguments, fieldAt, unique} from './samples.js'
import {idiom} from './source-text.js'
import {argumentsIn, hole, isUnder, leavesIn, type Placed, readsOf, type Tree, walk} from './tree.js'

/** The argument that a text sends as it is. */
const carries = (text: string) => /^(?:ref\()?«([^»]*)»\)?$/.exec(text)?.[1]

const replaces = ({action}: Planned) => action === 'replace'

function fixityOf(path: ArgumentPath, {plans}: Evidence, source?: ProviderSource): 'always' | 'never' | 'sometimes' {
  const own = plans.filter((plan) => plan.path === path && plan.action)
  if (own.length === 0) return source && isSaidToReplace(describedIn(source.page, path)) ? 'always' : 'never'
  if (own.every(replaces)) return 'always'
  return own.some(replaces) ? 'sometimes' : 'never'
}

/** The common rules by which only some edits replace. */
function conditionalRules(name: string, [of, tree]: Placed, own: readonly Planned[], known: Arguments) {
  const onlyWhen = (test: (plan: Planned) => boolean) => own.every((plan) => replaces(plan) === test(plan))
  const fallback = known.defaults.get(own[0]?.path ?? '')
  const turns = (flag: boolean) => (plan: Planned) => (plan.from ?? fallback) === flag
  const [, on = 'true'] = (tree.kind === 'leaf' && / \? ("\w+") : /.exec(tree.text)) || []
  if (onlyWhen(turns(true))) return {[name]: idiom(oneWay, of, `value == ${on}`)}
  if (onlyWhen(turns(false))) return {[name]: idiom(oneWay, of, `value != ${on}`)}
  if (present(fallback) !== undefined) return undefined
  if (onlyWhen(({kind}) => kind === 'unset')) return {[name]: idiom(oneWay, of)}
  return tree.kind === 'leaf' && onlyWhen(({kind}) => kind !== 'set') ? setOnlyOnce(name, of) : undefined
}

/** Whether it comes and goes, or turns, with the argument. */
function standsFor(tree: Tree, path: ArgumentPath): boolean {
  if (tree.kind === 'leaf') return carries(tree.text) === path || tree.text.startsWith(`${hole(path)} ? "`)
  return (tree.kind === 'object' && tree.block === path) || readsOf(tree.guard).join() === path
}

/** The outermost places at which all is fixed. */
function fixedPlaces(body: Tree, isFixed: (path: ArgumentPath) => boolean): BodyPath[] {
  const places = walk(body).flatMap(([place, tree]) => {
    const read = unique(leavesIn(tree).flatMap(([, {text}]) => readsOf(text)))
    const isWhole = tree.kind !== 'object' || tree.block || tree.guard || tree.members.length > 1
    return !['', 'properties'].includes(place) && isWhole && read.length > 0 && read.every(isFixed) ? [place] : []
  })
  return unique(places.filter((place) => !places.some((other) => place.startsWith(`${other}.`))))
}

function shortened(places: readonly BodyPath[]): BodyPath[] | undefined {
  const names = places.map((place) => place.replace(/^properties\./, ''))
  if (places.length > 1 && places.every((place) => place.startsWith('properties.'))) {
    return idiom(inProperties, ...names)
  }
  return places.length > 0 ? [...places] : undefined
}

export interface Bodies {
  readonly body?: Tree
  readonly secretBody?: Tree
  /** The arguments of the name, the parent and the location, which azapi replaces for by itself. */
  readonly placing: readonly ArgumentPath[]
}

export function replacementsOf(
  {body, secretBody, placing}: Bodies,
  evidence: Evidence,
  known: Arguments,
  source?: ProviderSource,
) {
  const fixity = (path: ArgumentPath) => fixityOf(path, evidence, source)
  const isFixed = (path: ArgumentPath) => fixity(path) === 'always'
  const isFilledIn = (path: ArgumentPath) => Boolean(fieldAt(known.fields, path)?.computed)
  const leaves = body ? leavesIn(body) : []
  const readAt = (place: BodyPath) => leaves.flatMap(([one, {text}]) => (isUnder(one, place) ? readsOf(text) : []))
  const homeOf = (path: ArgumentPath) => leaves.find(([, {text}]) => carries(text) === path)?.[0]
  // One place is enough for an argument that is sent as it is.
  const isNeeded = (place: BodyPath) =>
    readAt(place).some((path) => !placing.includes(path) && isUnder(homeOf(path) ?? place, place))
  const places = (test: typeof isFixed) => (body ? fixedPlaces(body, test) : []).filter(isNeeded)
  const [always = [], onceSet = []] = [false, true].map((is) =>
    places((path) => isFixed(path) && isFilledIn(path) === is),
  )
  const secrets = (secretBody ? leavesIn(secretBody) : []).flatMap(([place, {text}]) =>
    readsOf(text)
      .filter(isFixed)
      .map((path) => [path, place] as const),
  )

  const covered = [...placing, ...[...always, ...onceSet].flatMap(readAt), ...secrets.map(([path]) => path)]
  const replacedWhen: Record<string, ReplacementRule> = {}
  const marks: string[] = []
  for (const path of unique(evidence.plans.filter(replaces).map((plan) => plan.path))) {
    if (covered.some((one) => isUnder(one, path))) continue
    const own = evidence.plans.filter((plan) => plan.path === path && plan.action)
    const placed = body && walk(body).find(([place, tree]) => !place.includes('*') && standsFor(tree, path))
    const rules = placed && conditionalRules(path.replaceAll('.', '_'), placed, own, known)
    const shown = own.filter(replaces).map(({from, to}) => `${brief([from])} -> ${brief([to])}`)
    const when = isFixed(path) ? 'changes' : `goes ${unique(shown).slice(0, 4).join(', ')}`
    if (rules) Object.assign(replacedWhen, rules)
    else marks.push(`azurerm replaces when ${path} ${when}`)
  }
  const rules: ReplacementRules = {
    replacedBy: shortened(always),
    replacedOnceSet: shortened(onceSet),
    replacedBySecret: secrets.length > 0 ? Object.fromEntries(secrets) : undefined,
    replacedWhen: Object.keys(replacedWhen).length > 0 ? replacedWhen : undefined,
  }
  return {rules, marks}
}

/** Texts that can be cleared in Azure with no change that azapi compares. One stands for an object that comes and goes. */
export function watchedIn(body: Tree, rules: ReplacementRules, {drifts}: Evidence, known: Arguments): BodyPath[] {
  const fixed = [...(rules.replacedBy ?? []), ...(rules.replacedOnceSet ?? [])]
  const texts = leavesIn(body).flatMap(([place, {text}]) => {
    const path = carries(text) ?? ''
    const field = fieldAt(known.fields, path)
    if (field?.type !== 'string' || place.includes('*') || fixed.some((one) => isUnder(place, one))) return []
    const isOptional = !field.required && !field.computed && present(known.defaults.get(path)) === undefined
    return [{place: text.startsWith('ref(') ? `${place}.id` : place, isOptional}]
  })
  const cleared = drifts.filter((drift) => drift.clears && drift.isCorrected)
  const isLeft = (place: BodyPath) => drifts.some((drift) => drift.place === place && !drift.isCorrected)
  const optional = texts.filter(({place, isOptional}) => isOptional && !isLeft(place)).map(({place}) => place)
  const standIns = walk(body).flatMap(([place, tree]) => {
    const vanishes = cleared.some((drift) => drift.place === place) && argumentsIn(tree).length > 0
    if (tree.kind !== 'object' || !vanishes || optional.some((one) => isUnder(one, place))) return []
    const inner = texts.map((text) => text.place).filter((one) => isUnder(one, place))
    return inner.sort((a, b) => a.split('.').length - b.split('.').length).slice(0, 1)
  })
  return unique([...optional, ...standIns])
}
