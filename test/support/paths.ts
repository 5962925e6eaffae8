import {join} from 'node:path'
import {fileURLToPath} from 'node:url'

export const PROJECT = fileURLToPath(new URL('../..', import.meta.url))

export function fixture(...path: string[]): string {
  return join(PROJECT, 'fixtures', ...path)
}

/** The sources of the emulator's services, whose digests key the caches of deployments. */
export const SERVICES_DIR = new URL('../../src/emulator/services/', import.meta.url)
