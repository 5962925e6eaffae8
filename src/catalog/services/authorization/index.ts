export {azure} from './azure.js'
export {entries} from './entries.js'
export {ids} from './ids.js'
export {nameless} from './nameless.js'
