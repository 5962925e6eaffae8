import {armKey, splitVersionedType} from '../model/arm-id.js'
import type {NamelessType} from './nameless.js'
import {SERVICES} from './services/index.js'

const NAMELESS = SERVICES.flatMap(({nameless = []}) => nameless)

const keyOf = (type: string): string => armKey(splitVersionedType(type).type)

/** Takes an ARM type, with or without its version, or an azurerm type. */
export function namelessType(type: string): NamelessType | undefined {
  return NAMELESS.find((each) => keyOf(each.type) === keyOf(type) || each.azurermType === type)
}

const FRIENDLY_NAMES = new Map(SERVICES.flatMap(({friendlyNames = {}}) => Object.entries(friendlyNames)))

export const friendlyNameArgument = (azurermType: string): string | undefined => FRIENDLY_NAMES.get(azurermType)
