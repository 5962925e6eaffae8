import {join} from 'node:path'

import {expect} from 'chai'
import {execaNode} from 'execa'

import {PROJECT} from '../support/paths.js'
import {withFolder} from '../support/scratch.js'
import {bare, block, NETWORK, ROOT, subnet} from './snippets.js'

const GROUP = 'azurerm_resource_group.this'
const address = (lines) => bare('public_ip', 'p', `name = "p"\nlocation = "x"\nallocation_method = "Static"\n${lines}`)
const association = (owner, group) =>
  subnet('s') +
  bare('subnet_network_security_group_association', 'a', `subnet_id = ${owner}\nnetwork_security_group_id = ${group}`)
const either = (a, b) => `var.t == null ? ${a} : ${b}`

/** The first value of two chains of locals, how each next one reads both of the last, and what reads the end. */
const DIAMONDS = {
  'conditionals on an input': [
    'var.t',
    either,
    address('resource_group_name = local.end\nsku = local.end\ntags = local.end'),
  ],
  "conditionals on a group's name": [`${GROUP}.name`, either, address('resource_group_name = local.end')],
  'conditionals on an object': [
    `{ group = ${GROUP}, zones = var.t }`,
    either,
    address('resource_group_name = local.end.group.name\nzones = local.end.zones'),
  ],
  'merged maps': [
    `{ id = ${GROUP}.id }`,
    (a, b) => `merge(${a}, ${b})`,
    block('network_security_group', 'n', 'tags = local.end'),
  ],
  'nested objects': [
    GROUP,
    (a, b) => `try({ left = ${a}, right = ${b} }, null)`,
    'output "o" {\nvalue = local.end\n}\n' + block('network_security_group', 'n', 'tags = { n = length(local.end) }'),
  ],
  "an association's owner": ['azurerm_subnet.s.id', either, NETWORK + association('local.end', 'var.t')],
  'a way back to the owner': [
    'azurerm_subnet.s.name',
    (a, b) => `coalesce(${a}, ${b})`,
    NETWORK + association('azurerm_subnet.s.id', '"${var.t}/${local.end}"'),
  ],
}

const LENGTHS = [5, 10, 15, 20]

function rootOf(diamond, length) {
  const [first, next, reader] = diamond
  const steps = Array.from({length}, (_, at) => {
    return `a${at + 1} = ${next(`local.a${at}`, `local.b${at}`)}\nb${at + 1} = ${next(`local.b${at}`, `local.a${at}`)}`
  })
  const locals = [`a0 = ${first}`, `b0 = ${first}`, ...steps, `end = local.a${length}`]
  return `${ROOT}\nvariable "t" {}\n\nlocals {\n${locals.join('\n')}\n}\n${reader}`
}

describe('the work of converting a diamond of locals', () => {
  let counts
  before(async () => {
    const roots = Object.values(DIAMONDS).flatMap((diamond) => LENGTHS.map((length) => rootOf(diamond, length)))
    await withFolder(Object.fromEntries(roots.map((text, at) => [`${at}/main.tf`, text])), async (dir) => {
      const folders = roots.map((_, at) => join(dir, String(at)))
      const {stdout} = await execaNode(join(PROJECT, 'test/convert/count-work.ts'), folders, {
        lines: true,
        timeout: 110_000,
      })
      counts = stdout.map(Number)
    })
  })

  for (const [at, name] of Object.keys(DIAMONDS).entries()) {
    it(`grows evenly with ${name}`, () => {
      // The first run also reads the catalogue.
      const [, short, middle, long] = counts.slice(at * LENGTHS.length)
      expect(middle).to.be.above(short)
      expect(long - middle).to.be.at.most((middle - short) * 1.25)
    })
  }
})
