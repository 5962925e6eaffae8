// npm run demo: takes a copy of fixtures/demo through `azshift migrate`, against the emulator.
import {prepare, run} from './prepare.js'

prepare({binaries: ['terraform'], providers: ['azurerm', 'azapi']})
run(process.execPath, ['--import=tsx', 'test/demo/demo.ts'], {env: {AZSHIFT_TEST_BUILT: '1'}})
