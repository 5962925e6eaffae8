#!/usr/bin/env node
import {execute} from '@oclif/core'

const args = process.argv.slice(2)
await execute({dir: import.meta.url, args: args.length > 0 ? args : ['wizard']})
