import {Dice} from './dice.js'
import {type Field, type Shape, SHAPES} from './shapes.js'

/** A block: its whole document, whether tags, identity and location stand beside the body, and its other arguments. */
export interface Block {
  readonly document: object
  readonly beside: readonly string[]
  readonly settings: Record<string, unknown>
  readonly ignoreChanges: readonly string[]
}

export interface Case {
  readonly name: string
  readonly id: string
  readonly type: string
  readonly origin: 'moved' | 'imported' | 'owned' | 'patched'
  /** The block with which azapi made an `owned` resource. */
  readonly former?: Block
  /** What is put in the store before the plan. */
  readonly live: object
  readonly block: Block
}

export const shapeOf = ({type}: Case): Shape => SHAPES.find((shape) => shape.type === type)!

export const at = (document, path: string) => path.split('.').reduce((inner, key) => inner?.[key], document)

export function withValue(document, path: string, value) {
  const [key, ...rest] = path.split('.') as [string, ...string[]]
  const {[key]: old, ...others} = document ?? {}
  const inner = rest.length > 0 ? withValue(old, rest.join('.'), value) : value
  return inner === undefined ? others : {...others, [key]: inner}
}

const EMPTY = {text: '', flag: false, map: {}, list: [], items: []}

/** The first text in a value that is not an item's key, in lower case. */
function recased(value, key?: string) {
  if (typeof value === 'string') return value.toLowerCase()
  if (Array.isArray(value)) return value.with(0, recased(value[0], key))
  const name = Object.keys(value).find((each) => each !== key)
  return name ? {...value, [name]: recased(value[name])} : value
}

/** Another value for a field. Only code can say null. */
function varied(dice: Dice, {kind, key, make}: Field, value, inCode: boolean) {
  const ways = [() => undefined, () => make(dice), ...(inCode ? [() => null, () => EMPTY[kind] ?? null] : [])]
  if (value && kind !== 'flag' && kind !== 'identity') ways.push(() => recased(value, key))
  if (value && kind === 'map') {
    ways.push(() => Object.fromEntries(Object.entries(value).slice(1)))
    ways.push(() => ({...(make(dice) as object), ...value}))
  }
  if (value && (kind === 'list' || kind === 'items')) {
    const isNew = (item) => !value.some((old) => (key ? old[key] === item[key] : old === item))
    ways.push(
      () => value.toReversed(),
      () => value.slice(1),
      () => [...value, ...(make(dice) as []).filter(isNew)],
    )
  }
  // What the code leaves out is what a plan hides.
  return inCode && dice.chance(30) ? undefined : dice.pick(ways)()
}

function vary(dice: Dice, document, fields: readonly Field[], inCode: boolean) {
  return fields.reduce((into, field) => {
    const old = at(into, field.path)
    const value = varied(dice, field, Object.keys(old ?? {}).length > 0 || old === true ? old : undefined, inCode)
    return withValue(into, field.path, value)
  }, document)
}

function documentOf(dice: Dice, {location, fixed, edit, fields}: Shape) {
  const base = withValue({...(location && {location}), properties: fixed}, edit.path, edit.from)
  return fields.reduce((into, {path, make}) => (dice.chance(75) ? withValue(into, path, make(dice)) : into), base)
}

/** Settings, aimed mostly at the fields in which the code and Azure differ. */
function blockOf(dice: Dice, shape: Shape, written, differing: readonly Field[]): Block {
  let document = written
  const beside = ['tags', 'identity', 'location'].filter(() => dice.chance(70))
  const settings: Block['settings'] = {}
  const ignoreChanges: string[] = []
  const aim = () => dice.pick(differing.length > 0 && dice.chance(80) ? differing : shape.fields)
  const argumentOf = ({path}: Field) => (beside.includes(path) ? path : `body.${path}`)

  if (dice.chance(25)) ignoreChanges.push(dice.chance(10) ? 'body' : argumentOf(aim()))
  if (dice.chance(25)) {
    const field = aim()
    const within = field.kind === 'map' && dice.chance(30) ? Object.keys(at(document, field.path) ?? {})[0] : undefined
    settings.ignore_body_changes = [within ? `${field.path}.${within}` : field.path]
    // azapi fails the plan for an ignored list of another length, and for ignored tags where Azure has none.
    const value = at(document, field.path)
    if (Array.isArray(value) || (value && argumentOf(field) === 'tags')) ignoreChanges.push(argumentOf(field))
  }
  for (const name of ['ignore_null_property', 'ignore_casing']) if (dice.chance(15)) settings[name] = true
  if (dice.chance(8)) settings.ignore_missing_property = false
  for (const {path, key} of shape.fields.filter(({kind}) => kind === 'items')) {
    if (key !== 'name' && dice.chance(40)) settings.list_unique_id_property = {[path]: key}
    if (dice.chance(20)) settings.ignore_other_items_in_list = [path]
  }
  if (dice.chance(25)) {
    const {path, kind} = aim()
    settings.replace_triggers_refs = [kind === 'list' && dice.chance(50) ? `sort(${path} || \`[]\`)` : path]
  }
  if (dice.chance(5)) settings.replace_triggers_external_values = ['steady']
  if (dice.chance(10)) settings.retry = {error_message_regex: ['Busy']}

  const secret = aim()
  const value = at(document, secret.path)
  if (dice.chance(18) && value && secret.path.includes('.') && ['text', 'map', 'items'].includes(secret.kind)) {
    const [hidden, open] = secret.kind === 'items' ? [value.slice(0, 1), value.slice(1)] : [value, undefined]
    settings.sensitive_body = withValue({}, secret.path, hidden)
    document = withValue(document, secret.path, open)
    if (dice.chance(35)) settings.sensitive_body_version = {[secret.path]: '1'}
  }
  if (shape.location === 'westeurope' && dice.chance(15)) document = {...document, location: 'West Europe'}
  // azapi's schema knows neither this type nor a word in another case.
  if (!shape.azurerm || differing.some(({kind}) => kind === 'word')) settings.schema_validation_enabled = false
  return {document, beside, settings, ignoreChanges: [...new Set(ignoreChanges)]}
}

function patchOf(dice: Dice, shape: Shape, live): Block {
  const fields = dice.some(shape.fields, 1 + dice.below(2)).filter(({kind}) => kind !== 'identity')
  const whole = vary(dice, live, dice.chance(70) ? fields : [], true)
  const document = fields.reduce((into, {path}) => withValue(into, path, at(whole, path)), {})
  const keyed = fields.filter(({key}) => key && dice.chance(50)).map(({path, key}) => [path, key])
  const settings = keyed.length > 0 ? {list_unique_id_property: Object.fromEntries(keyed)} : {}
  return {document, beside: [], settings, ignoreChanges: []}
}

function caseOf(dice: Dice, name: string): Case {
  const shape = dice.pick(SHAPES)
  const {type, parent, fields} = shape
  const [armType = ''] = type.split('@')
  const id = `${parent}/${parent.includes('/providers/') ? armType.split('/').at(-1) : `providers/${armType}`}/${name}`
  const arrival = shape.azurerm ? 'moved' : 'imported'
  const origin = dice.pick([arrival, arrival, arrival, 'imported', 'owned', 'owned', 'owned', 'patched'] as const)
  const document = documentOf(dice, shape)
  const differing = dice.some(fields, dice.pick([0, 1, 1, 1, 1, 1, 2, 2]))
  const common = {name, id, type, origin}
  if (origin === 'patched') return {...common, live: document, block: patchOf(dice, shape, document)}

  const forced = dice.pick([{}, {}, {}, {}, {}, {locks: [id]}, {response_export_values: []}])
  const withForced = (block: Block): Block => ({...block, settings: {...block.settings, ...forced}})
  const written = vary(dice, document, differing, true)
  if (origin !== 'owned') {
    return {...common, live: document, block: withForced(blockOf(dice, shape, written, differing))}
  }

  // The code is edited, or was so all along, or Azure has changed behind its back.
  const story = dice.pick(['edited', 'always', 'meddled'])
  const block = blockOf(dice, shape, story === 'meddled' ? document : written, differing)
  const plain = {document, beside: block.beside, settings: {schema_validation_enabled: false}, ignoreChanges: []}
  return {
    ...common,
    former: story === 'edited' ? plain : block,
    live: story === 'meddled' ? vary(dice, document, differing, false) : document,
    block: withForced(block),
  }
}

/** Each case has dice of its own, so that one can be run alone. */
export function casesOf(seed: string, numbers: readonly number[]): Case[] {
  return numbers.map((number) => caseOf(new Dice(`${seed} ${number}`), `case${number}`))
}
