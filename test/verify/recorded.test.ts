import {expect} from 'chai'

import {pullRequestMarkdown} from '../../src/report/pull-request.js'
import {PLAIN} from '../../src/report/terminal.js'
import {verifyText} from '../../src/report/verify.js'
import {verify} from '../../src/workflows/verify/verify.js'
import {expectGolden, fixture} from '../support/index.js'
import {planFile, verifySaved} from './estates.js'

const resource = (result, address) => result.resources.find((each) => each.address === address)
const having = (result, grade) => result.resources.filter((each) => each.grade === grade).map(({address}) => address)
const found = (result, code) => result.findings.filter((each) => each.code === code).map(({address}) => address)
const gap = (result, code) => result.notChecked.find((each) => each.code === code)?.subjects

describe('verify, on plans recorded from real azapi', () => {
  describe('traps', () => {
    let result
    before(async () => (result = await verifySaved('traps')))

    it('tells the replacement, the PUTs and the state-only update apart', () => {
      expect(result).to.include({outcome: 'unsafe', grade: 'destructive'})
      expect(having(result, 'destructive')).to.deep.equal(['azapi_resource.law'])
      expect(having(result, 'rewrite')).to.deep.equal(
        ['lb', 'lock', 'nsg', 'pool'].map((name) => `azapi_resource.${name}`),
      )
      expect(having(result, 'state-only')).to.deep.equal(['azapi_resource.vnet'])
      expect(resource(result, 'azapi_resource.law').causes[0].code).to.equal('letter-case')
    })

    it('finds each latent loss, and none on subnet b', () => {
      expect(found(result, 'latent-loss')).to.deep.equal([
        'azapi_resource.diag',
        'azapi_resource.lb',
        'azapi_resource.subnet["a"]',
      ])
    })

    it('finds the forgotten resources, and the associations that no body holds', () => {
      expect(found(result, 'orphaned')).to.deep.equal([
        'azurerm_network_interface.this',
        'azurerm_network_interface_backend_address_pool_association.this',
        'azurerm_nginx_deployment.this',
        'azurerm_subnet_network_security_group_association.a',
      ])
    })

    it('fails on its findings even when every grade is allowed', async () => {
      expect((await verifySaved('traps', {allow: 'destructive'})).passed).to.equal(false)
    })

    it('finds the same losses from the code when there is one plan only, and says what it could not check', async () => {
      const alone = await verifySaved('traps', {unsuppressedPlan: undefined})
      expect(found(alone, 'latent-loss')).to.deep.equal(found(result, 'latent-loss'))
      expect(gap(alone, 'latent-loss')).to.include('azapi_resource.subnet["b"]')
    })

    it('passes nothing off as checked with neither code nor state', async () => {
      const bare = await verifySaved('traps', {dir: fixture('verify'), unsuppressedPlan: undefined})
      expect(gap(bare, 'latent-loss')).to.include('azapi_resource.subnet["a"]')
      expect(gap(bare, 'folded-value')).to.deep.equal(['azurerm_subnet_network_security_group_association.a'])
      expect(gap(bare, 'inline-children')).to.deep.equal(['azapi_resource.acr'])
    })

    it('is not fooled by the same plan given twice', async () => {
      const twice = await verifySaved('traps', {unsuppressedPlan: planFile('traps', 'plan')})
      expect(gap(twice, 'latent-loss')).to.include('azapi_resource.subnet["a"]')
    })

    it("refuses another plan's unsuppressed plan", async () => {
      const mixed = await verifySaved('traps', {unsuppressedPlan: planFile('writes', 'unsuppressed')})
      expect(mixed.findings[0].message).to.contain('was made from other code')
    })

    it('never passes a failed plan', async () => {
      const failed = await verifySaved('traps', {plan: planFile('traps', 'failed'), allow: 'destructive'})
      expect(failed.passed).to.equal(false)
      expect(found(failed, 'incomplete-plan')).to.have.length(1)
    })

    it('reads as its golden text and Markdown', () => {
      expectGolden(`${verifyText(result, PLAIN)}\n`, fixture('verify/traps/verdict.txt'))
      expectGolden(pullRequestMarkdown(result), fixture('verify/traps/verdict.md'))
    })
  })

  describe('writes', () => {
    let result
    before(async () => (result = await verifySaved('writes', {baseline: planFile('writes', 'baseline')})))

    const grades = {
      'azapi_resource.network': 'clean',
      'azapi_resource.guarded': 'clean',
      'azapi_resource.identity["stored"]': 'state-only',
      'terraform_data.guard': 'state-only',
      'azapi_resource.identity["rewritten"]': 'rewrite',
      'azapi_resource.held': 'rewrite',
      'azapi_resource.carried': 'rewrite',
      'module.address.azapi_resource.this': 'change',
    }
    for (const [address, grade] of Object.entries(grades)) {
      it(`grades ${address} as ${grade}`, () => expect(resource(result, address).grade).to.equal(grade))
    }

    it('gives each write its path, its values and the input that undoes it', () => {
      const input = (path, value) => ({
        module: 'module.address',
        path: path.split('.'),
        value,
        adds: false,
        tested: false,
      })
      expect(resource(result, 'module.address.azapi_resource.this').writes).to.deep.equal([
        {
          path: 'body.sku.name',
          kind: 'changed',
          live: 'Standard',
          new: 'StandardV2',
          input: input('sku_name', 'Standard'),
        },
        {path: 'body.zones', kind: 'added', new: ['1', '2', '3'], input: input('sku_name', 'Standard')},
        {path: 'tags.env', kind: 'dropped', live: 'prod', input: input('tags.env', 'prod')},
      ])
    })

    it('finds latent loss under an ignore_changes that has no key, and on a type outside the catalogue', () => {
      const [unguarded, widget, ...others] = result.findings.filter(({code}) => code === 'latent-loss')
      expect(others).to.deep.equal([])
      expect(unguarded.remedy).to.contain('securityRules = []')
      expect(widget.writes.map(({path}) => path.split('.').at(-1))).to.have.members([
        'adminPassword',
        'appSettings',
        'backend',
        'colour',
        'echo',
        'notes',
        'verbose',
      ])
    })

    it('accepts a forgotten association that its owner holds', () => {
      expect(found(result, 'orphaned')).to.deep.equal([])
      expect(resource(result, 'azurerm_subnet_network_security_group_association.held').newOwner).to.equal(
        'azapi_resource.held',
      )
    })

    it('finds the output that changes', () => expect(found(result, 'output-changed')).to.deep.equal(['output.kind']))

    it('sets apart the drift of what stays, and of what moves', () => {
      expect(result.drift).to.deep.equal([
        'azapi_resource.identity["retagged"]',
        'azurerm_user_assigned_identity.drifted',
      ])
    })

    it('holds drift against a plan with no baseline, or whose baseline is the migration itself', async () => {
      expect((await verifySaved('writes')).drift).to.deep.equal([])
      const excused = await verifySaved('writes', {baseline: planFile('writes', 'plan')})
      expect(excused.drift).to.deep.equal([])
      expect(excused.diagnostics.map(({code}) => code)).to.deep.equal(['baseline-unused'])
    })

    it('says that saved plans do not show what azapi never managed', () => {
      expect(gap(result, 'partial-live-body')).to.deep.equal(['azapi_resource.native'])
    })

    it('shows no secret in any output, with or without the code and the state', async () => {
      for (const each of [result, await verifySaved('writes', {dir: fixture('verify')})]) {
        const outputs = [JSON.stringify(each), verifyText(each, PLAIN), pullRequestMarkdown(each)].join()
        expect(outputs).to.contain('teal').and.not.to.contain('MARKER')
      }
    })

    it('sees that an OpenTofu plan was targeted, though it does not say so', async () => {
      const targeted = await verify({dir: fixture('verify'), plan: planFile('writes', 'targeted-tofu')})
      expect(targeted).to.include({passed: false, grade: null})
    })

    it('sees that a plan was made from another state', async () => {
      const other = await verifySaved('writes', {state: fixture('verify/traps/terraform.tfstate')})
      expect(found(other, 'incomplete-plan')).to.have.length(1)
    })
  })

  describe('replacements', () => {
    let result
    before(async () => (result = await verifySaved('replacements')))

    const causes = {
      'azapi_resource.far': 'other-subscription',
      'module.far.azapi_resource.this': 'providers-map',
      'module.deferred.azapi_resource.this': 'unknown-from-depends-on',
      'azapi_resource.reader': 'role-assignment-renamed',
      'module.renamed.azapi_resource.this': 'forces-replacement',
      'azurerm_user_assigned_identity.dropped': 'no-longer-declared',
    }
    for (const [address, code] of Object.entries(causes)) {
      it(`names the cause ${code}`, () => {
        expect(resource(result, address).grade).to.equal('destructive')
        expect(resource(result, address).causes.map((cause) => cause.code)).to.deep.equal([code])
      })
    }

    it('names the input that keeps a name', () => {
      expect(resource(result, 'module.renamed.azapi_resource.this').causes[0].input).to.deep.include({
        path: ['name'],
        value: 'renamed',
      })
    })

    it('finds a type in the wrong case, and a resource with two owners', () => {
      const findings = result.findings.filter(({code}) => code !== 'safeguard-lost')
      expect(findings.map(({code, address}) => `${code} ${address}`)).to.deep.equal([
        'double-owned azapi_resource.twice[1]',
        'type-casing azapi_resource.miscased',
      ])
    })
  })
})
