import {expect} from 'chai'

import {formatAddress} from '../../src/model/address.js'
import {type Route, ROUTES} from '../../src/route/routing.js'
import type {GradedResource} from '../../src/verify/verdict.js'
import type {Migration} from '../../src/workflows/migrate.js'
import {scan, type ScannedResource} from '../../src/workflows/scan.js'
import {readFiles} from '../support/index.js'
import {planIn} from './recorded-plans.js'
import {filesOf, FOLDER, MIGRATED, migrateWith} from './routes.js'

const CURE = 'the recorded plans are of other code; run `npm run record -- routes`'

describe('migrate, on plans that real azapi made of its code', () => {
  let migration: Migration
  let scanned: readonly ScannedResource[]
  before(async () => {
    scanned = (await scan({dir: FOLDER})).resources
    migration = await migrateWith(async ({pending = [], unsuppressed}) => {
      expect(filesOf(pending), CURE).to.deep.equal(readFiles(MIGRATED))
      return planIn(FOLDER, unsuppressed ? 'unsuppressed' : 'plan')
    })
  })

  it('writes the code that was planned, at zero diff', () => {
    expect(filesOf(migration.edits), CURE).to.deep.equal(readFiles(MIGRATED))
    expect(migration.verify).to.deep.include({passed: true, grade: 'clean', findings: []})
    expect(migration.verify.counts).to.include({add: 0, change: 0, destroy: 0})
  })

  const graded = (isIt: (resource: GradedResource) => boolean) => migration.verify.resources.find(isIt)
  const isMoved = ({address}: ScannedResource) =>
    graded(({previousAddress}) => previousAddress === address) !== undefined
  const heirOf = ({address}: ScannedResource) => {
    const forgotten = graded((each) => each.address === address && each.action === 'forget')
    return graded((each) => each.address === forgotten?.newOwner)
  }
  const importsUnder = ({armId}: ScannedResource) =>
    planIn(FOLDER, 'plan').changes.some(({imported, after}) => imported && after?.parent_id === armId)
  const isLeft = ({address}: ScannedResource) =>
    planIn(FOLDER, 'plan').changes.some((each) => formatAddress(each.address) === address && each.action === 'no-op')

  const shownBy: Record<Route, (resource: ScannedResource) => boolean> = {
    move: isMoved,
    import: (resource) => heirOf(resource)?.imported === true,
    split: (resource) => isMoved(resource) && importsUnder(resource),
    fold: (resource) => heirOf(resource)?.previousAddress !== undefined,
    keep: isLeft,
  }
  for (const route of ROUTES) {
    it(`has a recorded plan of the route ${route}`, () => {
      expect(scanned.filter((each) => each.route === route && shownBy[route](each))).to.not.deep.equal([])
    })
  }
})
