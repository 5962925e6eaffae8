import {join} from 'node:path'
import {fileURLToPath} from 'node:url'

export const PROJECT = fileURLToPath(new URL('../..', import.meta.url))

export function fixture(...path: string[]): string {
  return join(PROJECT, 'fixtures', ...path)
}
