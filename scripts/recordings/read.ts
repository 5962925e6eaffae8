import {existsSync, readdirSync} from 'node:fs'
import {join} from 'node:path'

import {callsIn} from './cassette.js'
import {type Exchange, exchangesIn} from './exchanges.js'
import {SOURCES} from './sources.js'

/** Every source must be in one of the checkouts, or its facts would vanish in silence. */
export function readExchanges(checkouts: readonly string[]): Exchange[] {
  return SOURCES.flatMap(({repository, commit, folders}) =>
    folders.flatMap((folder) => {
      const dir = checkouts.map((checkout) => join(checkout, folder)).find((path) => existsSync(path))
      if (!dir) {
        throw new Error(`No folder that was named holds ${folder}. Name a checkout of ${repository} at ${commit}.`)
      }
      return readdirSync(dir, {encoding: 'utf8', recursive: true})
        .filter((file) => /\.(json|yaml)$/.test(file))
        .sort()
        .flatMap((file) => exchangesIn(join(folder, file), callsIn(join(dir, file))))
    }),
  )
}
