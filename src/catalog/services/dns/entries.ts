import type {Entries} from '../../entry.js'
import {PRIVATE_DNS} from './private-zones.js'
import {PUBLIC_DNS} from './public-zones.js'

export const entries: Entries = {...PRIVATE_DNS, ...PUBLIC_DNS}
