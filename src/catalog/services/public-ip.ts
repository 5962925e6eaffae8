import type {Entries} from '../entry.js'

export const PUBLIC_IP: Entries = {}
