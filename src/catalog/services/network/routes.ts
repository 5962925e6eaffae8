import type {Entries, Mapping} from '../../entry.js'
import {readBack, usedBy} from '../../idioms/lookups.js'
import {BUSY, inGroup, inlineOrLive, networkType} from './idioms.js'

const routeProperties = (of: string): Mapping => `{
  addressPrefix    = ${of}address_prefix
  nextHopType      = ${of}next_hop_type
  nextHopIpAddress = ${of}next_hop_in_ip_address
}`

const INLINE_ROUTES: Mapping = `[
  for entry in route : {
    name       = entry.name
    properties = ${routeProperties('entry.')}
  }
]`

export const ROUTES: Entries = {
  route_table: {
    type: networkType('routeTables'),
    body: `{
      properties = {
        disableBgpRoutePropagation = !bgp_route_propagation_enabled
        routes                     = ${inlineOrLive('route', 'routes', INLINE_ROUTES, ['provisioningState', 'hasBgpOverride'])}
      }
    }`,
    defaults: {bgp_route_propagation_enabled: true},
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
