import type {Entries} from '../entry.js'

export const APP_SERVICE: Entries = {}
