import type {Entries} from '../entry.js'

export const SERVICE_BUS: Entries = {}
