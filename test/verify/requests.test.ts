import {expect} from 'chai'

import {Judgement} from '../../src/verify/judge.js'
import {azapi, entry, GROUP, planOf} from './plan-builder.js'

const TYPE = 'Microsoft.Network/publicIPAddresses'
const address = (rest) => azapi(TYPE, `${GROUP}/providers/${TYPE}/ip`, {type: `${TYPE}@2024-05-01`, ...rest})

function graded(actions, before, after, change = {}, expressions = {}) {
  const configuration = {root_module: {resources: [{address: 'azapi_resource.a', expressions}]}}
  const marks = {importing: {id: 'x'}, after_unknown: {output: true}, ...change}
  const one = entry('azapi_resource.a', actions, {before: address(before), after: address(after), change: marks})
  return new Judgement({plan: planOf([one], {configuration})}).verdict().resources[0]
}

describe("the request behind an azapi resource's plan", () => {
  it('names the order that sets off replace_triggers_refs', () => {
    const after = {body: {zones: ['1', '2']}, replace_triggers_refs: ['zones']}
    const {writes} = graded('delete,create', {body: {zones: ['2', '1']}}, after, {replace_paths: [['body']]})
    expect(writes).to.deep.equal([{path: 'body.zones', kind: 'changed', live: ['2', '1'], new: ['1', '2']}])
  })

  it('loses what the API version does not define, once ignore_body_changes is set', () => {
    const same = {body: {properties: {idleTimeoutInMinutes: 9, previewSetting: 'on'}}}
    expect(graded('update', same, same).grade).to.equal('rewrite')
    const ignoring = {ignore_body_changes: {constant_value: ['properties.idleTimeoutInMinutes']}}
    expect(graded('update', same, same, {}, ignoring).writes.map(({path}) => path)).to.deep.equal([
      'body.properties.previewSetting',
    ])
  })

  it('is a change when tags that only the apply will tell go on a resource with none', () => {
    expect(graded('update', {}, {}, {after_unknown: {output: true, tags: true}}).grade).to.equal('change')
  })
})
