import type {ResourceChange} from '../../plan/plan.js'
import {changedValues} from '../compare/differences.js'
import {propertiesIn} from '../evidence/planned-value.js'

/** The arguments that azapi stores with no request, if nothing else changes. */
const STORED_ONLY: Readonly<Record<string, RegExp>> = {
  azapi_resource: /^(retry|timeouts|(create|read|delete)_(headers|query_parameters))$/,
  azapi_data_plane_resource: /^(retry|timeouts|(create|read|delete)_(headers|query_parameters))$/,
  azapi_update_resource: /^(retry|timeouts|read_(headers|query_parameters))$/,
  azapi_resource_action: /^(retry|timeouts)$/,
}

export function changedArguments(change: ResourceChange): string[] {
  return [...new Set(changedValues(change).flatMap(({path}) => propertiesIn(path)[0] ?? []))]
}

export const isStoredOnly = ({address}: ResourceChange, name: string): boolean =>
  STORED_ONLY[address.type]?.test(name) ?? false

/** Whether an update or a no-op sends a request. */
export const sendsRequest = (change: ResourceChange): boolean =>
  change.action !== 'no-op' && changedArguments(change).some((name) => !isStoredOnly(change, name))
