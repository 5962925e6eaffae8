import type {ArgumentRules} from '../entry.js'
import {words} from './words.js'

/** The defaults of lists that azurerm sends empty. Azure returns them so, and a null would differ. */
export const emptyLists = (paths: string): NonNullable<ArgumentRules['defaults']> =>
  Object.fromEntries(words(paths).map((path) => [path, []]))
