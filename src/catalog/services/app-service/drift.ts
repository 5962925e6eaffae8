import type {HiddenList, HiddenPart, Lookup} from '../../entry.js'

/** Azure ends each list of rules with one of its own, for any address. */
export const configurationLookup = (type: string, queries = ''): Lookup => ({
  source: 'azapi_resource',
  arguments: `{
    type             = "${type}"
    resource_id      = "\${group(resource_group_name)}/providers/Microsoft.Web/sites/\${name}/config/web"
    ignore_not_found = true
    response_export_values = {
      config                    = "properties"
      ipSecurityRestrictions    = "properties.ipSecurityRestrictions[?ipAddress != 'Any']"
      scmIpSecurityRestrictions = "properties.scmIpSecurityRestrictions[?ipAddress != 'Any']"
      ${queries}
    }
  }`,
})

/** A query for the applications of a Windows app that differ from the one that Azure makes. */
export const ADDED_APPLICATIONS = `addedApplications = "properties.virtualApplications[?virtualPath!='/'||!ends_with(physicalPath,'wwwroot')||virtualDirectories]"`

const EXISTS = 'lookup.configuration.output != null'
const VALUES = 'sensitive_response_export_values = { values = "properties || `{}`" }'
const namesAs = (key: string): string => `response_export_values = { ${key} = "keys(properties || \`{}\`)" }`

/** The lookups of what only an action returns. An app whose code has no secrets of a kind reads only their names. */
export function listLookups(type: string): Record<string, Lookup> {
  // A count cannot stand in for the conditions, since it is unknown while the app's group is yet to be made.
  const listing = (part: string, exports: string): Lookup => ({
    source: 'azapi_resource_action',
    why: 'This action would fail while there is no app, so until then it only reads the subscription.',
    arguments: `{
      type        = ${EXISTS} ? "${type}" : "Microsoft.Resources/subscriptions@2022-12-01"
      resource_id = ${EXISTS} ? trimsuffix(lookup.configuration.id, "/config/web") : "/subscriptions/\${client.subscription_id}"
      action      = ${EXISTS} ? "config/${part}/list" : null
      method      = ${EXISTS} ? "POST" : "GET"
      ${exports}
    }`,
  })
  return {
    connection_names: listing('connectionstrings', namesAs('connections')),
    connections: listing('connectionstrings', VALUES),
    mount_names: listing('azurestorageaccounts', namesAs('mounts')),
    mounts: listing('azurestorageaccounts', VALUES),
    setting_names: listing('appsettings', namesAs('settings')),
    settings: listing('appsettings', VALUES),
    stack: listing('metadata', 'response_export_values = { name = "properties.CURRENT_STACK" }'),
  }
}

export const LIVE_SETTINGS = 'lookup.settings.sensitive_output.values'

export const anyPrefix = (prefixes: readonly string[]): string => `^(${prefixes.join('|')})`

const SETTINGS: HiddenList = {
  key: 'appSettings',
  answer: LIVE_SETTINGS,
  differs: `anytrue(concat(
    [for own in stated : try(answer[own.name], null) != own.value],
    [for name in setsubtract(keys(answer), stated[*].name) : !can(regex(unwatched_settings, name))],
  ))`,
  unwanted: {
    answer: 'lookup.setting_names.output.settings',
    differs: '!alltrue([for name in answer : can(regex(unwatched_settings, name))])',
    none: '[]',
  },
}

const CONNECTIONS: HiddenList = {
  key: 'connectionStrings',
  answer: 'lookup.connections.sensitive_output.values',
  differs: [
    '{ for own in stated : own.name => "${lower(own.type)} ${own.connectionString}" }',
    '{ for name, live in answer : name => "${lower(live.type)} ${live.value}" }',
  ].join(' != '),
  unwanted: {answer: 'lookup.connection_names.output.connections', differs: 'length(answer) > 0', none: '[]'},
}

const MOUNTS: HiddenList = {
  key: 'azureStorageAccounts',
  answer: 'lookup.mounts.sensitive_output.values',
  differs: `length(distinct([
    for mounts in [stated, answer] : jsonencode({
      for name, mount in mounts : name => [for key in ["type", "accountName", "shareName", "mountPath", "accessKey"] : try(coalesce(mount[key]), "")]
    })
  ])) > 1`,
  unwanted: {answer: 'lookup.mount_names.output.mounts', differs: 'length(answer) > 0', none: '{}'},
}

const STACK: HiddenList = {
  key: 'metadata',
  answer: 'lookup.stack.output.name',
  differs: 'anytrue([for own in try(stated[*], []) : own.value != answer])',
}

/** `unreported` are the prefixes of the settings that azurerm did not take for drift. */
export const siteConfig = (unreported: readonly string[]): HiddenPart => ({
  path: 'properties.siteConfig',
  answer: 'lookup.configuration.output',
  patterns: {
    json_filler: {
      why: "What says nothing in a setting's JSON: punctuation, empty values, and what Azure fills in.",
      text: String.raw`/(^|"[\w-]+":)(null|false|0|"(|default|00:00:00)"|\[]|\{)|"\w+traffictag":\d+|[][{},]/`,
    },
    unwatched_settings: {
      why: 'App settings that Azure or a deployment may add, and that are no drift.',
      text: anyPrefix(unreported),
    },
  },
  // Null means "as it is". Azure shows the metadata only to an action, and public access on the app itself.
  // The try marks a second read of the body's own value, which then becomes one local.
  differs: `anytrue(flatten([
    for live in answer[*] : [
      for key, value in try(stated, {}) : length(distinct([
        for side in [value, try(live[key], live.config[key], null)] : replace(lower(jsonencode(side)), json_filler, "")
      ])) > 1 if value != null && !contains(["metadata", "publicNetworkAccess"], key)
    ]
  ]))`,
  lists: [SETTINGS, CONNECTIONS, MOUNTS, STACK],
})
