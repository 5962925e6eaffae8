#!/usr/bin/env node
import {createRequire} from 'node:module'

const require = createRequire(import.meta.url)
const args = process.argv.slice(2)
// Help needs only the manifest, so most of its time would go on finding oclif's files. The build joins them in one.
const {execute} = require(args.includes('--help') ? '../dist/oclif-help.cjs' : '@oclif/core')
await execute({dir: import.meta.url, args: args.length > 0 ? args : ['wizard']})
