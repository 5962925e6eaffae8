// Service Bus and Event Hubs grant access in the same way: by authorization rules, each with a pair of keys.
import type {Mapping, ResourceEntry} from '../entry.js'
import {secretsFrom} from './lookups.js'

type Keys = Required<Pick<ResourceEntry, 'attributes' | 'lookups'>>

export const MESSAGING_VERSION = '2024-01-01'

const KEYS = {
  primary_connection_string: 'primaryConnectionString',
  primary_key: 'primaryKey',
  secondary_connection_string: 'secondaryConnectionString',
  secondary_key: 'secondaryKey',
}

/** Only a namespace that is paired for disaster recovery has these. */
const ALIASES = {
  primary_connection_string_alias: 'aliasPrimaryConnectionString',
  secondary_connection_string_alias: 'aliasSecondaryConnectionString',
}

function keysOf(prefix: string, hasAliases: boolean, rule?: {type: Mapping; id: Mapping}): Keys {
  const aliases = hasAliases ? ALIASES : {}
  const read = (key: string) => `lookup.keys.sensitive_output.${key}`
  return {
    lookups: {keys: secretsFrom('listKeys', Object.values({...KEYS, ...aliases}), rule)},
    attributes: Object.fromEntries([
      ...Object.entries(KEYS).map(([name, key]) => [prefix + name, read(key)]),
      ...Object.entries<string>(aliases).map(([name, key]) => [prefix + name, `try(${read(key)}, "")`]),
    ]),
  }
}

/** The keys of the rule that Azure makes with every namespace. */
export function rootKeys(namespaceType: string, {hasAliases}: {hasAliases: boolean}): Keys {
  return keysOf('default_', hasAliases, {
    type: `"${namespaceType}/authorizationRules@${MESSAGING_VERSION}"`,
    id: '"${self.id}/authorizationRules/RootManageSharedAccessKey"',
  })
}

export function authorizationRule(parentType: string, role: string, parent: Mapping): ResourceEntry {
  return {
    type: `${parentType}/authorizationRules@${MESSAGING_VERSION}`,
    role,
    parent,
    body: '{ properties = { rights = concat(listen ? ["Listen"] : [], send ? ["Send"] : [], manage ? ["Manage"] : []) } }',
    defaults: {listen: false, manage: false, send: false},
    ...keysOf('', true),
  }
}
