export {azure} from './azure.js'
export {revisions as azurerm3} from './azurerm-3.js'
export {entries} from './entries.js'
export {ids} from './ids.js'
