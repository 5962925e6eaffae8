export {entries, equivalences, replacements} from './entries.js'
export {revisions as azurerm3} from './azurerm-3.js'
export {revisions as azurerm5} from './azurerm-5.js'
