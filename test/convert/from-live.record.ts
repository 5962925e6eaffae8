import {join, relative} from 'node:path'

import {FAILED_PLAN} from '../../src/plan/plan.js'
import {convertIn} from '../../src/workflows/convert/convert.js'
import {withRoot} from '../../src/workflows/root/root.js'
import {fixture, PAID, readFiles, recordPlan, recordState, type Sandbox, withSandbox} from '../support/index.js'

/** Writes the imports that --from-live would plan on its private copy. */
function writeProbe(box: Sandbox): Promise<void> {
  return withRoot({dir: box.root}, async (root) => {
    root.plan = async ({pending = []} = {}) => {
      box.write(Object.fromEntries(pending.map(({path, after = ''}) => [relative(box.root, path), after])))
      return {...FAILED_PLAN, status: 'complete'}
    }
    await convertIn(root, {fromLive: true, ...PAID})
  })
}

/** Deploys types outside the catalogue with real azurerm, and reads them with real azapi. */
export default function record(): Promise<void> {
  const dir = fixture('from-live')
  return withSandbox({files: {'main.tf': readFiles(dir)['main.tf'] ?? ''}}, async (box) => {
    await box.init()
    await box.apply()
    recordState(box, dir)
    await writeProbe(box)
    await box.init()
    await recordPlan(box, join(dir, 'live.plan.json'), {args: ['-generate-config-out=generated.tf']})
  })
}
