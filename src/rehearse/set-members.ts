import type {SetMembers} from '../emulator/compare/difference.js'
import {leavesOf} from '../emulator/document.js'
import {isJsonList, isJsonObject, type Json} from '../model/json/json.js'

interface Nested<Field> {
  readonly fields?: ReadonlyMap<string, Field> | undefined
}

/** The values that azurerm holds in sets, by which a list in a cloud is known to have no order. */
export function setMembersIn<Field extends Nested<Field>>(
  instances: readonly (Nested<Field> & {readonly attributes: Json})[],
  isSet: (field: Field) => boolean,
): SetMembers {
  const membersIn = (value: Json | undefined, fields: Nested<Field>['fields']): Json[] => {
    if (isJsonList(value)) return value.flatMap((item) => membersIn(item, fields))
    if (!isJsonObject(value)) return []
    return [...(fields ?? [])].flatMap(([name, field]) =>
      isSet(field) ? leavesOf(value[name]).map(([, leaf]) => leaf) : membersIn(value[name], field.fields),
    )
  }
  const members = instances.flatMap(({attributes, fields}) => membersIn(attributes, fields))
  // A flag, a 0 or a 1 is in too many other lists to tell anything.
  return new Set(members.filter((member) => typeof member === 'string' || (typeof member === 'number' && member > 1)))
}
