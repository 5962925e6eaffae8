import type {Entries} from '../entry.js'

export const IDENTITY: Entries = {}
