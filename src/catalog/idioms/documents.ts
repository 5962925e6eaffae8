// For an argument that is JSON of the user's own.
import type {Mapping} from '../entry.js'

export const documentOf = (argument: string): Mapping => `kept(decoded(coalesce(${argument}, "{}")))`

/** As azurerm reads it back. */
export const compacted = (argument: string): Mapping => `${argument} == null ? "" : jsonencode(decoded(${argument}))`
