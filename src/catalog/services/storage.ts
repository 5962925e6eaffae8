import type {Entries} from '../entry.js'

export const STORAGE: Entries = {}
