import type {Expression} from '../../hcl/syntax.js'
import {isJsonList, isJsonObject, type Json} from '../../model/json/json.js'
import {stepInto, textAt} from '../../model/json/json-path.js'
import {isSecretName} from '../../plan/secrets.js'
import {isStay, type StayReason} from '../stays.js'
import {call, fromJson, isEmpty, object, tuple, variable} from '../term/build.js'
import {childrenIn} from './children.js'
import type {IdReferences} from './ids.js'
import {type Column, isBlank, isConstant, listIn} from './likeness.js'
import {type BodyMatch, matchesOf, type Slot} from './matches.js'
import {elementsOf, levelWithin, type Sample, type SampledLevel, type Written, writtenAt} from './written.js'

/** A mapping for part of a body, and the arguments that it carries. */
export interface Template {
  readonly mapping: Expression
  readonly matches: readonly BodyMatch[]
}

export interface BodyContext {
  readonly ids: IdReferences
  holdsSecret(text: string): boolean
}

interface Part extends Slot {
  readonly path: string
  /** Set where the part is worked out as a whole. */
  readonly settled?: StayReason | Template
  /** It is the `value` beside a `name` such as `DB_PASSWORD`. */
  readonly isLabelledSecret?: boolean
  readonly members?: readonly Part[]
  readonly elements?: readonly Part[]
}

const partsIn = (part: Part): Part[] =>
  part.settled ? [] : [part, ...(part.members ?? part.elements ?? []).flatMap(partsIn)]

/** Finds the one mapping that gives the live value in every sample of a level. Or it says why there is none. */
export class BodyTemplate {
  constructor(
    private readonly level: SampledLevel,
    private readonly context: BodyContext,
    private readonly written: readonly Written[] = writtenAt(level),
  ) {}

  of(values: Column, path: string): StayReason | Template {
    const whole = this.#part('', path, values)
    return this.#template(whole, matchesOf(partsIn(whole), this.written))
  }

  #part(name: string, path: string, values: Column): Part {
    const part = {name, path, values}
    if (values.every(isJsonObject)) {
      const keys = [...new Set(values.flatMap((value) => Object.keys(value)))]
      const at = (key: string): Column => values.map((value) => stepInto(value, key) ?? undefined)
      const given = keys.filter((key) => at(key).some((value) => value !== undefined))
      const isLabelled = [...at('name'), ...at('key')].some((label) => typeof label === 'string' && isSecretName(label))
      const member = (key: string): Part => {
        return {...this.#part(key, `${path}.${key}`, at(key)), isLabelledSecret: isLabelled && key === 'value'}
      }
      return {...part, members: given.map(member)}
    }
    if (!values.every((value) => value === undefined || isJsonList(value))) return part
    const settled = this.#list(part)
    const {length} = listIn(values[0])
    if (settled || values.some((value) => listIn(value).length !== length)) return {...part, settled}
    const element = (_: Json, at: number): Part => {
      const column = values.map((value) => stepInto(value, at))
      return this.#part('', `${path}[${at}]`, column)
    }
    return {...part, elements: listIn(values[0]).map(element)}
  }

  /** An array as a loop over a nested block, or as children that are left to others. */
  #list(part: Part): StayReason | Template | undefined {
    const isTop = this.level.prefix === '' && part.path === `body.properties.${part.name}`
    const children = isTop ? childrenIn(part, this.level.samples) : undefined
    if (isStay(children)) return children
    const loops = children === 'managed-elsewhere' ? [] : this.written.flatMap((block) => this.#loop(block, part))
    if (loops.length === 1) return loops[0]
    return children && {mapping: call('unmanaged', tuple([])), matches: []}
  }

  #loop(block: Written, {path, values}: Part): Template[] {
    if (!block.field.fields || block.field.single) return []
    const lists = values.map(listIn)
    const elements = this.level.samples.map((sample, at) => paired(block, sample, lists[at] ?? []))
    const items = lists.flat()
    if (items.length === 0 || elements.some((some, at) => some.length !== lists[at]?.length)) return []
    const valueName = `${block.name}_item`
    const level = levelWithin(block, variable(valueName), elements.flat())
    const element = new BodyTemplate(level, this.context).of(items, `${path}[*]`)
    // The array is then taken element by element, which meets any real obstacle again.
    if (isStay(element) || element.matches.length === 0) return []
    return [{...element, mapping: {kind: 'for', valueName, collection: block.mapping, value: element.mapping}}]
  }

  #template(part: Part, found: ReadonlyMap<Slot, BodyMatch>): StayReason | Template {
    const match = found.get(part)
    if (part.settled) return part.settled
    if (match) return {mapping: match.mapping, matches: [match]}
    const inner = part.members ?? part.elements
    if (!inner?.length) {
      const frozen = this.#frozen(part)
      return isStay(frozen) ? frozen : {mapping: frozen, matches: []}
    }

    if (inner.some(({name}) => this.context.holdsSecret(name))) return secretAt(part.path)
    const templates: (Template & {name: string})[] = []
    for (const one of inner) {
      const template = this.#template(one, found)
      if (isStay(template)) return template
      templates.push({name: one.name, ...template})
    }
    const mapping = part.members
      ? object(templates.map((one) => [one.name, one.mapping]))
      : tuple(templates.map((one) => one.mapping))
    return {mapping, matches: templates.flatMap(({matches}) => matches)}
  }

  #frozen({path, values, isLabelledSecret}: Part): Expression | StayReason {
    const texts = values.filter((value) => typeof value === 'string' && value !== '').map(String)
    if (
      (texts.length > 0 && (isLabelledSecret || isSecretPath(path))) ||
      texts.some((text) => this.context.holdsSecret(text))
    ) {
      return secretAt(path)
    }
    const reference = this.context.ids.find(values, this.level.samples)
    if (reference) return reference
    if (!isConstant(values)) {
      return {code: 'live-body', reason: `Its instances differ in ${path}, and no one argument explains that.`}
    }
    if (texts.some((text) => /\/subscriptions\/[\da-f-]{36}/i.test(text))) {
      return {code: 'live-body', reason: `Its ${path} holds an id that no argument gives, and that it cannot refer to.`}
    }
    const mapping = fromJson(values.find((value) => value !== undefined))
    // ARM's schema may require a property that is empty.
    return isEmpty(mapping) ? call('kept', mapping) : mapping
  }
}

/** Anything under a name that suggests a secret, but for what only identifies it. */
function isSecretPath(path: string): boolean {
  const names = path.split(/[.[\]]/).filter((name) => name !== 'key')
  return names.some(isSecretName) && !/(id|name|type|version)$/i.test(path)
}

function secretAt(path: string): StayReason {
  return {code: 'secret', reason: `Its live ${path} seems to hold a secret, which would be written into the code.`}
}

/** A block's elements in the order of the live items. A state keeps a set in an order of its own. */
function paired(block: Written, sample: Sample, items: readonly Json[]): Sample[] {
  const elements = elementsOf(block, sample)
  if (block.field.type !== 'set' || elements.length !== items.length) return elements
  const byName = new Map(elements.map((element) => [textAt(element.values, 'name'), element]))
  const named = items.flatMap((item) => (isBlank(textAt(item, 'name')) ? [] : (byName.get(textAt(item, 'name')) ?? [])))
  return new Set(named).size === elements.length ? named : elements
}
