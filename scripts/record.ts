// npm run record [-- NAME...]: runs each test/**/NAME.record.ts, whose default export records one fixture set again.
import {readdirSync} from 'node:fs'
import {basename, join} from 'node:path'
import {pathToFileURL} from 'node:url'

import {PROJECT} from '../test/support/paths.js'

const SUFFIX = '.record.ts'
const tests = join(PROJECT, 'test')
const files = readdirSync(tests, {encoding: 'utf8', recursive: true}).filter((file) => file.endsWith(SUFFIX))
const names = files.map((file) => basename(file, SUFFIX))
const wanted = process.argv.slice(2)

const unknown = wanted.filter((name) => !names.includes(name))
if (unknown.length > 0) {
  console.error(`No recorder is named ${unknown.join(' or ')}. There are: ${names.sort().join(', ')}.`)
  process.exit(2)
}

for (const file of files.sort()) {
  if (wanted.length > 0 && !wanted.includes(basename(file, SUFFIX))) continue
  console.error(`Recording with test/${file}`)
  try {
    const {default: record} = await import(pathToFileURL(join(tests, file)).href)
    await record()
  } catch (error) {
    console.error(error instanceof Error ? error.message : error)
    process.exitCode = 1
  }
}
