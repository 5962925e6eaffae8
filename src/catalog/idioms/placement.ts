import type {Mapping} from '../entry.js'

export const EDGE_ZONE: Mapping = 'edge_zone == null ? null : { name = region(edge_zone), type = "EdgeZone" }'

/** The top-level keys of a body, for a type that has `zone` and `edge_zone`. */
export const ZONE_KEYS = `
  zones            = zone == null ? null : [zone]
  extendedLocation = ${EDGE_ZONE}
`
