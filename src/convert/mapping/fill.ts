import {parseMapping} from '../../catalog/mapping.js'
import type {Expression} from '../../hcl/syntax.js'
import {bindingsOf, substitute} from '../term/substitute.js'

/** A mapping with these values in the place of its names. Unlike a `Specializer`, it folds nothing. */
export function filledMapping(mapping: string, names: Readonly<Record<string, Expression>> = {}): Expression {
  return substitute(parseMapping(mapping), bindingsOf(names))
}
