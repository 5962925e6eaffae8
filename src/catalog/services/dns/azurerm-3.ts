import type {Revisions} from '../../revision.js'

export const revisions: Revisions = {
  dns_zone: {children: {soa_record: {body: {'properties.SOARecord.host': 'item.host_name'}}}},
}
