import type {Entries} from '../entry.js'

export const COGNITIVE_SERVICES: Entries = {}
