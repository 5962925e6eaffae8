import {at} from '../../src/emulator/document.js'
import type {Json, JsonObject} from '../../src/model/json/json.js'
import {isJsonList, isJsonObject} from '../../src/model/json/json.js'
import {describeErrors, runWatched} from '../oracle/watched-run.js'
import type {Files} from '../support/folder.js'
import {succeeded, withSandbox} from '../support/sandbox.js'
import type {ProviderName} from '../support/tiers.js'

/** Stands in a value for a part that the plan does not know. */
export const UNKNOWN = '(known after apply)'

export interface Called {
  readonly files: Files
  readonly inputs: string
  /** Expressions to evaluate in the root, where `it` is the module. */
  readonly reads: Readonly<Record<string, string>>
}

export interface Read {
  readonly value: Json
  /** As Terraform's JSON spells it. Undefined if a part of the value is unknown. */
  readonly type: Json | undefined
}

export type Planned = Error | Readonly<Record<string, Read>>

export const within = (folder: string, files: Files): Files =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]))

export const callText = (name: string, inputs: string) => `module "${name}" {\nsource = "./${name}"\n${inputs}\n}\n`

function rootFile(name: string, {inputs, reads}: Called): string {
  const outputs = Object.entries(reads).map(([key, read]) => {
    return `output "${name}--${key}" {\nsensitive = true\nvalue = ${read.replace(/\bit\b/, `module.${name}`)}\n}\n`
  })
  return callText(name, inputs) + outputs.join('')
}

function withUnknowns(value: Json | undefined, unknown: Json | undefined): Json {
  if (unknown === true) return UNKNOWN
  if (isJsonList(value)) return value.map((item, index) => withUnknowns(item, isJsonList(unknown) && unknown[index]))
  if (!isJsonObject(value) || !isJsonObject(unknown)) return value ?? null
  return Object.fromEntries(
    Object.keys({...value, ...unknown}).map((key) => [key, withUnknowns(value[key], unknown[key])]),
  )
}

function readsOf(plan: JsonObject, name: string, {reads}: Called): Planned {
  const read = (output: string): Read => ({
    value: withUnknowns(at(plan, `output_changes.${output}.after`), at(plan, `output_changes.${output}.after_unknown`)),
    type: at(plan, `planned_values.outputs.${output}.type`),
  })
  return Object.fromEntries(Object.keys(reads).map((key) => [key, read(`${name}--${key}`)]))
}

/** Plans all of the modules from nothing, in one root. One that fails is taken out, and the rest are planned again. */
export function planModules(
  modules: ReadonlyMap<string, Called>,
  root: Files,
  providers: readonly ProviderName[],
): Promise<Map<string, Planned>> {
  const files = [...modules].map(([name, called]) => ({
    ...within(name, called.files),
    [`${name}.tf`]: rootFile(name, called),
  }))
  return withSandbox({files: Object.assign({}, root, ...files), providers}, async (sandbox) => {
    await sandbox.init()
    const results = new Map<string, Planned>()
    for (;;) {
      const errors = await runWatched(sandbox, ['plan', '-json', '-lock=false', '-out=plan'])
      if (errors.length === 0) break
      const failed = [...modules.keys()].filter((name) => errors.some(({module}) => module === name))
      if (failed.length === 0) throw new Error(describeErrors(errors))
      for (const name of failed) {
        results.set(name, new Error(describeErrors(errors.filter(({module}) => module === name))))
        sandbox.write({[`${name}.tf`]: ''})
      }
    }
    const plan = JSON.parse(succeeded(await sandbox.terraform(['show', '-json', 'plan'])).stdout)
    for (const [name, called] of modules) if (!results.has(name)) results.set(name, readsOf(plan, name, called))
    return results
  })
}
