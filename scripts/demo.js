// npm run demo: `azshift rehearse` on fixtures/demo.
import {prepare, run} from './prepare.js'
import {findBinary} from './tools/find.js'

// azshift fetches its own tools. conda-forge is for a machine that reaches nothing else.
const needs = findBinary('micromamba')
  ? {binaries: ['terraform'], providers: ['azurerm']}
  : {binaries: [], providers: []}
prepare(needs)
run(process.execPath, ['--import=tsx', 'test/demo/demo.ts'], {env: {AZSHIFT_TEST_BUILT: '1'}})
