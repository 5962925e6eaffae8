import {createWriteStream} from 'node:fs'
import type {Readable} from 'node:stream'
import {pipeline} from 'node:stream/promises'

import yauzl, {type Entry} from 'yauzl'

/** Writes one entry of a zip archive as an executable. js-releases would return before the file is whole. */
export async function unzipExecutable(archive: Buffer, name: string, destination: string): Promise<void> {
  const content = await new Promise<Readable>((resolve, reject) => {
    yauzl.fromBuffer(archive, {lazyEntries: true}, (error, zip) => {
      if (error) return reject(error)
      zip.on('error', reject)
      zip.on('end', () => reject(new Error(`The release's archive holds no ${name}.`)))
      zip.on('entry', (entry: Entry) => {
        if (entry.fileName !== name) return zip.readEntry()
        zip.openReadStream(entry, (failure, stream) => (failure ? reject(failure) : resolve(stream)))
      })
      zip.readEntry()
    })
  })
  await pipeline(content, createWriteStream(destination, {mode: 0o755, flush: true}))
}
