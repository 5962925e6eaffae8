import {existsSync, mkdirSync, readFileSync, writeFileSync} from 'node:fs'
import {dirname} from 'node:path'

import {expect} from 'chai'

/** Compares text with a stored file, byte for byte. With UPDATE_GOLDEN=1 it stores the text instead. */
export function expectGolden(actual: string, file: string): void {
  if (process.env.UPDATE_GOLDEN === '1') {
    mkdirSync(dirname(file), {recursive: true})
    writeFileSync(file, actual)
  }
  const cure = 'if the new text is right, run again with UPDATE_GOLDEN=1'
  expect(existsSync(file), `${file} does not exist; ${cure}`).to.equal(true)
  expect(actual, `${file} differs; ${cure}`).to.equal(readFileSync(file, 'utf8'))
}
