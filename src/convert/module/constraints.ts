import type {Declaration} from '../../config/module-tree.js'
import {isReadOnly} from '../../hcl/syntax.js'
import {isOverrideFile} from '../../model/files/file-names.js'
import {compareVersions, numbersOf} from '../../model/version-constraint.js'

/** What converted code asks for at least. Moves can fail on earlier versions. */
export const OLDEST_AZAPI = '2.12'

export const isEditable = ({file}: Pick<Declaration, 'file'>): boolean =>
  !isReadOnly(file) && !isOverrideFile(file.path)

/** A constraint that asks for at least `floor`, with as much of the old one as still can hold. */
export interface Raised {
  readonly text: string
  /** The old constraint allowed no version from the floor on. */
  readonly conflicted: boolean
}

export function raised(constraint: string | undefined, floor: string, whenOpen: '>=' | '~>'): Raised {
  const least = numbersOf(floor)
  let conflicted = false
  let isBounded = false
  let isChanged = false
  const terms = (constraint?.split(',') ?? []).flatMap((term) => {
    const [, operator = '=', bound = ''] = /^\s*(~>|>=|<=|!=|=|>|<)?\s*v?(\S*)/.exec(term) ?? []
    const version = numbersOf(bound)
    const isLower = operator !== '!=' && !operator.startsWith('<')
    // A version below the floor need not be ruled out by name.
    if (operator === '!=' && compareVersions(version, least) < 0) return []
    if (compareVersions(version, least) >= (operator === '<' ? 1 : 0)) {
      isBounded ||= isLower
      return [term.trim()]
    }
    isChanged = true
    const spansFloor = operator.startsWith('>') || (operator === '~>' && version.length <= 2 && version[0] === least[0])
    conflicted ||= !spansFloor
    isBounded ||= spansFloor
    return spansFloor ? [`${operator === '~>' ? '~>' : '>='} ${floor}`] : []
  })
  if (constraint !== undefined && isBounded && !isChanged) return {text: constraint, conflicted}
  return {text: (isBounded ? terms : [`${whenOpen} ${floor}`, ...terms]).join(', '), conflicted}
}
