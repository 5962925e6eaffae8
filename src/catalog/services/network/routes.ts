import type {Entries, Mapping} from '../../entry.js'
import {readBack, usedBy} from '../../idioms/lookups.js'
import {BUSY, inGroup, inlineOrUnmanaged, networkType, whenEmpty} from './idioms.js'

const routeProperties = (of: string): Mapping => `{
  addressPrefix    = ${of}address_prefix
  nextHopType      = ${of}next_hop_type
  nextHopIpAddress = ${of}next_hop_in_ip_address
}`

export const ROUTES: Entries = {
  route_table: {
    type: networkType('routeTables'),
    body: `{
      properties = {
        disableBgpRoutePropagation = !bgp_route_propagation_enabled
        routes                     = ${inlineOrUnmanaged('route', 'entry', routeProperties('entry.'))}
      }
    }`,
    defaults: {bgp_route_propagation_enabled: true},
    warnsWhen: whenEmpty('route', 'routes'),
    lookups: {live: readBack({subnets: usedBy('subnets')})},
    attributes: {subnets: 'toset(lookup.live.output.subnets)'},
    retryOn: BUSY,
  },

  route: {
    type: networkType('routeTables/routes'),
    parent: inGroup('routeTables', 'route_table_name'),
    body: `{ properties = ${routeProperties('')} }`,
    retryOn: BUSY,
  },
}
