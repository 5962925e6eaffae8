import {ifKnown} from './added-arguments.js'
import {enabled} from './enabled.js'

/** For a type that got this switch in the course of a major. */
export const PUBLIC_ACCESS = ifKnown('public_network_access_enabled', enabled('public_network_access_enabled'))
