#!/usr/bin/env node
// Runs the TypeScript source with no build step.
import {execute} from '@oclif/core'
import {register} from 'tsx/esm/api'

register()
await execute({development: true, dir: import.meta.url})
