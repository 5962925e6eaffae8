import type {Revision, Revisions} from '../../revision.js'

const IN_ZONE: Revision = {parent: 'private_dns_zone_id'}
const RECORD_TYPES = ['a', 'aaaa', 'cname', 'mx', 'ptr', 'srv', 'txt']

export const revisions: Revisions = {
  ...Object.fromEntries(RECORD_TYPES.map((type) => [`private_dns_${type}_record`, IN_ZONE])),
  private_dns_zone_virtual_network_link: IN_ZONE,
}
