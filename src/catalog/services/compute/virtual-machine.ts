import type {Child, Mapping, ResourceEntry} from '../../entry.js'
import {initially} from '../../idioms/initially.js'
import {readBack} from '../../idioms/lookups.js'
import {ZONE_KEYS} from '../../idioms/placement.js'
import {orOff} from '../../idioms/unset.js'
import {IN_PROGRESS, writesWithin} from '../../idioms/waits.js'
import {ADDRESS_ATTRIBUTES, ADDRESS_LOOKUPS} from './addresses.js'

// A machine gives these ids back with one part in capitals, and azapi compares them letter by letter.
const withCapitals = (id: string, segment: number) =>
  `join("/", [for at, part in split("/", ${id}) : at == ${segment} ? upper(part) : part])`
const AS_AZURE_SPELLS_SET = withCapitals('availability_set_id', 8)
const AS_AZURE_SPELLS_GROUP = withCapitals('proximity_placement_group_id', 4)

// A machine's PUT keeps what it leaves out or sends as null, so the empty form of a value goes for as long as Azure has
// one. After that the key is left out: azapi would plan a second write from the empty form to null.
const whileEitherHas = (isSet: Mapping, path: string, value: Mapping): Mapping =>
  `optional(${isSet} || current("properties.${path}") != null ? ${value} : null)`

const link = (key: string, argument: string, id = argument): Mapping =>
  whileEitherHas(`${argument} != null`, key, `{ id = kept(${id}) }`)

const RESERVATION = whileEitherHas(
  'capacity_reservation_group_id != null',
  'capacityReservation.capacityReservationGroup',
  '{ capacityReservationGroup = { id = kept(capacity_reservation_group_id) } }',
)

const orBlank = (argument: string, path: string): Mapping =>
  `optional(${argument} != null ? ${argument} : current("${path} && ''"))`

const OS_DISK_SECURITY = `os_disk.security_encryption_type == null ? null : {
  securityEncryptionType = os_disk.security_encryption_type
  diskEncryptionSet      = ref(os_disk.secure_vm_disk_encryption_set_id)
}`

// azurerm names an attached disk after its id. Azure reads the disk's SKU from the disk itself.
// With no attachment in the code, the disks that others attach must outlive a write.
const DATA_DISKS = `!written(virtual_machine_data_disk_attachment) ? unmanaged([]) : [
  for disk in virtual_machine_data_disk_attachment : {
    name                    = basename(disk.managed_disk_id)
    lun                     = disk.lun
    caching                 = disk.caching
    createOption            = disk.create_option
    writeAcceleratorEnabled = disk.write_accelerator_enabled
    managedDisk             = { id = disk.managed_disk_id }
  }
]`

const IMAGE = `{
  publisher               = source_image_reference.publisher
  offer                   = source_image_reference.offer
  sku                     = source_image_reference.sku
  version                 = source_image_reference.version
  id                      = source_image_id == null ? null : startswith(lower(source_image_id), "/subscriptions/") ? source_image_id : null
  communityGalleryImageId = source_image_id == null ? null : startswith(lower(source_image_id), "/communitygalleries/") ? source_image_id : null
  sharedGalleryImageId    = source_image_id == null ? null : startswith(lower(source_image_id), "/sharedgalleries/") ? source_image_id : null
}`

// A subscription that has not signed up for encryption at the host refuses the key, so false is sent only to undo true.
const AT_HOST = 'current("properties.securityProfile.encryptionAtHost")'

const SECURITY_PROFILE = `encryption_at_host_enabled || secured || ${AT_HOST} != null ? {
  encryptionAtHost = optional(encryption_at_host_enabled || ${AT_HOST} == true ? encryption_at_host_enabled : null)
  securityType     = os_disk.security_encryption_type != null ? "ConfidentialVM" : secured ? "TrustedLaunch" : null
  uefiSettings     = secured ? {
    secureBootEnabled = optional(secure_boot_enabled || os_disk.security_encryption_type != null ? secure_boot_enabled : null)
    vTpmEnabled       = optional(vtpm_enabled ? true : null)
  } : null
} : null`

const EVENTS = 'properties.scheduledEventsProfile'

const SCHEDULED_EVENTS = `present(os_image_notification) || present(termination_notification) || current("${EVENTS}") != null ? {
  osImageNotificationProfile = ${orOff(
    'one([for notice in os_image_notification : { enable = true, notBeforeTimeout = notice.timeout }])',
    `${EVENTS}.osImageNotificationProfile`,
    '{enable: `false`}',
  )}
  terminateNotificationProfile = live(one([
    for notice in termination_notification : { enable = notice.enabled, notBeforeTimeout = notice.timeout }
  ]))
} : null`

const CAPABILITIES = orOff(
  'one([for has in additional_capabilities : { hibernationEnabled = has.hibernation_enabled, ultraSSDEnabled = has.ultra_ssd_enabled }])',
  'properties.additionalCapabilities',
  '{hibernationEnabled: `false`, ultraSSDEnabled: `false`}',
)

const GALLERY_APPLICATIONS = `[
  for application in gallery_application : {
    packageReferenceId              = application.version_id
    configurationReference          = application.configuration_blob_uri
    order                           = application.order
    tags                            = application.tag
    enableAutomaticUpgrade          = application.automatic_upgrade_enabled
    treatFailureAsDeploymentFailure = application.treat_failure_as_deployment_failure_enabled
  }
]`

const APPLICATIONS = whileEitherHas(
  'present(gallery_application)',
  'applicationProfile.galleryApplications[0]',
  `{ galleryApplications = kept(${GALLERY_APPLICATIONS}) }`,
)

const platformPatchingPath = (os: string) =>
  `properties.osProfile.${os}Configuration.patchSettings.automaticByPlatformSettings`

/** As azurerm does, it turns these settings off only in the patch mode that takes them. */
export function platformPatching(os: 'linux' | 'windows'): Mapping {
  const path = platformPatchingPath(os)
  const isToUndo = `(patch_mode == null || patch_mode == "AutomaticByPlatform") && current("${path}") != null`
  return `optional(bypass_platform_safety_checks_on_user_schedule_enabled || reboot_setting != null || ${isToUndo} ? {
    bypassPlatformSafetyChecksOnUserSchedule = bypass_platform_safety_checks_on_user_schedule_enabled
    rebootSetting                            = ${orBlank('reboot_setting', `${path}.rebootSetting`)}
  } : null)`
}

/** `osProfile` holds the keys that only this operating system has. */
export function machineBody(os: 'Linux' | 'Windows', osProfile: string): Mapping {
  return `{
    ${ZONE_KEYS}
    plan = one([for offer in plan : { name = offer.name, product = offer.product, publisher = offer.publisher }])
    properties = {
      hardwareProfile = { vmSize = size }
      osProfile = os_managed_disk_id != null ? null : {
        computerName             = ${initially('name', 'properties.osProfile.computerName', 'computer_name')}
        adminUsername            = admin_username
        allowExtensionOperations = ${initially('true', 'properties.osProfile.allowExtensionOperations', 'allow_extension_operations')}
        ${osProfile}
      }
      storageProfile = {
        imageReference = os_managed_disk_id != null ? null : ${IMAGE}
        osDisk = {
          name                    = os_disk.name
          osType                  = "${os}"
          createOption            = os_managed_disk_id != null ? "Attach" : "FromImage"
          caching                 = os_disk.caching
          diskSizeGB              = unmanaged(os_disk.disk_size_gb)
          writeAcceleratorEnabled = os_disk.write_accelerator_enabled
          diffDiskSettings        = one([for settings in os_disk.diff_disk_settings : { option = settings.option, placement = settings.placement }])
          managedDisk = {
            id                 = os_managed_disk_id
            storageAccountType = os_disk.storage_account_type
            diskEncryptionSet  = ref(os_disk.disk_encryption_set_id)
            securityProfile    = ${OS_DISK_SECURITY}
          }
        }
        dataDisks          = ${DATA_DISKS}
        diskControllerType = disk_controller_type
      }
      networkProfile = {
        networkInterfaces = [for index, nic in network_interface_ids : { id = nic, properties = { primary = index == 0 } }]
      }
      securityProfile = ${SECURITY_PROFILE}
      diagnosticsProfile = {
        bootDiagnostics = {
          enabled    = present(boot_diagnostics)
          storageUri = present(boot_diagnostics) ? boot_diagnostics.storage_account_uri : ""
        }
      }
      additionalCapabilities = ${CAPABILITIES}
      applicationProfile      = ${APPLICATIONS}
      scheduledEventsProfile  = ${SCHEDULED_EVENTS}
      priority                = priority
      evictionPolicy          = eviction_policy
      billingProfile          = ${orOff('max_bid_price > 0 ? { maxPrice = max_bid_price } : null', 'properties.billingProfile', '{maxPrice: `-1`}')}
      availabilitySet         = ref(availability_set_id == null ? null : ${AS_AZURE_SPELLS_SET})
      proximityPlacementGroup = ${link('proximityPlacementGroup', 'proximity_placement_group_id', `proximity_placement_group_id == null ? null : ${AS_AZURE_SPELLS_GROUP}`)}
      virtualMachineScaleSet  = ${link('virtualMachineScaleSet', 'virtual_machine_scale_set_id')}
      platformFaultDomain     = platform_fault_domain == -1 ? null : platform_fault_domain
      host                    = ${link('host', 'dedicated_host_id')}
      hostGroup               = ${link('hostGroup', 'dedicated_host_group_id')}
      capacityReservation     = ${RESERVATION}
      extensionsTimeBudget    = extensions_time_budget
      licenseType             = ${orOff('license_type', 'properties.licenseType', "'None'")}
      userData                = ${orBlank('user_data', 'properties.userData')}
    }
  }`
}

/** A machine that boots from an existing disk has no OS profile, so this reads as null. */
export const ifProvisioned = (value: Mapping): Mapping => `os_managed_disk_id != null ? null : ${value}`

// Azure takes the size of an OS disk from the machine only when it makes them. A later one must go to the disk.
const OS_DISK_SIZE: Child = {
  role: 'os_disk_size',
  type: 'Microsoft.Compute/disks@2024-03-02',
  builtIn: true,
  each: 'os_disk.disk_size_gb != null && !present(os_disk.diff_disk_settings) ? [true] : []',
  name: 'basename(lookup.disk.output.id)',
  parent: 'join("/", slice(split("/", lookup.disk.output.id), 0, 5))',
  body: '{ properties = { diskSizeGB = os_disk.disk_size_gb } }',
}

export const MACHINE = {
  type: 'Microsoft.Compute/virtualMachines@2024-11-01',
  timeouts: writesWithin(45),
  retryOn: ['OperationPreempted', IN_PROGRESS],
  children: [OS_DISK_SIZE],
  watched: [
    'properties.capacityReservation.capacityReservationGroup.id',
    'properties.diagnosticsProfile.bootDiagnostics.storageUri',
    'properties.host.id',
    'properties.hostGroup.id',
    ...['linux', 'windows'].map((os) => `${platformPatchingPath(os)}.rebootSetting`),
    'properties.proximityPlacementGroup.id',
    {path: 'properties.userData', expand: 'userData'},
    {path: 'properties.applicationProfile', keys: ['configurationReference', 'packageReferenceId', 'tags']},
  ],
  locals: {secured: 'secure_boot_enabled || vtpm_enabled'},
  defaults: {
    'additional_capabilities.hibernation_enabled': false,
    'additional_capabilities.ultra_ssd_enabled': false,
    'boot_diagnostics.storage_account_uri': '',
    bypass_platform_safety_checks_on_user_schedule_enabled: false,
    encryption_at_host_enabled: false,
    extensions_time_budget: 'PT1H30M',
    'gallery_application.automatic_upgrade_enabled': false,
    'gallery_application.configuration_blob_uri': '',
    'gallery_application.order': 0,
    'gallery_application.tag': '',
    'gallery_application.treat_failure_as_deployment_failure_enabled': false,
    max_bid_price: -1,
    'os_disk.diff_disk_settings.placement': 'CacheDisk',
    'os_disk.write_accelerator_enabled': false,
    'os_image_notification.timeout': 'PT15M',
    platform_fault_domain: -1,
    priority: 'Regular',
    secure_boot_enabled: false,
    'termination_notification.timeout': 'PT5M',
    vtpm_enabled: false,
  },
  ignored: {vm_agent_platform_updates_enabled: 'Azure sets it, and azurerm only reads it.'},
  warnsWhen: {
    true: 'azapi does not stop the machine. Deallocate it before a change that needs that, such as a new interface, or Azure refuses the write.',
  },
  unreadable: ['additional_capabilities', 'os_disk.disk_encryption_set_id'],
  lookups: {...ADDRESS_LOOKUPS, disk: readBack({id: 'properties.storageProfile.osDisk.managedDisk.id'})},
  attributes: {
    ...ADDRESS_ATTRIBUTES,
    provision_vm_agent: ifProvisioned('coalesce(provision_vm_agent, true)'),
    allow_extension_operations: 'os_managed_disk_id != null ? null : coalesce(allow_extension_operations, true)',
    availability_set_id: `availability_set_id == null ? null : ${AS_AZURE_SPELLS_SET}`,
    proximity_placement_group_id: `proximity_placement_group_id == null ? null : ${AS_AZURE_SPELLS_GROUP}`,
    computer_name: 'os_managed_disk_id != null ? null : coalesce(computer_name, name)',
    edge_zone: 'region(edge_zone)',
    virtual_machine_id: 'self.output.properties.vmId',
  },
} satisfies ResourceEntry
