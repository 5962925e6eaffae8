import {differences, present} from '../../src/emulator/compare/difference.js'
import type {JsonObject} from '../../src/model/json/json.js'
import {type Sandbox, succeeded} from '../support/sandbox.js'

interface ResourceChange {
  readonly address: string
  readonly change: {before: JsonObject | null; after: JsonObject | null; after_unknown: JsonObject}
}

export const brief = (value: unknown) => (JSON.stringify(value) ?? '(nothing)').replace(/(?<=.{160}).+/, '…')

function causesOf({change: {before, after, after_unknown: unknown}}: ResourceChange): string {
  if (!before || !after) return ''
  const all = differences(before, after, new Set()).filter(
    ({path}) => path !== 'type' && unknown[/^\w+/.exec(path)?.[0] ?? ''] !== true,
  )
  // Any update also drops from the state what is not configured, and states empty values. Those are seldom its cause.
  const stated = all.filter(({actual}) => actual !== undefined)
  const likely = stated.filter(({expected, actual}) => expected !== undefined || present(actual || null) !== undefined)
  const shown = [likely, stated, all].find((list) => list.length > 0) ?? []
  const unknowns = ['body', 'parent_id', 'name']
    .filter((name) => unknown[name] === true)
    .map((name) => `${name} unknown`)
  const changes = shown.slice(0, 8).map(({path, expected, actual}) => `${path}: ${brief(expected)} -> ${brief(actual)}`)
  return [...unknowns, ...changes].join('; ')
}

/** By address, why a saved plan changes it. */
export async function causesIn(sandbox: Sandbox, planFile: string): Promise<Map<string, string>> {
  const {stdout} = succeeded(await sandbox.terraform(['show', '-json', planFile]))
  const {resource_changes: changes = []}: {resource_changes?: ResourceChange[]} = JSON.parse(stdout)
  return new Map(changes.map((change) => [change.address, causesOf(change)]))
}
