import {readFileSync} from 'node:fs'

import {decodeText} from './decode-text.js'

/** A file's text, or undefined when it is not there to be read. */
export function textIfAny(path: string): string | undefined {
  try {
    return decodeText(readFileSync(path))
  } catch {
    return undefined
  }
}
