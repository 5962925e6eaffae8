import type {Entries} from '../../entry.js'

export const APPLICATION_INSIGHTS: Entries = {
  application_insights: {
    type: 'Microsoft.Insights/components@2020-02-02',
    timeouts: {create: 60},
    body: `{
      kind = application_type
      properties = {
        Application_Type                = application_type
        WorkspaceResourceId             = workspace_id
        RetentionInDays                 = retention_in_days
        SamplingPercentage              = sampling_percentage
        DisableIpMasking                = shows_addresses
        DisableLocalAuth                = keys_refused
        ForceCustomerStorageForProfiler = force_customer_storage_for_profiler
        publicNetworkAccessForIngestion = internet_ingestion_enabled ? "Enabled" : "Disabled"
        publicNetworkAccessForQuery     = internet_query_enabled ? "Enabled" : "Disabled"
      }
    }`,
    children: [
      {
        // azurerm sets the cap through `currentbillingfeatures`, which is no resource. This one holds the same setting.
        role: 'daily_cap',
        type: 'Microsoft.Insights/components/pricingPlans@2017-10-01',
        builtIn: true,
        each: '[true]',
        name: '"current"',
        body: `{
          properties = {
            cap                            = daily_data_cap_in_gb
            stopSendNotificationWhenHitCap = caps_silently
          }
        }`,
      },
    ],
    locals: {
      caps_silently: 'coalesce(daily_data_cap_notifications_disabled, !daily_data_cap_notifications_enabled)',
      keys_refused: 'coalesce(local_authentication_disabled, !local_authentication_enabled)',
      shows_addresses: 'coalesce(disable_ip_masking, !ip_masking_enabled)',
    },
    defaults: {
      daily_data_cap_notifications_enabled: true,
      ip_masking_enabled: true,
      local_authentication_enabled: true,
      daily_data_cap_in_gb: 100,
      force_customer_storage_for_profiler: false,
      internet_ingestion_enabled: true,
      internet_query_enabled: true,
      retention_in_days: 90,
      sampling_percentage: 100,
    },
    attributes: {
      daily_data_cap_notifications_disabled: 'caps_silently',
      daily_data_cap_notifications_enabled: '!caps_silently',
      disable_ip_masking: 'shows_addresses',
      ip_masking_enabled: '!shows_addresses',
      local_authentication_disabled: 'keys_refused',
      local_authentication_enabled: '!keys_refused',
      app_id: 'self.output.properties.AppId',
      connection_string: 'sensitive(self.output.properties.ConnectionString)',
      instrumentation_key: 'sensitive(self.output.properties.InstrumentationKey)',
    },
  },
}
