import {join} from 'node:path'

import {expect} from 'chai'

import {FAILED_PLAN, type Plan} from '../../src/plan/plan.js'
import {readPlanFile} from '../../src/plan/read.js'
import {convertIn} from '../../src/workflows/convert/convert.js'
import type {PlanRequest} from '../../src/workflows/root/plan-request.js'
import {withRoot} from '../../src/workflows/root/root.js'
import {expectGolden, fixture, PAID, readFiles} from '../support/index.js'
import {withFolder} from '../support/scratch.js'

const dir = fixture('from-live')

/** Converts the fixture, with its recorded plan in place of Terraform. */
function converting({settings = {}, extra = '', plan = (recorded: Plan) => recorded} = {}) {
  const files = readFiles(dir)
  return withFolder({...files, 'main.tf': files['main.tf'] + extra}, (copy) =>
    withRoot({dir: copy}, async (root) => {
      const requests: PlanRequest[] = []
      root.plan = async (request = {}) => {
        requests.push(request)
        return plan(await readPlanFile(join(dir, 'live.plan.json')))
      }
      const result = await convertIn(root, {fromLive: true, ...PAID, ...settings})
      const stayed = Object.fromEntries(result.stayed.map(({address, code}) => [address, code]))
      return {result, requests, stayed, text: result.edits.find(({path}) => path.endsWith('main.tf'))?.after ?? ''}
    }),
  )
}

describe('convert --from-live', () => {
  it('converts the recorded estate from one plan, and marks each block', async () => {
    const {result, requests, stayed, text} = await converting()
    expect(stayed).to.deep.equal({})
    expect(requests).to.have.length(1)
    expect(requests[0]?.pending?.at(-1)?.after?.match(/\?api-version=[\d-]+"/g)).to.have.length(5)
    expect(result.diagnostics.filter(({code}) => code === 'from-live')).to.have.length(4)
    expect(text).not.to.include('/subscriptions/')
    expectGolden(text, join(dir, 'converted.tf.txt'))
  })

  for (const [name, settings] of Object.entries({
    'without the flag': {fromLive: false},
    'when no such block is selected': {only: ['azurerm_resource_group']},
    'when nothing is a plain move': {strategy: 'import'},
  })) {
    it(`plans nothing ${name}`, async () => {
      const {requests, stayed} = await converting({settings})
      expect(requests).to.deep.equal([])
      expect(Object.keys(stayed)).to.have.length(4)
    })
  }

  it('leaves a block that is not deployed, and one whose attribute has no equivalent', async () => {
    const extra = `resource "azurerm_disk_access" "new" {}\noutput "x" { value = azurerm_virtual_wan.this.allow_branch_to_branch_traffic }\n`
    expect((await converting({extra})).stayed).to.deep.equal({
      'azurerm_disk_access.new': 'not-in-catalog',
      'azurerm_virtual_wan.this': 'attribute',
    })
  })

  it('leaves a block of which one instance has a change pending', async () => {
    const plan = (recorded: Plan): Plan => ({
      ...recorded,
      changes: recorded.changes.map((one) => (one.address.key === 'york' ? {...one, action: 'update'} : one)),
    })
    expect((await converting({plan})).stayed).to.deep.equal({'azurerm_local_network_gateway.site': 'live-body'})
  })

  it('fails when the plan read nothing', async () => {
    const error = await converting({plan: () => FAILED_PLAN}).catch((thrown) => thrown)
    expect(error.diagnostics.map(({code}) => code)).to.deep.equal(['live-not-read'])
  })
})
