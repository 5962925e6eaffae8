import type {Entries} from '../../entry.js'
import {readBack} from '../../idioms/lookups.js'
import {networkType} from './idioms.js'

export const BASTION: Entries = {
  bastion_host: {
    type: networkType('bastionHosts'),
    body: `{
      sku   = { name = sku }
      zones = zones
      properties = {
        scaleUnits               = scale_units
        disableCopyPaste         = !copy_paste_enabled
        enableFileCopy           = file_copy_enabled
        enableIpConnect          = ip_connect_enabled
        enableKerberos           = kerberos_enabled
        enablePrivateOnlyBastion = private_only
        enableSessionRecording   = session_recording_enabled
        enableShareableLink      = shareable_link_enabled
        enableTunneling          = tunneling_enabled
        virtualNetwork           = ref(virtual_network_id)
        ipConfigurations = [
          for config in ip_configuration : {
            name = config.name
            properties = {
              subnet          = { id = config.subnet_id }
              publicIPAddress = ref(config.public_ip_address_id)
            }
          }
        ]
      }
    }`,
    locals: {private_only: 'sku == "Premium" && ip_configuration.public_ip_address_id == null'},
    defaults: {
      copy_paste_enabled: true,
      file_copy_enabled: false,
      ip_connect_enabled: false,
      kerberos_enabled: false,
      scale_units: 2,
      session_recording_enabled: false,
      shareable_link_enabled: false,
      sku: 'Basic',
      tunneling_enabled: false,
      zones: [],
    },
    lookups: {live: readBack({dns_name: "properties.dnsName || ''"})},
    attributes: {dns_name: 'lookup.live.output.dns_name', private_only_enabled: 'private_only'},
  },
}
