// npm run bench [-- ESTATE --only ROW --rounds N]: holds the built CLI against its targets for speed and memory.
import {prepare, run} from './prepare.js'

prepare({binaries: ['terraform'], providers: ['azurerm', 'azapi']})
run(process.execPath, ['--import=tsx', 'bench/bench.ts', ...process.argv.slice(2)])
