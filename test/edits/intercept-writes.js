import fs from 'node:fs'
import {syncBuiltinESMExports} from 'node:module'

const WRITES = ['openSync', 'writeFileSync', 'fsyncSync', 'renameSync', 'unlinkSync', 'mkdirSync', 'rmdirSync']

/**
 * Calls `fault` at the file system's `nth` write, from outside the product: before the call, or when a file's content
 * is half written. Returns the function that ends the interception and says whether that write came.
 */
export function interceptWrites(nth, fault) {
  const originals = Object.fromEntries(WRITES.map((name) => [name, fs[name]]))
  let count = 0
  for (const name of WRITES) {
    fs[name] = (...args) => {
      const reads = name === 'openSync' && (args[1] ?? 'r') === 'r'
      if (reads || ++count !== nth) return originals[name](...args)
      if (name !== 'writeFileSync') return (fault(name), originals[name](...args))
      const content = Buffer.from(args[1])
      originals[name](args[0], content.subarray(0, content.length >> 1))
      fault(name)
      return originals[name](args[0], content.subarray(content.length >> 1))
    }
  }
  syncBuiltinESMExports()
  return () => {
    Object.assign(fs, originals)
    syncBuiltinESMExports()
    return count >= nth
  }
}
