import {entryOf} from '../../../catalog/entries.js'
import {type ArgumentPath, isFold} from '../../../catalog/entry.js'
import {BASE_MAJOR, type Major, MAJORS} from '../../../catalog/majors.js'
import {type Field, schemaOf} from '../../../catalog/schema.js'
import type {Expression} from '../../../hcl/syntax.js'
import {CURRENT, type CurrentValues, type KeyPath, queryOf} from '../../mapping/current-values.js'
import {constantOf, isLiteral, mentions, sameText} from '../../term/build.js'
import {presenceOf, statedKeys} from './body-keys.js'
import {fieldsReadBy, type Giving, type Release, type TrialBody, trialBody} from './trial-body.js'

/** A key that `convert` gives a body whatever else the block sets. */
export interface ModelKey {
  readonly path: KeyPath
  /** `ignored` is left alone through `ignore_changes`, and `owned` is a live value that no argument sets. */
  readonly kind: 'ignored' | 'left-alone' | 'owned' | 'stated'
  /** What it holds if the code never sets its argument. */
  readonly unset: Expression
  /** What it holds while its argument is null, if that is the live value. */
  readonly live?: Expression
  /** The names of the reads in those two. */
  readonly current: CurrentValues
  /** The optional block of its argument. The key is then there only if the object around it is. */
  readonly block?: ArgumentPath
}

export interface ModelBody {
  readonly keys: readonly ModelKey[]
  /** The free-form maps. */
  readonly maps: readonly KeyPath[]
}

const isOneBlock = ({fields, single}: Field): boolean => fields !== undefined && single

const requiredOnly: Giving = (field) => (field.required ? everything(field, '') : undefined)
const everything: Giving = (field) => (isOneBlock(field) && field.required ? 'one' : 'any')
const withEachBlock =
  (giving: Giving, but?: ArgumentPath): Giving =>
  (field, path) => {
    if (path === but) return undefined
    return isOneBlock(field) ? 'one' : giving(field, path)
  }

const models = new Map<string, readonly ModelBody[]>()

/** What today's conversion of a type has. It is found by converting blocks that set the least and the most. */
export function modelBodyOf(type: string): ModelBody | undefined {
  return modelsIn(type, BASE_MAJOR)[0]
}

/** Converted code does not say which azurerm it came from, so a key counts only if every release gives it. */
export function isCertain(type: string, key: ModelKey): boolean {
  const isSame = ({kind, path, unset}: ModelKey): boolean =>
    kind === key.kind && path.join() === key.path.join() && sameText(unset, key.unset)
  if (!MAJORS.flatMap((major) => modelsIn(type, major)).every(({keys}) => keys.some(isSame))) return false
  const [release] = releasesOf(type, BASE_MAJOR)
  if (!key.block || !release) return true
  const without = trialBody(release, withEachBlock(everything, key.block))
  return presenceOf(without.body, key.path.slice(0, -1)) === 'absent'
}

function modelsIn(type: string, major: Major): readonly ModelBody[] {
  const known = models.get(`${major} ${type}`) ?? releasesOf(type, major).map(modelOf)
  models.set(`${major} ${type}`, known)
  return known
}

function releasesOf(type: string, major: Major): Release[] {
  const entry = entryOf(type, major)
  const fields = schemaOf(type, major)
  if (!entry || !fields || isFold(entry)) return []
  const earlier = Object.entries(entry.earlierDefaults ?? {}).map(([path, {value}]) => [path, value] as const)
  const first = {...entry, defaults: {...entry.defaults, ...Object.fromEntries(earlier)}}
  return (earlier.length > 0 ? [entry, first] : [entry]).map((each) => ({type, entry: each, fields}))
}

function modelOf(release: Release): ModelBody {
  const most = trialBody(release, everything)
  const always = keysOf(trialBody(release, requiredOnly), most).map((key) => ({...key, block: undefined}))
  const nested = keysOf(trialBody(release, withEachBlock(requiredOnly)), trialBody(release, withEachBlock(everything)))
  const isNew = ({path, block}: ModelKey): boolean =>
    block !== undefined && !always.some((other) => other.path.join() === path.join())
  return {keys: [...always, ...nested.filter(isNew)], maps: most.current?.maps ?? []}
}

/** The keys that both have, and that hang on no argument but their own. */
function keysOf({body, ignored, current}: TrialBody, most: TrialBody): ModelKey[] {
  if (!current) return []
  const general = new Map(statedKeys(most.body).map(({path, value}) => [path.join(), value]))
  return statedKeys(body).flatMap(({path, value: unset}): ModelKey[] => {
    const anyValue = general.get(path.join())
    if (!anyValue || presenceOf(most.body, path) !== 'stated' || fieldsReadBy(unset).length > 0) return []
    const [field, ...others] = fieldsReadBy(anyValue)
    if (others.length > 0) return []
    const key = {path, unset, current, block: field?.includes('.') ? field.replace(/\.[^.]+$/, '') : undefined}
    const isLive = mentions(anyValue, CURRENT)
    if (mentions(unset, CURRENT)) return isLive ? [{...key, kind: field ? 'left-alone' : 'owned', live: unset}] : []
    if (ignored.includes(['body', ...path].join('.'))) {
      const live = isLive ? current.read(queryOf(path)) : undefined
      return isLiteral(unset, null) ? [{...key, kind: 'ignored', live}] : []
    }
    return constantOf(unset) !== undefined ? [{...key, kind: 'stated'}] : []
  })
}
