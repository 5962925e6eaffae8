import {expect} from 'chai'

import {loadModuleTree} from '../../src/config/load.js'
import {FAILED_PLAN} from '../../src/plan/plan.js'
import {readStateFile} from '../../src/state/read.js'
import {Judgement} from '../../src/verify/judge.js'
import {fixture, readFiles} from '../support/index.js'
import {withFolder} from '../support/scratch.js'
import {azapi, entry, planOf} from './plan-builder.js'

const ADDRESS = 'azapi_resource.role["Sec"]'
const SCOPE = '/providers/Microsoft.Management/managementGroups/corp'
const TYPE = 'Microsoft.Authorization/roleDefinitions'
const ID = `${SCOPE}/providers/${TYPE}/aaaaaaaa-0000-0000-0000-000000000002`

const role = (type) => azapi(type, ID.replace('roleD', 'RoleD'), {parent_id: SCOPE})
const respelling = (change) =>
  planOf([entry(ADDRESS, 'update', {before: role(TYPE.replace('roleD', 'RoleD')), after: role(TYPE), change})])
const cureOf = (evidence) => new Judgement(evidence).verdict().findings.find(({code}) => code === 'type-casing').remedy

describe('the cure for an id in another case than the type', () => {
  it('names the import to respell', () =>
    withFolder({'main.tf': readFiles(fixture('verify/import-casing'))['before.tf.txt']}, async (dir) => {
      const cure = cureOf({plan: respelling({importing: {id: 'x'}}), tree: await loadModuleTree(dir)})
      expect(cure).to.contain('import block at main.tf:20').and.contain(`"${ID}"`).and.not.contain('generate')
    }))

  it('gives the state steps once that import is applied', () => {
    expect(cureOf({plan: respelling()}))
      .to.contain(`state rm '${ADDRESS}'`)
      .and.contain(`"${ID}?api-version=`)
  })

  it('gives them after the write that failed, too', async () => {
    const errors = [
      {severity: 'error', code: 'terraform-error', address: ADDRESS, message: 'Unexpected Identity Change'},
    ]
    const state = await readStateFile(fixture('verify/import-casing/terraform.tfstate'))
    const cure = cureOf({plan: {...FAILED_PLAN, errors}, state})
    expect(cure).to.contain(`state rm '${ADDRESS}'`).and.contain(`"${ID}?api-version=2022-04-01"`)
  })
})
