import type {Entries} from '../entry.js'

export const KUBERNETES: Entries = {}
