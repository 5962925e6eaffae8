import {inProperties, type Replacements} from '../../replacement.js'

export const replacements: Replacements = {
  private_dns_zone_virtual_network_link: {replacedBy: inProperties('virtualNetwork.id')},
}
