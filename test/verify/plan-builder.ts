import {parsePlan} from '../../src/plan/read.js'

export const GROUP = '/subscriptions/s/resourceGroups/rg'

/** One entry of `resource_changes`, for the cases that no provider can be made to plan at will. */
export function entry(
  address: string,
  actions: string,
  {before, after, change, ...rest}: Record<string, unknown> = {},
) {
  const provider = /(?:^|\.)([a-z]+)_\w+\.[^.]+$/.exec(address)?.[1]
  return {
    address,
    provider_name: `registry.terraform.io/x/${provider}`,
    change: {actions: actions.split(','), before, after, ...(change as object)},
    ...rest,
  }
}

export function planOf(entries: readonly object[], rest: object = {}) {
  const document = {format_version: '1.2', resource_changes: entries, ...rest}
  return parsePlan(Buffer.from(JSON.stringify(document)), 'plan.json')
}

export function azapi(type: string, id: string, rest: object = {}) {
  return {id, type: `${type}@2024-01-01`, name: id.split('/').at(-1), body: {}, ...rest}
}
