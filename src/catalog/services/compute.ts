import type {Entries} from '../entry.js'

export const COMPUTE: Entries = {}
