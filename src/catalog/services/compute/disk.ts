import type {ResourceEntry} from '../../entry.js'
import {ZONE_KEYS} from '../../idioms/placement.js'
import {IN_PROGRESS} from '../../idioms/waits.js'

export const MANAGED_DISK: ResourceEntry = {
  type: 'Microsoft.Compute/disks@2024-03-02',
  retryOn: [IN_PROGRESS],
  role: 'disk',
  body: `{
    sku = { name = storage_account_type }
    ${ZONE_KEYS}
    properties = {
      creationData = {
        createOption          = create_option
        sourceResourceId      = contains(["Copy", "Restore"], create_option) ? source_resource_id : null
        sourceUri             = optional(imported ? coalesce(source_uri, current("properties.creationData.sourceUri")) : null)
        storageAccountId      = imported ? storage_account_id : null
        imageReference        = optional(create_option == "FromImage" ? ref(image_reference_id) : null)
        galleryImageReference = create_option == "FromImage" ? ref(gallery_image_reference_id) : null
        uploadSizeBytes       = create_option == "Upload" ? upload_size_bytes : null
        logicalSectorSize     = logical_sector_size
        performancePlus       = performance_plus_enabled
      }
      diskSizeGB                 = disk_size_gb
      diskIOPSReadWrite          = disk_iops_read_write
      diskMBpsReadWrite          = disk_mbps_read_write
      diskIOPSReadOnly           = disk_iops_read_only
      diskMBpsReadOnly           = disk_mbps_read_only
      tier                       = tier
      maxShares                  = live(max_shares)
      burstingEnabled            = on_demand_bursting_enabled ? true : null
      optimizedForFrequentAttach = optimized_frequent_attach_enabled
      osType                     = os_type
      hyperVGeneration           = hyper_v_generation
      networkAccessPolicy        = network_access_policy
      diskAccessId               = disk_access_id
      publicNetworkAccess        = public_network_access_enabled ? "Enabled" : "Disabled"
      encryption = {
        type                = disk_encryption_set_id == null ? "EncryptionAtRestWithPlatformKey" : lookup.encryption_set.output.type
        diskEncryptionSetId = disk_encryption_set_id
      }
      encryptionSettingsCollection = one([
        for settings in encryption_settings : {
          enabled = true
          encryptionSettings = [{
            diskEncryptionKey = one([
              for key in settings.disk_encryption_key : { secretUrl = key.secret_url, sourceVault = { id = key.source_vault_id } }
            ])
            keyEncryptionKey = one([
              for key in settings.key_encryption_key : { keyUrl = key.key_url, sourceVault = { id = key.source_vault_id } }
            ])
          }]
        }
      ])
      securityProfile = trusted_launch_enabled || security_type != null ? {
        securityType                = trusted_launch_enabled ? "TrustedLaunch" : security_type
        secureVMDiskEncryptionSetId = secure_vm_disk_encryption_set_id
      } : null
    }
  }`,
  watched: [
    'properties.diskAccessId',
    'properties.encryption.diskEncryptionSetId',
    'properties.osType',
    {path: 'properties.encryptionSettingsCollection', keys: ['keyUrl', 'secretUrl']},
  ],
  locals: {imported: 'contains(["Import", "ImportSecure"], create_option)'},
  defaults: {
    network_access_policy: 'AllowAll',
    on_demand_bursting_enabled: false,
    optimized_frequent_attach_enabled: false,
    performance_plus_enabled: false,
    public_network_access_enabled: true,
    trusted_launch_enabled: false,
  },
  lookups: {
    encryption_set: {
      source: 'azapi_resource',
      when: 'disk_encryption_set_id != null',
      arguments: `{
        type                   = "Microsoft.Compute/diskEncryptionSets@2024-03-02"
        resource_id            = disk_encryption_set_id
        response_export_values = { type = "properties.encryptionType" }
      }`,
    },
  },
  attributes: {edge_zone: 'region(edge_zone)'},
}
