export {entries} from './entries.js'
export {replacements} from './replacements.js'
