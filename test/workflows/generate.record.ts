import {fixture, readFiles, recordPlan, recordState, withSandbox} from '../support/index.js'

/** Deploys each estate's old code with real azurerm, for its new code to start from. */
export default async function record(): Promise<void> {
  for (const estate of ['handwritten', 'upgrade']) {
    await withSandbox({from: fixture('generate', estate, 'before')}, async (sandbox) => {
      await sandbox.init()
      await sandbox.apply()
      recordState(sandbox, fixture('generate', estate, 'after'))
      if (estate !== 'handwritten') return
      sandbox.write(readFiles(fixture('generate', estate, 'after')))
      await recordPlan(sandbox, fixture('generate', estate, 'plan-without-blocks.json'))
    })
  }
}
