import {join} from 'node:path'
import {pathToFileURL} from 'node:url'

import {build} from 'esbuild'

import {PROJECT} from '../test/support/index.js'

const PROGRAM = `
import {readFileSync} from 'node:fs'
import {loadParser, parseHcl} from './src/hcl/parse.js'

await loadParser()
const {blocks} = parseHcl(process.argv[2], readFileSync(process.argv[2], 'utf8'))
console.log(JSON.stringify({blocks: blocks.length}))
`

/** A program that only parses one file with azshift's parser. It is bundled as the CLI is, and runs from any folder. */
export async function parsingProgram(): Promise<string> {
  const {outputFiles} = await build({
    stdin: {contents: PROGRAM, resolveDir: PROJECT},
    bundle: true,
    format: 'esm',
    platform: 'node',
    write: false,
    alias: {'web-tree-sitter': import.meta.resolve('web-tree-sitter')},
    external: ['file:*'],
    define: {'import.meta.url': JSON.stringify(pathToFileURL(join(PROJECT, 'bin/run.js')))},
  })
  return outputFiles[0].text
}
