import {armKey} from '../model/arm-id.js'
import type {State, StateInstance} from '../state/state.js'
import {routeOf} from './route.js'

const HIDDEN = '(sensitive)'

/** Shorter text is in too many names by chance to be looked for inside one. */
const MIN_PART = 4

/** Addresses are no secret, and the edits are the files themselves. */
const VERBATIM = new Set([
  'address',
  'candidates',
  'diff',
  'edits',
  'from',
  'newOwner',
  'place',
  'previousAddress',
  'to',
])

/** A word where an id, a quotation or the end of a label has put it. */
const NAME = /(?<=[/|"]|: )[^/|"?;,\n]+/g

const byState = new WeakMap<State, SensitiveIds>()

/**
 * The names that a state marks as sensitive. Terraform never marks the id that a provider makes of one, nor the ids of
 * all that lies under that resource.
 */
export class SensitiveIds {
  /** In lower case, as Azure may give a name back in any. */
  readonly #names = new Set<string>()
  /** Whole ids that are marked, such as a scope. Nothing tells which part of one is the secret. */
  readonly #scopes = new Set<string>()

  private constructor(state: State) {
    for (const instance of state.instances) if (instance.sensitive) this.#learn(instance, instance.sensitive, state)
  }

  static of(state: State): SensitiveIds {
    const known = byState.get(state) ?? new SensitiveIds(state)
    byState.set(state, known)
    return known
  }

  /** Whether an id, or a name alone, has a sensitive part. */
  holds(text: string): boolean {
    return !this.#isEmpty && this.#hide(`/${text}`) !== `/${text}`
  }

  /** A result with each such part hidden, in ids and in the messages that quote them. */
  hiddenIn<Result>(result: Result): Result {
    return this.#isEmpty ? result : (this.#walk(result, '') as Result)
  }

  get #isEmpty(): boolean {
    return this.#names.size + this.#scopes.size === 0
  }

  #learn(instance: StateInstance, marked: readonly string[], state: State): void {
    const routing = routeOf(instance, {state, secrets: true})
    const ids = [instance.attributes.id, routing?.armId?.text, ...(routing?.children ?? []).map(({text}) => text)]
    // Another provider's id may be the secret itself, and is in no ARM id.
    const own = ids.flatMap((id) => (typeof id === 'string' && id.includes('/') ? id.split('|') : [])).map(armKey)
    const names = own.flatMap(namesIn)
    for (const text of marked.map(armKey)) {
      if (text.startsWith('/') && text.length > 1 && own.some((id) => `${id}/`.startsWith(`${text}/`))) {
        this.#scopes.add(text)
      }
      for (const name of names) {
        if (name === text || (text.length >= MIN_PART && name.includes(text))) this.#names.add(name)
      }
    }
  }

  #walk(value: unknown, key: string): unknown {
    if (VERBATIM.has(key)) return value
    if (typeof value === 'string') {
      return WHOLE_VALUES.has(key) && this.#names.has(armKey(value)) ? HIDDEN : this.#hide(value)
    }
    if (Array.isArray(value)) return value.map((each) => this.#walk(each, key))
    if (typeof value !== 'object' || value === null) return value
    return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, this.#walk(each, name)]))
  }

  #hide(text: string): string {
    const unscoped = this.#scopes.size === 0 ? text : text.replaceAll(/\/[^\s|"]+/g, (id) => this.#hideScope(id))
    return unscoped.replaceAll(NAME, (phrase) => {
      // A name may end a sentence, or have words after it.
      const name = [phrase, /^\S*/.exec(phrase)?.[0] ?? '', /^\S*[^\s.:)]/.exec(phrase)?.[0] ?? ''].find((each) =>
        this.#names.has(armKey(each)),
      )
      return name === undefined ? phrase : HIDDEN + phrase.slice(name.length)
    })
  }

  #hideScope(id: string): string {
    const start = id.startsWith('//') ? 1 : 0
    for (const {index} of id.matchAll(/[/?;,]|\.?$/g)) {
      if (this.#scopes.has(armKey(id.slice(start, index)))) return HIDDEN + id.slice(index)
    }
    return id
  }
}

/** The keys under which a result holds a bare value. */
const WHOLE_VALUES = new Set(['live', 'new', 'value'])

/** Every second segment of an ARM id, but a provider's namespace. In a URL, the host's first label and the path. */
function namesIn(id: string): string[] {
  const segments = id.split('/')
  if (!id.startsWith('/')) return [segments[2]?.split('.')[0] ?? '', ...segments.slice(3)].filter(Boolean)
  return segments.filter((name, at) => name !== '' && at % 2 === 0 && segments[at - 1] !== 'providers')
}
