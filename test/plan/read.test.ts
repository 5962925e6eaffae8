import {readFileSync} from 'node:fs'

import {expect} from 'chai'

import {AzshiftError} from '../../src/model/diagnostic.js'
import {parsePlan} from '../../src/plan/read.js'
import {Secrets} from '../../src/plan/secrets.js'
import {fixture} from '../support/index.js'

const text = readFileSync(fixture('verify/traps/plans/plan.json'), 'utf8')
const parse = (contents) => parsePlan(Buffer.from(contents), 'plan.json')

describe('reading a plan', () => {
  it('gives each change its action and both addresses', () => {
    const change = parse(text).changes.find(({address}) => address.name === 'law')
    expect(change).to.deep.include({action: 'replace', provider: 'azapi', replacePaths: [['parent_id']]})
    expect(change.previousAddress.type).to.equal('azurerm_log_analytics_workspace')
  })

  const forms = {
    'saved by PowerShell': Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
    "between a wrapper's log lines": `INFO starting\n${text}INFO done\n`,
  }
  for (const [name, contents] of Object.entries(forms)) {
    it(`reads one ${name}`, () => expect(parse(contents)).to.deep.equal(parse(text)))
  }

  const refusals = {
    empty: '',
    'cut off': text.slice(0, 5000),
    'a binary plan': 'PK\u0003\u0004',
    'a state': readFileSync(fixture('verify/traps/terraform.tfstate')),
    'not a Terraform plan': '{}',
    'the log': '{"@level":"info","type":"version"}\n',
    'a plan format': '{"format_version":"2.0","planned_values":{}}',
    'where a list should be': '{"format_version":"1.2","resource_changes":{}}',
    'no valid address': '{"format_version":"1.2","resource_changes":[{}]}',
  }
  for (const [problem, contents] of Object.entries(refusals)) {
    it(`refuses a file with the words "${problem}"`, () =>
      expect(() => parse(contents)).to.throw(AzshiftError, problem))
  }
})

describe('scrubbing secrets', () => {
  const path = [
    {type: 'get_attr', value: 'body'},
    {type: 'index', value: {value: 'hint', type: 'string'}},
  ]
  const attributes = {name: 'plain', primary_access_key: 'MARKER-key', body: {value: {hint: 'MARKER-"hint"'}, type: []}}
  const {scrub} = new Secrets().addState({resources: [{instances: [{attributes, sensitive_attributes: [path]}]}]})
  const cases = [
    ['a value under a secret name', 'got MARKER-key.', 'got (sensitive).'],
    ['a value that the state marks', 'got MARKER-"hint"', 'got (sensitive)'],
    ['the same in JSON', 'got MARKER-\\"hint\\"', 'got (sensitive)'],
    ['a connection string', 'AccountName=a;AccountKey=MARKER;b', 'AccountName=a;AccountKey=(sensitive);b'],
    ['a bearer token', 'Bearer MARKER.0123456789', 'Bearer (sensitive)'],
    ['a password in a response', '{"adminPassword": "MARKER"}', '{"adminPassword": "(sensitive)"}'],
    ['nothing else', 'plain text', 'plain text'],
  ]
  for (const [name, given, expected] of cases) it(`hides ${name}`, () => expect(scrub(given)).to.equal(expected))

  it('leaves ordinary words whole, though a setting has a name like a secret', () => {
    const secrets = new Secrets().addFrom({passwordAuth: 'Disabled', sortKey: 'Name', on: 'true'}, {on: true})
    const text = 'properties.hostNamesDisabled: true -> "Disabled"'
    expect(secrets.scrub(text)).to.equal(text)
  })

  it('hides a password that is a plain word wherever it stands as one', () => {
    const secrets = new Secrets().addFrom({password: 'hunter'})
    expect(secrets.scrub('"hunter" a_hunter1 \\nhunter %3Dhunter')).not.to.include('hunter')
  })

  it('hides a plain word inside others too, once it is marked', () => {
    const value = {password: 'acme'}
    const marked = [
      new Secrets().addFrom(value, {password: true}),
      new Secrets().addFrom(value).add('acme'),
      new Secrets().add('acme').addFrom(value),
    ]
    for (const secrets of marked) expect(secrets.scrub('stacmeprod')).to.equal('st(sensitive)prod')
  })
})
