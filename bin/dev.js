#!/usr/bin/env node
// Runs the TypeScript source with no build step.
import {execute} from '@oclif/core'
import {register} from 'tsx/esm/api'

import {sourceConfig} from '../scripts/source-config.js'

register()
const args = process.argv.slice(2)
await execute({loadOptions: await sourceConfig(), args: args.length > 0 ? args : ['wizard']})
