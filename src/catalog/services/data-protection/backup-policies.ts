import type {Entries, Mapping, ResourceEntry} from '../../entry.js'
import {BACKUP_VAULTS, DATA_PROTECTION_API, type Datasource, DATASOURCES} from './backup-vault.js'

const OPERATIONAL = '"OperationalStore"'
const VAULT = '"VaultStore"'
const NAMED_VAULT = `named("${BACKUP_VAULTS}", vault_name, group(resource_group_name))`

const dataStore = (store: Mapping): Mapping => `{ objectType = "DataStoreInfoBase", dataStoreType = ${store} }`

function lifecycle(store: Mapping, duration: Mapping): Mapping {
  return `{
    sourceDataStore = ${dataStore(store)}
    deleteAfter     = { objectType = "AbsoluteDeleteOption", duration = ${duration} }
  }`
}

function lifecyclesOf(block: string): Mapping {
  return `[for cycle in ${block}.life_cycle : ${lifecycle('cycle.data_store_type', 'cycle.duration')}]`
}

function defaultRule(lifecycles: Mapping): Mapping {
  return `{
    objectType = "AzureRetentionRule"
    name       = "Default"
    isDefault  = true
    lifecycles = ${lifecycles}
  }`
}

function retentionRules(lifecycles: Mapping): Mapping {
  return `[
    for rule in retention_rule : {
      objectType = "AzureRetentionRule"
      name       = rule.name
      isDefault  = false
      lifecycles = ${lifecycles}
    }
  ]`
}

const CALENDAR = `
  daysOfTheWeek   = rule.criteria.days_of_week
  weeksOfTheMonth = rule.criteria.weeks_of_month
  monthsOfYear    = rule.criteria.months_of_year
  scheduleTimes   = rule.criteria.scheduled_backup_times`

const DATES = `
  daysOfMonth = [for day in rule.criteria.days_of_month : { date = day, isLast = day == 0 }]`

/** When backups are taken, and which retention rule each falls under. */
function backupRule(backupType: string, store: Mapping, criteria: string): Mapping {
  return `{
    objectType       = "AzureBackupRule"
    name             = "BackupIntervals"
    backupParameters = { objectType = "AzureBackupParams", backupType = "${backupType}" }
    dataStore        = ${dataStore(store)}
    trigger = {
      objectType = "ScheduleBasedTriggerContext"
      schedule   = { repeatingTimeIntervals = backup_repeating_time_intervals, timeZone = time_zone }
      taggingCriteria = concat(
        [{ isDefault = true, taggingPriority = 99, tagInfo = { tagName = "Default" } }],
        [
          for rule in retention_rule : {
            isDefault       = false
            taggingPriority = rule.priority
            tagInfo         = { tagName = rule.name }
            criteria = [{
              objectType       = "ScheduleBasedBackupCriteria"
              absoluteCriteria = rule.criteria.absolute_criteria != null ? [rule.criteria.absolute_criteria] : null${criteria}
            }]
          }
        ],
      )
    }
  }`
}

function policyBody(datasource: Datasource, rules: readonly Mapping[]): Mapping {
  return `{
    properties = {
      objectType      = "BackupPolicy"
      datasourceTypes = ["${DATASOURCES[datasource]}"]
      policyRules     = concat(${rules.join(', ')})
    }
  }`
}

function policy(datasource: Datasource, parent: Mapping, ...rules: Mapping[]): Entries {
  const entry: ResourceEntry = {
    type: `${BACKUP_VAULTS}/backupPolicies@${DATA_PROTECTION_API}`,
    role: `${datasource}_policy`,
    parent,
    body: policyBody(datasource, rules),
    defaults: {time_zone: ''},
  }
  return {[`data_protection_backup_policy_${datasource}`]: entry}
}

/** For the types whose rules give only a duration, in the one store that they have. */
function byDuration(backup: Mapping, store: Mapping): Mapping[] {
  const fallback = defaultRule(`[${lifecycle(store, 'default_retention_duration')}]`)
  return [`[${backup}, ${fallback}]`, retentionRules(`[${lifecycle(store, 'rule.duration')}]`)]
}

function byLifecycle(backup: Mapping): Mapping[] {
  return [`[${backup}, ${defaultRule(lifecyclesOf('default_retention_rule'))}]`, retentionRules(lifecyclesOf('rule'))]
}

/** Blobs have operational backups, vaulted ones or both. */
const forTier = (duration: string, rule: Mapping): Mapping => `${duration} != null ? [${rule}] : []`
const tierDefault = (duration: string, store: Mapping) =>
  forTier(duration, defaultRule(`[${lifecycle(store, duration)}]`))

const blobRules = (operationalDuration: string): Mapping[] => [
  tierDefault(operationalDuration, OPERATIONAL),
  forTier('vault_default_retention_duration', backupRule('Discrete', VAULT, CALENDAR + DATES)),
  tierDefault('vault_default_retention_duration', VAULT),
  retentionRules(lifecyclesOf('rule')),
]

export const blobPolicyBody = (operationalDuration: string): Mapping =>
  policyBody('blob_storage', blobRules(operationalDuration))

export const BACKUP_POLICIES: Entries = {
  ...policy('disk', 'vault_id', ...byDuration(backupRule('Incremental', OPERATIONAL, ''), OPERATIONAL)),
  ...policy('postgresql', NAMED_VAULT, ...byDuration(backupRule('Full', VAULT, CALENDAR), VAULT)),
  ...policy('postgresql_flexible_server', 'vault_id', ...byLifecycle(backupRule('Full', VAULT, CALENDAR))),
  ...policy('kubernetes_cluster', NAMED_VAULT, ...byLifecycle(backupRule('Incremental', OPERATIONAL, CALENDAR))),
  ...policy('blob_storage', 'vault_id', ...blobRules('operational_default_retention_duration')),
}
