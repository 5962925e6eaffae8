export {entries} from './entries.js'
