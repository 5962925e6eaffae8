import type {Mapping} from '../entry.js'

/** A switch, in the words that most services take. */
export const enabled = (flag: Mapping): Mapping => `${flag} ? "Enabled" : "Disabled"`
