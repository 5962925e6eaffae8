import type {HiddenPart, Lookup} from '../../entry.js'

/** Azure ends each list of rules with one of its own, for any address. */
export const configurationLookup = (type: string, queries = ''): Lookup => ({
  source: 'azapi_resource',
  arguments: `{
    type             = "${type}"
    resource_id      = "\${group(resource_group_name)}/providers/Microsoft.Web/sites/\${name}/config/web"
    ignore_not_found = true
    response_export_values = {
      config                    = "properties"
      allowedOrigins            = "properties.cors.allowedOrigins"
      defaultDocuments          = "properties.defaultDocuments"
      ipSecurityRestrictions    = "properties.ipSecurityRestrictions[?ipAddress != 'Any']"
      scmIpSecurityRestrictions = "properties.scmIpSecurityRestrictions[?ipAddress != 'Any']"
      ${queries}
    }
  }`,
})

/** A query for the applications of a Windows app that differ from the one that Azure makes. */
export const ADDED_APPLICATIONS = `addedApplications = "properties.virtualApplications[?virtualPath!='/'||!ends_with(physicalPath,'wwwroot')||virtualDirectories]"`

/** `lower` fails for null, which means "as it is", and for a list or an object, whose members are then compared. */
export const SITE_CONFIG: HiddenPart = {
  path: 'properties.siteConfig',
  answer: 'lookup.configuration.output',
  differs: `anytrue(flatten([
    for live in answer[*] : [
      for key, value in stated : [
        try(length(value.allowedOrigins) != length(live.allowedOrigins), length(value) != length(live[key]), false),
        try(lower(value) != lower(live.config[key]), false),
        try([for at, item in value : try(lower(item) != lower(live.config[key][at]), false)], []),
        try([for at, item in value : [for part, text in item : try(lower(text) != lower(live.config[key][at][part]), false)]], []),
      ]
    ]
  ]))`,
}
