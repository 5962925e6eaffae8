import type {Lookup, Mapping} from '../entry.js'

/** Secrets that a POST gives, such as `listKeys`. Mappings read them under `sensitive_output`. */
export function secretsFrom(
  action: string,
  names: readonly string[],
  {type = 'self.type', id = 'self.id'}: {type?: Mapping; id?: Mapping} = {},
): Lookup {
  return {
    source: 'azapi_resource_action',
    arguments: `{
      type                             = ${type}
      resource_id                      = ${id}
      action                           = "${action}"
      sensitive_response_export_values = ${JSON.stringify(names)}
    }`,
  }
}

/** Values that Azure sets but that `self.output` lacks, because the schema does not mark them read-only. */
export function liveValues(paths: readonly string[]): Lookup {
  return {
    source: 'azapi_resource',
    arguments: `{
      type                   = self.type
      resource_id            = self.id
      response_export_values = ${JSON.stringify(paths)}
    }`,
  }
}
