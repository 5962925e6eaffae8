import type {Mapping} from '../../entry.js'

/** Whether Azure has the switch at this path under `properties` turned on. */
export const isOn = (path: string, key = 'enabled'): Mapping => `current("properties.${path} | ${key}") == true`

/**
 * AKS keeps an add-on or a profile that a write leaves out, and returns none that was never on. So one that the code has
 * off is sent only while Azure has it on.
 */
export const switched = (flag: Mapping, path: string, keys = ''): Mapping =>
  `optional(${flag} || ${isOn(path)} ? { enabled = ${flag}\n${keys} } : null)`

/** The same for a block. `keys` read it as `addon`. */
export function switchedBlock(block: string, path: string, keys: string): Mapping {
  const on = `one([for addon in ${block} : { enabled = true\n${keys} }])`
  return `optional(present(${block}) || ${isOn(path)} ? merge(${whileAbsent(block, '{ enabled = false }')}, ${on}) : null)`
}

/** For `merge`, which then puts the block's own keys over these. */
export const whileAbsent = (block: string, off: Mapping): Mapping => `possible(!present(${block})) ? ${off} : null`
