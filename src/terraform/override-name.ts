import {readdirSync} from 'node:fs'

import {isOverrideFile} from '../model/files/file-names.js'

/** The name of an override file that is merged after any that `dir` has. They are merged in the order of their names. */
export function lastOverrideName(dir: string, purpose: string): string {
  return `${readdirSync(dir).filter(isOverrideFile).sort().at(-1) ?? ''}azshift_${purpose}_override.tf`
}
