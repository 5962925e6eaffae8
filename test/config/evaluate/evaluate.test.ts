import {expect} from 'chai'

import {Evaluation} from '../../../src/config/evaluate/evaluation.js'
import {constantOf} from '../../../src/config/evaluate/expression.js'
import {readRootVariables, type VariableSources} from '../../../src/config/evaluate/root-variables.js'
import {inputDeclaring, inputFor} from '../../../src/config/evaluate/steer.js'
import {toJson, Unknown} from '../../../src/config/evaluate/value.js'
import {loadModuleTree} from '../../../src/config/load.js'
import {loadParser, parseExpression} from '../../../src/hcl/parse.js'
import {formatAddress, parseAddress} from '../../../src/model/address.js'
import type {JsonObject} from '../../../src/model/json/json.js'
import {call, subnet, subnetId, withEstate} from '../../pair/estate.js'
import type {Files} from '../../support/folder.js'
import {KNOWN_VALUES} from './known-values.js'

function evaluationOf(files: Files, sources: VariableSources = {}, stored: Record<string, JsonObject> = {}) {
  return withEstate(files, {}, async ({dir}) => {
    const tree = await loadModuleTree(dir)
    const variables = await readRootVariables(tree.root.module, sources)
    return new Evaluation(tree, {variables, workspace: 'prod', stored: (address) => stored[formatAddress(address)]})
  })
}

const valueIn = (evaluation: Evaluation, text: string) => toJson(evaluation.root.evaluate(parseExpression(text)))
const at = (text: string) => parseAddress(text)!

describe('evaluating an expression', () => {
  before(loadParser)

  for (const [text, value] of Object.entries(KNOWN_VALUES)) {
    it(text, () => expect(toJson(constantOf(parseExpression(text)))).to.deep.equal(value))
  }

  const UNKNOWABLE = [
    'var.u ? 1 : 2',
    'try(var.u.a, 1)',
    'try({a = var.u.a}, {})',
    'try(cidrsubnet("x", 1, 1), "not implemented is not invalid")',
    'can(var.u.a)',
    'coalesce(var.u, "a")',
    'length(toset([var.u, "a"]))',
    'length(flatten([var.u]))',
    '[for x in [1] : x if var.u]',
    'contains([var.u], "a")',
    '[] == tolist([])',
    'format("%q", "a")',
    '"${9007199254740993}"',
  ]
  for (const text of UNKNOWABLE) {
    it(`does not guess ${text}`, () => expect(constantOf(parseExpression(text))).to.be.instanceOf(Unknown))
  }

  it('knows what an unknown part cannot change', () => {
    const text =
      '[length([var.u]), keys({a = var.u}), false && var.u, var.u || true, var.u ? 1 : 1, "${var.u}x" == null]'
    expect(toJson(constantOf(parseExpression(text)))).to.deep.equal([1, ['a'], false, true, 1, false])
  })
})

describe('evaluating a configuration', () => {
  it("gives root variables Terraform's precedence", async () => {
    const names = ['a', 'b', 'c', 'd', 'e']
    const evaluation = await evaluationOf(
      {
        'main.tf': `${names.map((name) => `variable "${name}" {\ndefault = "default"\n}\n`).join('')}variable "l" {\ntype = list(string)\n}`,
        'terraform.tfvars': 'c = "tfvars"\nd = "tfvars"',
        'x.auto.tfvars.json': '{"d": "auto", "e": "auto"}',
      },
      {env: {TF_VAR_b: 'env', TF_VAR_c: 'env'}, vars: ['e=flag=1', 'l=[1]']},
    )
    const expected = ['default', 'env', 'tfvars', 'auto', 'flag=1', ['1'], 'prod']
    expect(valueIn(evaluation, '[var.a, var.b, var.c, var.d, var.e, var.l, terraform.workspace]')).to.deep.equal(
      expected,
    )
  })

  it('converts module inputs to their types, with defaults', async () => {
    const evaluation = await evaluationOf({
      'main.tf': call('m', 'o = {k = {id = 1, extra = 2, tier = null}}\nn = null'),
      'm/main.tf': `
        variable "o" {
          type = map(object({id = string, tier = optional(string, "gold"), lock = optional(object({on = optional(bool, true)}), {})}))
        }
        variable "n" {
          default  = 5
          nullable = false
        }
        output "all" { value = [var.o, var.n] }`,
    })
    expect(valueIn(evaluation, 'module.m.all')).to.deep.equal([{k: {id: '1', tier: 'gold', lock: {on: true}}}, 5])
  })

  it('never reads a sensitive variable, and ends a cycle', async () => {
    const evaluation = await evaluationOf({
      'main.tf': 'variable "s" {\nsensitive = true\ndefault = "x"\n}\nlocals {\na = local.a\n}',
    })
    expect(['var.s', 'local.a'].map((text) => valueIn(evaluation, text))).to.deep.equal([undefined, undefined])
  })

  it('reads attributes from the block, else the state, and a data source only for the same question', async () => {
    const code = `${subnet('y', '"a"')}resource "x_y" "r" {\nname = "new"\n}\ndata "x_y" "d" {\nfor_each = toset(["p", "q"])\nname = each.key\n}`
    const asked = {id: 'found', name: 'p'}
    const stored = {'x_y.r': {id: 'id', name: 'old'}, 'data.x_y.d["p"]': asked, 'data.x_y.d["q"]': asked}
    const evaluation = await evaluationOf({'main.tf': code}, {}, stored)
    const texts = ['azapi_resource.y.id', 'x_y.r.name', 'x_y.r.id', 'data.x_y.d["p"].id', 'data.x_y.d["q"].id']
    expect(texts.map((text) => valueIn(evaluation, text))).to.deep.equal([
      subnetId('a'),
      'new',
      'id',
      'found',
      undefined,
    ])
  })

  it('tells what is declared, and when it cannot', async () => {
    const evaluation = await evaluationOf({
      'main.tf': `variable "u" {}\n${call('m', 'count = 1')}${call('n', 'for_each = var.u', 'm')}module "far" {\nsource = "a/b/c"\n}`,
      'm/main.tf': 'resource "x_y" "r" {}',
    })
    const DECLARED = {
      'module.m[0].x_y.r': true,
      'module.m[1].x_y.r': false,
      'module.m[0].x_y.r[0]': false,
      'module.n["k"].x_y.r': undefined,
      'module.n[0].x_y.r': false,
      'module.n["k"].x_y.other': false,
      'module.far.x_y.r': undefined,
      'module.gone.x_y.r': false,
    }
    for (const [text, declared] of Object.entries(DECLARED)) {
      expect(evaluation.declares(at(text)), text).to.equal(declared)
    }
  })
})

describe('finding the input behind a value', () => {
  const FILES = {
    'main.tf': call('m', 'ips = {one = "x"}'),
    'm/main.tf': `
      variable "ips" { type = map(string) }
      variable "settings" {
        type    = map(object({sku = optional(string, "V2")}))
        default = {}
      }
      variable "prefixes" {
        type    = set(string)
        default = []
      }
      variable "public" {
        type    = bool
        default = false
      }
      resource "azapi_resource" "ip" {
        for_each = var.ips
        body = {
          sku      = try(var.settings[each.key].sku, "V2")
          prefixes = [for id in var.prefixes : {id = id}]
          access   = var.public ? "Enabled" : "Disabled"
          fixed    = "x"
        }
      }`,
  }
  const IP = at('module.m.azapi_resource.ip["one"]')
  const CASES = [
    {property: 'sku', wanted: 'V1', path: ['settings', 'one', 'sku'], value: 'V1'},
    {property: 'prefixes', wanted: [{id: '/p'}], path: ['prefixes'], value: ['/p']},
    {property: 'access', wanted: 'Enabled', path: ['public'], value: true},
  ]
  for (const {property, wanted, path, value} of CASES) {
    it(`steers ${property}`, async () => {
      const input = inputFor(await evaluationOf(FILES), IP, ['body', property], wanted)
      expect(input).to.deep.equal({module: 'module.m', path, value, adds: false})
    })
  }

  it('finds none for a constant, and finds the entry that declares an instance', async () => {
    const evaluation = await evaluationOf(FILES)
    expect(inputFor(evaluation, IP, ['body', 'fixed'], 'y')).to.equal(undefined)
    expect(inputDeclaring(evaluation, IP)).to.deep.equal({module: 'module.m', path: ['ips', 'one']})
  })
})
