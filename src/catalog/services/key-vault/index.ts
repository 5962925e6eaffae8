export {azure} from './azure.js'
export {entries} from './entries.js'
export {equivalences} from './equivalences.js'
export {ids} from './ids.js'
