#!/usr/bin/env node
const args = process.argv.slice(2)
// Help needs only the manifest, so most of its time would go on finding oclif's files. The build joins them in one.
const {execute} = await import(args.includes('--help') ? '../dist/oclif-help.js' : '@oclif/core')
await execute({dir: import.meta.url, args: args.length > 0 ? args : ['wizard']})
