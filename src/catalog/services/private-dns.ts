import type {Entries} from '../entry.js'

export const PRIVATE_DNS: Entries = {}
