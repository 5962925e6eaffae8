export {entries} from './entries.js'
export {equivalences} from './equivalences.js'
export {ids} from './ids.js'
export {replacements} from './replacements.js'
