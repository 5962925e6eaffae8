export {entries} from './entries.js'
export {ids} from './ids.js'
