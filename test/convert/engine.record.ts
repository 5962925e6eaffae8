import {fixture, readFiles, recordState, withSandbox} from '../support/index.js'

/** Deploys the estate that uses every feature of the converter, with real azurerm. */
export default function record(): Promise<void> {
  const code = Object.entries(readFiles(fixture('convert/engine'))).filter(([path]) => path.endsWith('.tf'))
  return withSandbox({files: Object.fromEntries(code)}, async (box) => {
    await box.init()
    await box.apply(['-parallelism=30'])
    await box.apply(['-refresh-only'])
    recordState(box, fixture('convert/engine'))
  })
}
