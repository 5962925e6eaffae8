// What public and private DNS share. Their APIs differ mostly in the letter case of their keys.
import type {ArgumentRules, Child, Mapping, ResourceEntry} from '../../entry.js'

export interface ZoneKind {
  readonly type: string
  readonly version: string
  readonly ttlKey: string
}

export const PTR_RECORDS: Mapping = '[for name in records : { ptrdname = name }]'
export const A_RECORDS: Mapping = '[for address in records : { ipv4Address = address }]'

/** `record` is a set, so azurerm sent blocks that come to the same only once. */
export const records = (fields: string): Mapping => `distinct([for entry in record : { ${fields} }])`

export const SRV_RECORDS = records(
  'priority = entry.priority, weight = entry.weight, port = entry.port, target = entry.target',
)

/** DNS limits the length of one string, so azurerm cuts a long value into several. */
export const TXT_RECORDS = records('value = regexall("[\\\\s\\\\S]{1,254}", entry.value)')

/** A record set has no tags of its own: azurerm stores them as its metadata. */
export function recordSet(
  {type, version, ttlKey}: ZoneKind,
  recordType: string,
  properties: Readonly<Record<string, Mapping>>,
  rules: ArgumentRules = {},
): ResourceEntry {
  const lines = Object.entries(properties).map(([key, mapping]) => `${key} = ${mapping}`)
  return {
    ...rules,
    type: `${type}/${recordType}@${version}`,
    role: `${recordType.toLowerCase()}_record`,
    parent: `named("${type}", zone_name, group(resource_group_name))`,
    tags: 'null',
    body: `{
      properties = {
        ${ttlKey} = ttl
        metadata = tags
        ${lines.join('\n')}
      }
    }`,
    defaults: {tags: {}, ...rules.defaults},
    attributes: {fqdn: 'self.output.properties.fqdn', ...rules.attributes},
  }
}

/** Azure makes the SOA record with its zone, and never deletes it. */
export function soaRecord({type, version}: ZoneKind, body: Mapping): Child {
  return {role: 'soa_record', type: `${type}/SOA@${version}`, builtIn: true, each: 'soa_record', name: '"@"', body}
}

export const SOA_DEFAULTS = {
  'soa_record.expire_time': 2_419_200,
  'soa_record.refresh_time': 3600,
  'soa_record.retry_time': 300,
  'soa_record.tags': {},
  'soa_record.ttl': 3600,
}
