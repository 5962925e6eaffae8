import type {Mapping} from '../../entry.js'

type Attribute = readonly [name: string, value: Mapping]

const PROPERTIES = 'self.output.properties'

const ROUTES = {
  '': ['blob', 'dfs', 'file', 'queue', 'table', 'web'],
  microsoft: ['blob', 'dfs', 'file', 'queue', 'table', 'web'],
  internet: ['blob', 'dfs', 'file', 'web'],
}

/** Which endpoints exist depends on the account's kind, replication and routing. azurerm gives "" for the others. */
function endpointsOf(side: string): Attribute[] {
  return Object.entries(ROUTES).flatMap(([route, services]) =>
    services.flatMap((service): Attribute[] => {
      const name = [side, service, route].filter(Boolean).join('_')
      const url = [PROPERTIES, `${side}Endpoints`, route && `${route}Endpoints`, service].filter(Boolean).join('.')
      return [
        [`${name}_endpoint`, `try(${url}, "")`],
        [`${name}_host`, `try(split("/", ${url})[2], "")`],
      ]
    }),
  )
}

/** The cloud's own, as the endpoints show it. Those in an Azure DNS zone do not, and exist only in the public cloud. */
const SUFFIX = `try(regex("[.](core[.][a-z.]+)/", jsonencode(${PROPERTIES}.primaryEndpoints))[0], "core.windows.net")`

function credentialsOf(side: string, index: number): Attribute[] {
  const key = `lookup.keys.sensitive_output.keys[${index}].value`
  const account = `AccountName=\${self.name};AccountKey=\${${key}}`
  const blob = `BlobEndpoint=\${${PROPERTIES}.${side}Endpoints.blob}`
  return [
    [`${side}_access_key`, key],
    [`${side}_connection_string`, `"DefaultEndpointsProtocol=https;${account};EndpointSuffix=\${${SUFFIX}}"`],
    [`${side}_blob_connection_string`, `try("DefaultEndpointsProtocol=https;${blob};${account}", "")`],
  ]
}

export const ACCOUNT_ATTRIBUTES: Readonly<Record<string, Mapping>> = {
  primary_location: `${PROPERTIES}.primaryLocation`,
  secondary_location: `try(${PROPERTIES}.secondaryLocation, "")`,
  ...Object.fromEntries(
    ['primary', 'secondary'].flatMap((side, index) => [...endpointsOf(side), ...credentialsOf(side, index)]),
  ),
}
