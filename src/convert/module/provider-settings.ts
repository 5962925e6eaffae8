import {attributeOf, type Body, type Expression} from '../../hcl/syntax.js'
import {mapChildren} from '../../hcl/walk.js'
import {Assumptions} from '../term/assumptions.js'
import {call, constantOf, FALSE, fromJson, isEmpty, isLiteral, literal, NULL, unwrapped} from '../term/build.js'
import {binary, conditional, foldedCall} from '../term/fold-constants.js'
import {refuses} from '../term/input-shape.js'
import {type ModuleScope, nameUnder} from '../term/module-scope.js'
import {substitute} from '../term/substitute.js'

// Every setting of azurerm 3.117, 4.81 and 5.2, against the source of azapi 2.12.

/** These mean the same in both providers. azapi inherits none of them. */
const SAME = new Set(
  `alias for_each auxiliary_tenant_ids client_certificate client_certificate_password client_certificate_path client_id
  client_id_file_path client_secret client_secret_file_path disable_correlation_request_id
  disable_terraform_partner_id oidc_request_token oidc_request_url oidc_token oidc_token_file_path subscription_id
  tenant_id use_cli use_msi use_oidc`.split(/\s+/),
)

/** azapi calls no data plane for a converted block, and its version is in `required_providers`. */
const NOT_NEEDED = new Set(['storage_use_azuread', 'version'])

/** azurerm's further names for azapi's clouds. They differ only in Microsoft Graph, which azapi does not call. */
const CLOUD_ALIASES: Readonly<Record<string, string>> = {
  canary: 'public',
  global: 'public',
  dod: 'usgovernment',
  usgovernmentl4: 'usgovernment',
  usgovernmentl5: 'usgovernment',
}

const CLOUD_BY_HOST: Readonly<Record<string, string>> = {
  'management.azure.com': 'public',
  'management.chinacloudapi.cn': 'china',
  'management.usgovcloudapi.net': 'usgovernment',
}

export interface Untranslated {
  readonly message: string
  readonly remedy: string
}

export interface AzapiSettings {
  readonly settings: ReadonlyMap<string, Expression>
  readonly untranslated: readonly Untranslated[]
}

/** What configures azapi as this block configures azurerm. */
export function azapiSettings(block: Body, scope: ModuleScope): AzapiSettings {
  const given = (name: string): Expression => substitute(attributeOf(block, name)?.value ?? NULL, scope.bindings)
  const settings = new Map<string, Expression>()
  const untranslated: Untranslated[] = []
  const set = (name: string, value: Expression): unknown => isLiteral(value, null) || settings.set(name, value)
  for (const {name, value} of block.attributes.filter((one) => !isLiteral(one.value, null))) {
    switch (name) {
      case 'ado_pipeline_service_connection_id':
        set('oidc_azure_service_connection_id', value)
        break
      case 'environment':
      case 'metadata_host':
        set('environment', cloudOf(given('environment'), given('metadata_host'), scope))
        if (name === 'metadata_host' && !isEmpty(value) && !cloudAt(value, scope)) untranslated.push(CUSTOM_CLOUD)
        break
      case 'msi_api_version':
      case 'msi_endpoint':
        untranslated.push(ownIdentityService(name))
        break
      case 'partner_id':
        set(name, bareGuid(given(name), scope))
        break
      case 'resource_provider_registrations':
      case 'resource_providers_to_register':
      case 'skip_provider_registration':
        set('skip_provider_registration', skipsRegistration(given))
        break
      case 'use_aks_workload_identity':
        set(name, value)
        // It turns on all of OIDC in azurerm, and only the token file in azapi.
        if (
          !attributeOf(block, 'use_oidc') &&
          ['oidc_token', 'oidc_request_url'].some((one) => attributeOf(block, one))
        ) {
          set('use_oidc', value)
        }
        break
      default:
        if (SAME.has(name)) set(name, value)
        else if (!NOT_NEEDED.has(name)) untranslated.push(unknownSetting(name))
    }
  }
  return {settings, untranslated}
}

const CUSTOM_CLOUD: Untranslated = {
  message: 'azapi cannot ask a metadata_host for the endpoints of a cloud, so its environment is "custom".',
  remedy:
    'Set ARM_RESOURCE_MANAGER_ENDPOINT, ARM_RESOURCE_MANAGER_AUDIENCE and ARM_ACTIVE_DIRECTORY_AUTHORITY_HOST wherever Terraform runs.',
}

const ownIdentityService = (name: string): Untranslated => ({
  message: `azapi has no ${name}. It finds the managed identity service by itself.`,
  remedy: 'Check that a plan signs in where your pipeline runs. If it does not, use OIDC or a service principal there.',
})

const unknownSetting = (name: string): Untranslated => ({
  message: `azshift does not know azurerm's setting ${name}, so azapi does not have it.`,
  remedy: "If azapi's documentation has an equivalent, add that to the azapi provider.",
})

function cloudAt(host: Expression, scope: ModuleScope): string | undefined {
  const name = constantOf(scope.definitionOf(host))
  return typeof name === 'string' ? CLOUD_BY_HOST[name.toLowerCase().replace(/\/$/, '')] : undefined
}

/** azurerm passes over `environment` where there is a host. "custom" keeps credentials from going to the wrong cloud. */
function cloudOf(environment: Expression, host: Expression, scope: ModuleScope): Expression {
  const known = cloudAt(host, scope)
  if (known) return literal(known)
  const hasNoHost = binary('||', Assumptions.NONE.isNull(host), binary('==', host, literal('')))
  return conditional(hasNoHost, cloudNamed(environment, scope), literal('custom'))
}

function cloudNamed(environment: Expression, scope: ModuleScope): Expression {
  const node = unwrapped(environment)
  if (node.kind === 'conditional') {
    return mapChildren(node, (child) => (child === node.condition ? child : cloudNamed(child, scope)))
  }
  const name = constantOf(scope.definitionOf(node))
  if (name !== undefined) {
    const cloud = CLOUD_ALIASES[String(name).toLowerCase()]
    return cloud ? literal(cloud) : environment
  }
  const input = scope.module.variables.get(nameUnder('var', scope.definitionOf(node)) ?? '')?.block
  const possible = Object.entries(CLOUD_ALIASES).filter(([alias]) => !input || !refuses(input, [], alias))
  if (possible.length === 0) return environment
  const alias: Expression = {kind: 'index', target: fromJson(Object.fromEntries(possible)), key: call('lower', node)}
  return call('try', alias, node)
}

/** azurerm also takes `pid-<guid>` and `pid-<guid>-partnercenter`. */
function bareGuid(id: Expression, scope: ModuleScope): Expression {
  const trimmed = (text: Expression): Expression =>
    foldedCall('trimsuffix', foldedCall('trimprefix', text, literal('pid-')), literal('-partnercenter'))
  const known = constantOf(scope.definitionOf(id))
  return typeof known === 'string' && !known.startsWith('pid-') ? id : Assumptions.NONE.whenSet(id, trimmed)
}

/** azapi registers a resource provider when a request needs it, which serves for any list of azurerm's but none. */
function skipsRegistration(given: (name: string) => Expression): Expression {
  const skips = given('skip_provider_registration')
  const listed = given('resource_providers_to_register')
  const hasNone = binary('==', given('resource_provider_registrations'), literal('none'))
  if (isLiteral(hasNone, false) && isEmpty(listed)) return skips
  const count = foldedCall(
    'length',
    Assumptions.NONE.orElse(listed, () => fromJson([])),
  )
  const isOff = binary(
    '||',
    Assumptions.NONE.orElse(skips, () => FALSE),
    hasNone,
  )
  const result = binary('&&', isOff, binary('==', count, literal(0)))
  return isLiteral(result, false) && isLiteral(skips, null) ? NULL : result
}
