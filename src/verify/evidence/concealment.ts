import {BodyPlace} from '../../catalog/arm/place.js'
import type {Json} from '../../model/json/json.js'
import {textAt} from '../../model/json/json-path.js'
import {overlaps} from '../../model/json/json-path.js'
import {markedPaths} from '../../plan/marks.js'
import type {Change} from '../../plan/plan.js'
import {HIDDEN, isSecretName, type Secrets} from '../../plan/secrets.js'
import type {Difference} from '../compare/differences.js'
import {isArmPath} from '../compare/equivalence.js'
import type {Write} from '../verdict.js'
import {formatPath, isList, NOT_YET_KNOWN, type Planned, propertiesIn, type Step, UNKNOWN} from './planned-value.js'

/** Free-form text, in which people put secrets under any name: first as a property, then as what holds properties. */
const FREE_TEXT = /^(value|.*script|command.*|args|content|data|input)$/
const FREE_MAPS =
  /^((?!ddos|dns|patch|security|upgrade|restore).*settings|env|environment_?variables|parameters|.*headers|triggers.*)$/
const SECRET_STORES = /\/(config|secrets|namedValues|variables|credentials|connections|linkedServices|keyValues)@/i
const ADDRESS = /^[\d.]+(\/\d+)?$/
const LOOKS_RANDOM = /(?=[\w+/~=]*[a-z])(?=[\w+/~=]*[A-Z])(?=[\w+/~=]*\d)[\w+/~=]{32,}|[\da-f]{32,}/

const lowered = (path: readonly string[]): string[] => path.map((step) => step.toLowerCase())

/**
 * Hides the secrets of one resource or output. A plan marks only what came from a sensitive expression, and never what
 * azapi read from Azure, so names, shapes and the secrets known from elsewhere count too.
 */
export class Concealment {
  readonly #secrets: Secrets
  readonly #marked: readonly (readonly string[])[]
  readonly #storesSecrets: boolean
  readonly #type: string | undefined

  constructor(
    secrets: Secrets,
    changes: readonly Change[],
    secretName = false,
    secretParts: readonly (readonly string[])[] = [],
  ) {
    const marked = changes.flatMap((each) => [
      ...markedPaths(each.beforeSensitive),
      ...markedPaths(each.afterSensitive),
      ...secretParts,
    ])
    // Tags and identity are compared outside the body, wherever they were written.
    const lifted = marked.filter(([first, second = '']) => first === 'body' && ['tags', 'identity'].includes(second))
    this.#secrets = secrets
    this.#type = textAt(changes[0]?.after, 'type')
    this.#marked = [...marked, ...lifted.map((path) => path.slice(1))].map(lowered)
    this.#storesSecrets = secretName || changes.some(({after}) => SECRET_STORES.test(textAt(after, 'type') ?? ''))
  }

  write({path, kind, live, sent}: Difference): Write {
    const shown = kind === 'dropped' || sent === UNKNOWN ? undefined : this.value(sent, path)
    return {
      path: this.#secrets.scrub(formatPath(this.#visiblePart(path))),
      kind,
      ...(live !== undefined && live !== null && {live: this.value(live, path)}),
      ...(shown !== undefined && {new: shown}),
    }
  }

  /** Whether `value` would show as it is. */
  isOpen(value: Planned, path: readonly Step[]): boolean {
    return !JSON.stringify(this.value(value, path)).includes(HIDDEN)
  }

  value(value: Planned, path: readonly Step[]): Json {
    if (typeof value === 'symbol') return NOT_YET_KNOWN
    const properties = lowered(propertiesIn(path))
    if (this.#marked.some((marked) => marked.length <= properties.length && overlaps(marked, properties))) return HIDDEN
    if (typeof value === 'string') {
      return this.#isSuspect(value, properties) && !this.#isEnumerated(value, path)
        ? HIDDEN
        : this.#secrets.scrub(value)
    }
    if (value === undefined || value === null) return null
    if (typeof value === 'number') return isSecretName(properties.at(-1) ?? '') ? HIDDEN : value
    if (typeof value !== 'object') return value
    if (isList(value)) return value.map((each, item) => this.value(each, [...path, {item}]))
    const entries = Object.entries(value).filter(([, each]) => each !== undefined)
    return Object.fromEntries(
      entries.map(([key, each]) => [this.#secrets.scrub(key), this.value(each, [...path, key])]),
    )
  }

  /** One of the words that Microsoft's definitions list for a property is no secret, whatever the property's name. */
  #isEnumerated(text: string, [first, ...path]: readonly Step[]): boolean {
    if (first !== 'body' || !this.#type?.includes('@')) return false
    const place = path.reduce(
      (outer, step) => (typeof step === 'string' ? outer.within(step) : outer.item),
      BodyPlace.ofBody(this.#type, this.#type),
    )
    return place.definition?.words?.includes(text) === true
  }

  #isSuspect(text: string, properties: readonly string[]): boolean {
    if (text === '' || isArmPath(text)) return false
    if (LOOKS_RANDOM.test(text) || properties.some(isSecretName)) return true
    if (this.#storesSecrets && (properties[0] === 'body' || !['name', 'type', 'tags'].includes(properties[0] ?? ''))) {
      return true
    }
    const isLabel = properties.includes('tags') || properties.includes('metadata')
    const inFreeMap = properties.slice(0, -1).some((name) => FREE_MAPS.test(name))
    const freeForm = !isLabel && (inFreeMap || properties.some((name) => FREE_TEXT.test(name) || name === 'settings'))
    return freeForm && properties.at(-1) !== 'name' && !ADDRESS.test(text)
  }

  /** The keys of a sensitive map are sensitive too. A body's own property names are not. */
  #visiblePart(path: readonly Step[]): readonly Step[] {
    const isMarked = (length: number): boolean => {
      const joined = lowered(propertiesIn(path.slice(0, length))).join('.')
      return !/^body(\.properties)?$/.test(joined) && this.#marked.some((marked) => marked.join('.') === joined)
    }
    const length = [...path.keys()].find(isMarked)
    return path.slice(0, length)
  }
}
