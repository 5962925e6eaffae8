import type {Mapping, ResourceEntry} from '../../entry.js'
import {storageType} from './types.js'

/** By ARM's name for a condition, the argument that gives its days. */
type Conditions = Readonly<Record<string, string>>

const SINCE_CREATION = 'daysAfterCreationGreaterThan'
const SINCE_TIER_CHANGE = {
  daysAfterLastTierChangeGreaterThan: 'tier_to_archive_after_days_since_last_tier_change_greater_than',
}

function baseConditions(action: string): Conditions {
  return {
    daysAfterModificationGreaterThan: `${action}_after_days_since_modification_greater_than`,
    daysAfterLastAccessTimeGreaterThan: `${action}_after_days_since_last_access_time_greater_than`,
    [SINCE_CREATION]: `${action}_after_days_since_creation_greater_than`,
  }
}

/** It exists when one of its `triggers` is set. */
function action(triggers: Conditions, qualifiers: Conditions = {}): Mapping {
  const days = Object.entries({...triggers, ...qualifiers}).map(([key, argument]) => `${key} = blob.${argument}`)
  const isSet = Object.values(triggers).map((argument) => `blob.${argument} != null`)
  return `${isSet.join(' || ')} ? { ${days.join(', ')} } : null`
}

/** Snapshots and versions differ only in the name of one argument. */
function copyActions(block: string, deleteArgument: string): Mapping {
  return `one([
    for blob in rule.actions.${block} : {
      tierToCool    = ${action({[SINCE_CREATION]: 'change_tier_to_cool_after_days_since_creation'})}
      tierToCold    = ${action({[SINCE_CREATION]: 'tier_to_cold_after_days_since_creation_greater_than'})}
      tierToArchive = ${action({[SINCE_CREATION]: 'change_tier_to_archive_after_days_since_creation'}, SINCE_TIER_CHANGE)}
      delete        = ${action({[SINCE_CREATION]: deleteArgument})}
    }
  ])`
}

export const MANAGEMENT_POLICY: ResourceEntry = {
  type: storageType('managementPolicies'),
  role: 'management_policy',
  name: '"default"',
  parent: 'storage_account_id',
  hashString: ['rule.filters.blob_types', 'rule.filters.prefix_match'],
  body: `{
    properties = {
      policy = {
        rules = kept([
          for rule in rule : {
            name    = rule.name
            enabled = rule.enabled
            type    = "Lifecycle"
            definition = {
              filters = {
                blobTypes   = rule.filters.blob_types
                prefixMatch = rule.filters.prefix_match
                blobIndexMatch = [
                  for tag in rule.filters.match_blob_index_tag : { name = tag.name, op = tag.operation, value = tag.value }
                ]
              }
              actions = {
                baseBlob = one([
                  for blob in rule.actions.base_blob : {
                    tierToCool    = ${action(baseConditions('tier_to_cool'))}
                    tierToCold    = ${action(baseConditions('tier_to_cold'))}
                    tierToArchive = ${action(baseConditions('tier_to_archive'), SINCE_TIER_CHANGE)}
                    delete        = ${action(baseConditions('delete'))}

                    enableAutoTierToHotFromCool = blob.auto_tier_to_hot_from_cool_enabled == true ? true : null
                  }
                ])
                snapshot = ${copyActions('snapshot', 'delete_after_days_since_creation_greater_than')}
                version  = ${copyActions('version', 'delete_after_days_since_creation')}
              }
            }
          }
        ])
      }
    }
  }`,
  watched: [
    {
      path: 'properties.policy.rules',
      keys: [
        ...Object.keys({...baseConditions(''), ...SINCE_TIER_CHANGE}),
        'blobIndexMatch',
        'delete',
        'enableAutoTierToHotFromCool',
        'prefixMatch',
        'tierToArchive',
        'tierToCold',
        'tierToCool',
      ],
    },
  ],
  // The state has -1 for each number of days that is not set.
  unreadable: ['rule.actions'],
  defaults: {'rule.filters.match_blob_index_tag.operation': '==', 'rule.filters.prefix_match': []},
}
