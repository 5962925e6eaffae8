// The ways in which code can give an argument one and the same value.
import {fromJson} from '../../src/convert/term/build.js'
import {mapValues} from '../../src/emulator/document.js'
import {printExpression} from '../../src/hcl/print.js'
import {isJsonList, isJsonObject, type Json} from '../../src/model/json/json.js'
import type {Dice} from './dice.js'

export const hcl = (value: Json) => printExpression(fromJson(value))

/** As a careless caller or `TF_VAR_` gives it: numbers and bools as text, and such text as numbers and bools. */
function mistyped(value: Json | undefined): Json {
  if (isJsonList(value)) return value.map(mistyped)
  if (isJsonObject(value)) return mapValues(value, mistyped)
  if (typeof value === 'string') return /^(true|false|0|[1-9]\d{0,8})$/.test(value) ? JSON.parse(value) : value
  return value === null || value === undefined ? null : String(value)
}

/** Another type that Terraform converts from. */
const loosened = (type: string) => type.replace('set(', 'list(').replace(/bool|number/, 'string')

/** Gives expressions, and gathers what they need: declarations in the module, and arguments in its call. */
export class Forms {
  readonly declarations: string[] = []
  readonly inputs: string[] = []

  constructor(
    private readonly dice: Dice,
    private readonly unknownRate: number,
  ) {}

  /** For a value that refers to nothing. */
  constant(value: Json, type: string): string {
    if (value !== null && this.dice.chance(this.unknownRate)) return this.#unknown(hcl(value))
    return this.dice.pick([
      () => hcl(value),
      () => hcl(mistyped(value)),
      () => this.#input(hcl(value), `type = ${type}`),
      () => this.#input(hcl(value), `type = ${type}\ndefault = null`),
      () => this.#input(hcl(value), `type = ${type}\nnullable = ${value === null}`),
      () => this.#input(hcl(value), `type = ${loosened(type)}`),
      () => this.#input(hcl(mistyped(value)), ''),
      () => this.#input(hcl(mistyped(value)), `default = ${hcl(value)}`),
      () => `${this.#input(`{ it = ${hcl(value)} }`, `type = object({ it = optional(${type}) })`)}.it`,
      () => `try(${this.#input(value === null ? '{}' : `{ it = ${hcl(mistyped(value))} }`, 'type = any')}.it, null)`,
      () => this.#local(this.constant(value, type)),
      () => this.#chosen(this.constant(value, type)),
    ])()
  }

  /** For any expression. */
  around(text: string): string {
    if (this.dice.chance(this.unknownRate)) return this.#unknown(text)
    return this.dice.pick([() => text, () => this.#local(text), () => this.#chosen(text)])()
  }

  /** Null, where `other` is a value that the argument could have. */
  absent(other: Json | undefined, type: string): string {
    if (other === undefined || this.dice.chance(0.7)) return this.constant(null, type)
    return `${this.condition(false)} ? ${hcl(other)} : null`
  }

  condition(truth: boolean): string {
    return this.dice.pick([
      () => this.#input(String(truth), 'type = bool'),
      () => this.#input(`"${truth}"`, ''),
      () => `!${this.#input(`"${!truth}"`, '')}`,
      () => `${this.#input(truth ? '"set"' : 'null', 'type = string')} != null`,
    ])()
  }

  /** A `for_each` that makes one block, or none. */
  repetition(isPresent: boolean): string {
    return this.dice.chance(0.5)
      ? `${this.condition(isPresent)} ? [1] : []`
      : this.#input(isPresent ? '["one"]' : '[]', this.dice.pick(['', 'type = list(string)', 'type = set(string)']))
  }

  #chosen(text: string): string {
    return this.dice.chance(0.5)
      ? `${this.condition(true)} ? (${text}) : null`
      : `${this.condition(false)} ? null : (${text})`
  }

  #input(value: string, settings: string): string {
    const name = this.#declare((fresh) => `variable "${fresh}" {\n${settings}\n}`)
    this.inputs.push(`${name} = ${value}`)
    return `var.${name}`
  }

  #local(text: string): string {
    return `local.${this.#declare((name) => `locals {\n${name} = ${text}\n}`)}`
  }

  #unknown(text: string): string {
    return `terraform_data.${this.#declare((name) => `resource "terraform_data" "${name}" {\ninput = ${text}\n}`)}.output`
  }

  #declare(declaration: (name: string) => string): string {
    const name = `v${this.declarations.length}`
    this.declarations.push(declaration(name))
    return name
  }
}
