import {isJsonList, isJsonObject, type Json} from '../model/json/json.js'
import {stepInto, untyped, valueAt, type ValuePath} from '../model/json/json-path.js'
import type {Plan} from './plan.js'

export const HIDDEN = '(sensitive)'

const SECRET_NAME =
  /password|passwd|passphrase|pwd|secret|token|credential|connectionstring|protectedsettings|customdata|userdata|kube(admin)?config|securevalue|authorization$|sas(ur[il])?$|pfx|(?<!public|partition|tag)keys?\d?$|key(value|data|pem|material)|certificate(data|blob|body)?$|(webhook|service|callback)ur[il]/
/** Such a name says where a secret is, or how it is handled. */
const ABOUT_A_SECRET = /(ids?|names?|types?|enabled|version|source|expiry|policy|authentication)$/

const SECRET_TEXT = [
  /-----BEGIN [A-Z ]*PRIVATE KEY-----[\s\S]*?(?:-----END [A-Z ]*PRIVATE KEY-----|$)/g,
  /\beyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g,
  /(?<=\bBearer )[\w.~+/=-]{12,}/g,
  /(?<=:\/\/[^\s/:@]{1,100}:)[^\s/@]+(?=@)/g,
  /(?<=(?:key|password|pwd|secret|token|signature|[?&]sig|[?&]code)=)[^\s;&"']+/gi,
  /(?<=(?:password|secret|token|[a-z_]key|connection_?string)\\?"? ?[:=] ?\\?")[^"\\]+/gi,
]

/** Shorter text is too likely to occur by chance, and hiding it there would give it away. */
const MIN_LENGTH = 4

/** The position of a switch, as in `passwordAuth = "Enabled"`. It is hidden where it is marked, and not wherever it recurs. */
const SETTING =
  /^(true|false|null|none|enabled?|disabled?|default|required|optional|allow(ed)?|deny|denied|always|never|auto(matic)?|manual)$/i

/** Such a value may well be no secret, if only its name suggests one, and longer words have it in them by chance. */
const PLAIN_WORD = /^[A-Za-z][a-z]{3,9}$/

const isLetter = (character = ''): boolean => /[A-Za-z]/.test(character)

/** A letter after a backslash, or in a percent code, stands for another character. */
function isInsideWord(text: string, start: number, end: number): boolean {
  const isEscape = /(\\[a-z]|%[\dA-F]{2}|\\u[\dA-F]{4})$/i.test(text.slice(Math.max(start - 6, 0), start))
  return (isLetter(text[start - 1]) && !isEscape) || isLetter(text[end])
}

export function isSecretName(name: string): boolean {
  const plain = name.toLowerCase().replaceAll(/[^a-z\d]/g, '')
  return SECRET_NAME.test(plain) && !ABOUT_A_SECRET.test(plain)
}

/** The text values known to be secret. Providers echo them in errors and bodies, where nothing marks them. */
export class Secrets {
  /** By their first characters, so that a scrub takes one pass however many there are. */
  readonly #byStart = new Map<string, Set<string>>()
  /** Those that are hidden only where they stand as a word. */
  readonly #guessedWords = new Set<string>()

  /** Takes every text in `value` as a secret. */
  add(value: Json | undefined): this {
    if (typeof value === 'object' && value !== null) for (const inner of Object.values(value)) this.add(inner)
    if (typeof value !== 'string' || value.length < MIN_LENGTH || SETTING.test(value)) return this
    this.#guessedWords.delete(value)
    const lines = value.includes('\n') ? value.split('\n').filter((line) => line.length >= 16) : []
    for (const form of [value, JSON.stringify(value).slice(1, -1), ...lines]) {
      const start = form.slice(0, MIN_LENGTH)
      this.#byStart.set(start, (this.#byStart.get(start) ?? new Set<string>()).add(form))
    }
    return this
  }

  /** Takes text that nothing marks, but whose name suggests a secret. */
  #guess(text: string): void {
    if (this.#byStart.get(text.slice(0, MIN_LENGTH))?.has(text)) return
    this.add(text)
    if (PLAIN_WORD.test(text)) this.#guessedWords.add(text)
  }

  /** Takes what `marks` marks, and any text under a name that suggests a secret. */
  addFrom(value: Json | undefined, marks?: Json): this {
    if (marks === true) return this.add(value)
    if (isJsonList(value)) value.forEach((item, at) => this.addFrom(item, stepInto(marks, at)))
    if (!isJsonObject(value)) return this
    for (const [name, inner] of Object.entries(value)) {
      // These are a map's own keys, as in `each.key`.
      if (typeof inner === 'string' && name !== 'key' && name !== 'index_key' && isSecretName(name)) this.#guess(inner)
      if (typeof inner === 'object' || marks) this.addFrom(inner, stepInto(marks, name))
    }
    return this
  }

  addPlan(plan: Plan): this {
    for (const change of [plan.changes, plan.outputs].flat()) {
      this.addFrom(change.before, change.beforeSensitive).addFrom(change.after, change.afterSensitive)
    }
    for (const {address, values, sensitive} of plan.prior) if (address.mode === 'data') this.addFrom(values, sensitive)
    for (const [name, value] of Object.entries(plan.variables)) {
      this.addFrom({[name]: value}, valueAt(plan.configuration, ['root_module', 'variables', name, 'sensitive']))
    }
    return this
  }

  /** Takes a state file's JSON, which lists the sensitive paths of each instance. */
  addState(state: Json): this {
    const listAt = (value: Json | undefined, key: string): readonly Json[] => {
      const list = stepInto(value, key)
      return isJsonList(list) ? list : []
    }
    for (const instance of listAt(state, 'resources').flatMap((resource) => listAt(resource, 'instances'))) {
      for (const path of listAt(instance, 'sensitive_attributes')) {
        this.add(deepestAt(stepInto(instance, 'attributes'), statePath(path)))
      }
    }
    for (const output of Object.values(stepInto(state, 'outputs') ?? {}) as Json[]) {
      if (stepInto(output, 'sensitive') === true) this.add(stepInto(output, 'value'))
    }
    return this.addFrom(state)
  }

  /** Text with every known secret, and anything shaped like one, replaced. */
  readonly scrub = (text: string): string => {
    let scrubbed = ''
    let copied = 0
    for (let at = 0; at < text.length; at += 1) {
      for (const secret of this.#byStart.get(text.slice(at, at + MIN_LENGTH)) ?? []) {
        if (!text.startsWith(secret, at)) continue
        if (this.#guessedWords.has(secret) && isInsideWord(text, at, at + secret.length)) continue
        if (at >= copied) scrubbed += text.slice(copied, at) + HIDDEN
        copied = Math.max(copied, at + secret.length)
      }
    }
    return SECRET_TEXT.reduce((rest, pattern) => rest.replaceAll(pattern, HIDDEN), scrubbed + text.slice(copied))
  }
}

function statePath(steps: Json): ValuePath {
  return (isJsonList(steps) ? steps : []).map((step) => {
    const key = valueAt(step, ['value', 'value']) ?? stepInto(step, 'value')
    return typeof key === 'number' ? key : String(key)
  })
}

/** A state's sensitive paths skip the step into a dynamic attribute's `value`. */
function deepestAt(value: Json | undefined, path: ValuePath): Json | undefined {
  return untyped(path.reduce((inner, step) => stepInto(inner, step) ?? stepInto(untyped(inner), step), value))
}
