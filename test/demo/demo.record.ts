import {fixture, readFiles, recordState, withSandbox} from '../support/index.js'

/** Deploys the demo's estate from scratch with real azurerm. */
export default function record(): Promise<void> {
  const code = Object.entries(readFiles(fixture('demo'))).filter(([path]) => path.endsWith('.tf'))
  return withSandbox({files: Object.fromEntries(code)}, async (sandbox) => {
    await sandbox.init()
    await sandbox.apply()
    await sandbox.apply(['-refresh-only'])
    recordState(sandbox, fixture('demo'))
  })
}
