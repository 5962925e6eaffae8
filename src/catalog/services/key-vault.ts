import type {Entries} from '../entry.js'

export const KEY_VAULT: Entries = {}
