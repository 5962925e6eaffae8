import {createRequire} from 'node:module'
import {join} from 'node:path'

/** A file of azshift's own package. The build joins modules together, so none can go by where it lies itself. */
export function packageFile(path: string): string {
  return join(createRequire(import.meta.url).resolve('azshift/package.json'), '..', path)
}
