import type {Revisions} from '../../revision.js'
import {encryption} from './entries.js'

export const revisions: Revisions = {
  data_factory: {body: {'properties.encryption': encryption('/')}},
}
