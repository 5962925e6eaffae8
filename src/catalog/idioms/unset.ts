import type {Child, Mapping} from '../entry.js'

/**
 * The value, or while that is null the object that turns the setting off. Azure returns nothing for a setting that was
 * never on, so the object is sent only where Azure has one. `off` is JMESPath, and `path` is the key's own.
 */
export const orOff = (value: Mapping, path: string, off: string): Mapping =>
  `live(${value}, current("${path} && ${off}"))`

/** A built-in child, and a second one that turns it off while its block is absent: destroying the first changes nothing. */
export function withOff(child: Child, off: Mapping): Child[] {
  const {role, type, name, each} = child
  const whileAbsent = `possible(present(${each})) && !present(${each}) ? [true] : []`
  return [child, {role: `${role}_off`, type, name, builtIn: true, each: whileAbsent, body: `{ properties = ${off} }`}]
}
