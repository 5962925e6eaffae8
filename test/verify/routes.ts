import {relative} from 'node:path'

import type {FileEdit} from '../../src/model/files/file-edit.js'
import type {Plan} from '../../src/plan/plan.js'
import {migrateIn, type Migration} from '../../src/workflows/migrate.js'
import type {PlanRequest} from '../../src/workflows/root/plan-request.js'
import {withRoot} from '../../src/workflows/root/root.js'
import {type Files, fixture, type PlanKeeper, readFiles, withSandbox} from '../support/index.js'
import {keepPlans} from './recorded-plans.js'

export const FOLDER = fixture('verify/routes')
/** What `migrate` writes, which is the code of the recorded plans. */
export const MIGRATED = fixture('verify/routes/migrated')

export const filesOf = (edits: readonly FileEdit[]): Files =>
  Object.fromEntries(edits.map(({path, after = ''}) => [relative(FOLDER, path), after]))

/** The whole of `migrate`, with `plan` in Terraform's place. */
export function migrateWith(plan: (request: PlanRequest) => Promise<Plan>): Promise<Migration> {
  return withRoot({dir: FOLDER}, (root) => {
    root.binary = async () => ({path: 'terraform', product: 'Terraform', version: '1.11.0'})
    root.plan = (request = {}) => plan(request)
    return migrateIn(root)
  })
}

export function keepRoutePlans(keep: PlanKeeper): Promise<void> {
  return withSandbox({from: FOLDER, files: readFiles(MIGRATED)}, async (box) => {
    await box.init()
    await keepPlans(box, FOLDER, keep)
  })
}
