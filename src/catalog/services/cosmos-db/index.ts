export {entries} from './entries.js'
export {equivalences} from './equivalences.js'
export {replacements} from './replacements.js'
