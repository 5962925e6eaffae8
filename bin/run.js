#!/usr/bin/env node
import {createRequire} from 'node:module'

// An import would first have Node scan the whole of oclif for its exports.
const {execute} = createRequire(import.meta.url)('#oclif')
const args = process.argv.slice(2)
await execute({dir: import.meta.url, args: args.length > 0 ? args : ['wizard']})
