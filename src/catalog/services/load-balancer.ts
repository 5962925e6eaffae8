import type {Entries} from '../entry.js'

export const LOAD_BALANCER: Entries = {}
