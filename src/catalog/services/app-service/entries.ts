import type {Entries} from '../../entry.js'
import {liveValues, vaultOf} from '../../idioms/lookups.js'
import {writesWithin} from '../../idioms/waits.js'
import {LINUX_FUNCTION_APP, WINDOWS_FUNCTION_APP} from './function-app.js'
import {app, SITE_BUSY, WEB_VERSION} from './site.js'
import {LINUX_WEB_APP, WINDOWS_WEB_APP} from './web-app.js'

const binding = (siteName: string) => ({
  role: 'hostname_binding',
  name: 'hostname',
  body: `{ properties = { siteName = ${siteName}, sslState = ssl_state, thumbprint = thumbprint } }`,
  attributes: {virtual_ip: 'try(self.output.properties.virtualIP, "")'},
  retryOn: SITE_BUSY,
})

export const entries: Entries = {
  app_service_certificate: {
    type: `Microsoft.Web/certificates@${WEB_VERSION}`,
    role: 'certificate',
    body: `{
      properties = {
        serverFarmId       = app_service_plan_id
        keyVaultId         = key_vault_secret_id == null ? null : coalesce(key_vault_id, lookup.key_vault.output.id)
        keyVaultSecretName = key_vault_secret_id == null ? null : split("/", key_vault_secret_id)[4]
      }
    }`,
    secretBody: '{ properties = { pfxBlob = pfx_blob, password = password } }',
    lookups: {
      key_vault: {...vaultOf('key_vault_secret_id'), when: 'key_vault_secret_id != null && key_vault_id == null'},
    },
    attributes: {
      friendly_name: 'self.output.properties.friendlyName',
      issuer: 'self.output.properties.issuer',
      subject_name: 'self.output.properties.subjectName',
      thumbprint: 'self.output.properties.thumbprint',
    },
  },

  app_service_custom_hostname_binding: {
    ...binding('app_service_name'),
    type: `Microsoft.Web/sites/hostNameBindings@${WEB_VERSION}`,
    parent: 'named("Microsoft.Web/sites", app_service_name, group(resource_group_name))',
  },

  app_service_slot_custom_hostname_binding: {
    ...binding('split("/", app_service_slot_id)[8]'),
    type: `Microsoft.Web/sites/slots/hostNameBindings@${WEB_VERSION}`,
    parent: 'app_service_slot_id',
  },

  linux_function_app: app(LINUX_FUNCTION_APP),
  linux_web_app: app(LINUX_WEB_APP),

  service_plan: {
    type: 'Microsoft.Web/serverFarms@2024-11-01',
    timeouts: writesWithin(60),
    body: `{
      sku = { name = sku_name, capacity = worker_count }
      properties = {
        reserved                  = os_type == "Linux"
        hyperV                    = os_type == "WindowsContainer"
        perSiteScaling            = per_site_scaling_enabled
        elasticScaleEnabled       = premium_plan_auto_scale_enabled
        maximumElasticWorkerCount = maximum_elastic_worker_count
        zoneRedundant             = zone_balancing_enabled
        hostingEnvironmentProfile = ref(app_service_environment_id)
      }
    }`,
    defaults: {per_site_scaling_enabled: false, premium_plan_auto_scale_enabled: false, zone_balancing_enabled: false},
    lookups: {live: liveValues(['kind', 'sku.capacity', 'properties.maximumElasticWorkerCount'])},
    attributes: {
      kind: 'lookup.live.output.kind',
      maximum_elastic_worker_count:
        'coalesce(maximum_elastic_worker_count, try(lookup.live.output.properties.maximumElasticWorkerCount, null), 0)',
      reserved: 'os_type == "Linux"',
      worker_count: 'coalesce(worker_count, try(lookup.live.output.sku.capacity, null), 0)',
    },
  },

  windows_function_app: app(WINDOWS_FUNCTION_APP),
  windows_web_app: app(WINDOWS_WEB_APP),
}
