import {type FactsByType, SERVER_SET} from '../../arm/fact.js'
import type {Entries, Mapping, ResourceEntry} from '../../entry.js'
import {inProperties, type Replacements} from '../../replacement.js'
import type {Revisions} from '../../revision.js'

const SCOPES = ['management_group', 'resource_group', 'subscription']

const comparison = (block: string): Mapping =>
  `{ name = ${block}.name, operator = ${block}.operator, values = ${block}.values }`

const COMPARISONS = `concat(
  [for dimension in filter.dimension : { dimensions = ${comparison('dimension')} }],
  [for tag in filter.tag : { tags = ${comparison('tag')} }],
)`

const IS_SOLE = 'length(filter.dimension) + length(filter.tag) < 2'

/** Azure wants `and` for several comparisons, and refuses it for one. */
const FILTER = `merge(
  ${IS_SOLE} ? null : { and = ${COMPARISONS} },
  ${IS_SOLE} ? one([for dimension in filter.dimension : { dimensions = ${comparison('dimension')} }]) : null,
  ${IS_SOLE} ? one([for tag in filter.tag : { tags = ${comparison('tag')} }]) : null,
)`

const CONTACTS = `
  contactGroups = kept(notification.contact_groups)
  contactRoles  = kept(notification.contact_roles)`

function budget(scope: string): ResourceEntry {
  const hasOnlyEmail = scope === 'management_group'
  return {
    type: 'Microsoft.Consumption/budgets@2024-08-01',
    role: 'budget',
    parent: `${scope}_id`,
    body: `{
      properties = {
        category   = "Cost"
        amount     = amount
        timeGrain  = time_grain
        timePeriod = { startDate = time_period.start_date, endDate = time_period.end_date }
        filter     = kept(${FILTER})
        notifications = exact({
          for notification in notification : "\${notification.threshold_type}_\${notification.operator}_\${notification.threshold}.000000_Percent" => {
            enabled       = notification.enabled
            thresholdType = notification.threshold_type
            operator      = notification.operator
            threshold     = notification.threshold
            contactEmails = kept(notification.contact_emails)
            ${hasOnlyEmail ? '' : CONTACTS}
          }
        })
      }
    }`,
    deepMaps: {
      path: 'properties.filter',
      when: 'true',
      query: 'properties.filter.* || `[]`',
      hasOtherKeys: 'length(answer) != length(stated)',
    },
    watched: [{path: 'properties.notifications', keys: ['contactEmails', 'contactGroups', 'contactRoles']}],
    defaults: {
      'filter.dimension.operator': 'In',
      'filter.tag.operator': 'In',
      'notification.enabled': true,
      'notification.threshold_type': 'Actual',
      time_grain: 'Monthly',
      ...(!hasOnlyEmail && {
        'notification.contact_emails': [],
        'notification.contact_groups': [],
        'notification.contact_roles': [],
      }),
    },
    unsupported: {etag: 'Azure gives a budget a new one with each write, so a body that held it would never settle.'},
  }
}

const atEachScope = <T>(make: (scope: string) => T): Record<string, T> =>
  Object.fromEntries(SCOPES.map((scope) => [`consumption_budget_${scope}`, make(scope)]))

export const entries: Entries = atEachScope(budget)

export const replacements: Replacements = atEachScope(() => ({
  replacedBy: inProperties('timeGrain', 'timePeriod.startDate'),
}))

export const azurerm3: Revisions = atEachScope(() => ({unsupported: {'filter.not': 'Azure no longer has it.'}}))

export const azure: FactsByType = {'Microsoft.Consumption/budgets': {eTag: SERVER_SET}}
