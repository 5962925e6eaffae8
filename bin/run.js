#!/usr/bin/env node
// An import of either would first have Node work out all of its exports.
const {createRequire} = process.getBuiltinModule('node:module')
const {execute} = createRequire(import.meta.url)('#oclif')

const args = process.argv.slice(2)
await execute({dir: import.meta.url, args: args.length > 0 ? args : ['wizard']})
