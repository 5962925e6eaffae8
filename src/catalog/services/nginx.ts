import type {Entries} from '../entry.js'

export const NGINX: Entries = {}
