import {readFileSync, rmSync} from 'node:fs'
import {join} from 'node:path'

import {recordPlan, recordState, withSandbox, writeFiles} from '../support/index.js'
import {planIn} from './recorded-plans.js'
import {filesOf, FOLDER, keepRoutePlans, MIGRATED, migrateWith} from './routes.js'

const FAULT = 'The migration of fixtures/verify/routes does not pass.'

/** Deploys the estate with real azurerm, and plans with real azapi the code that `migrate` makes of it. */
export default async function record(): Promise<void> {
  await withSandbox({files: {'main.tf': readFileSync(join(FOLDER, 'main.tf'), 'utf8')}}, async (box) => {
    await box.init()
    await box.apply()
    await box.apply(['-refresh-only'])
    recordState(box, FOLDER)
  })
  const recorded = new Set<string>()
  const {verify} = await migrateWith(async ({pending = [], unsuppressed}) => {
    if (pending.length === 0) throw new Error(`${FAULT} It asks for a plan of the old code.`)
    if (!unsuppressed && !recorded.has(JSON.stringify(pending))) {
      recorded.add(JSON.stringify(pending))
      rmSync(MIGRATED, {recursive: true, force: true})
      writeFiles(MIGRATED, filesOf(pending))
      await keepRoutePlans(recordPlan)
    }
    return planIn(FOLDER, unsuppressed ? 'unsuppressed' : 'plan')
  })
  if (!verify.passed) throw new Error(FAULT)
}
