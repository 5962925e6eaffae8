#!/usr/bin/env node
// Runs the TypeScript source with no build step.
import {readFileSync} from 'node:fs'
import {fileURLToPath} from 'node:url'

import {execute, settings} from '@oclif/core'
import {register} from 'tsx/esm/api'

register()
settings.enableAutoTranspile = false
const pjson = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'))
pjson.oclif = JSON.parse(JSON.stringify(pjson.oclif).replaceAll('./dist/', './src/').replaceAll('.js"', '.ts"'))
const args = process.argv.slice(2)
const root = fileURLToPath(new URL('..', import.meta.url))
await execute({loadOptions: {root, pjson}, args: args.length > 0 ? args : ['wizard']})
