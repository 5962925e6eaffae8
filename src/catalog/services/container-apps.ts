import type {Entries} from '../entry.js'

export const CONTAINER_APPS: Entries = {}
