// A fixture as azurerm code that can be edited through its inputs alone, so that one conversion serves every edit.
import {parseHcl} from '../../src/hcl/parse.js'
import {attributeOf, type Block, blocksOf, type HclFile} from '../../src/hcl/syntax.js'
import type {JsonObject} from '../../src/model/json/json.js'
import type {Deployment} from '../oracle/deployment.js'
import {type Fixture, moduleOf} from '../oracle/fixture.js'
import {liftedModuleOf} from '../oracle/lift.js'
import type {Schema} from '../oracle/schema.js'
import {rewriteBlocks, textOf} from '../oracle/source.js'
import {addressOf} from '../oracle/state-file.js'
import {codeOf} from './code.js'
import type {World} from './world.js'

/** In `lifted`, every argument of a subject is an input. `literal` is the fixture, with a few switches. */
export type Form = 'lifted' | 'literal'

export interface Program {
  readonly code: string
  readonly inputs: JsonObject
  readonly world: World
}

export const SWITCHES = ['retag_subjects', 'retag_upstream', 'rename_upstream', 'drop_subject'] as const

const GROUP = 'azurerm_resource_group.oracle'
const nameOf = (block: Block) => block.labels.join('.')

/** Each function is given the argument's expression, or `null` where the block has none. */
function withArguments(file: HclFile, block: Block, changes: Record<string, (old: string) => string>): string {
  const others = [...block.attributes.filter(({name}) => !(name in changes)), ...block.blocks]
  const changed = Object.entries(changes).map(([name, change]) => {
    const old = attributeOf(block, name)
    return `${name} = ${change(old ? textOf(file, old.value) : 'null')}`
  })
  const lines = [...changed, ...others.map((item) => textOf(file, item))]
  return `resource "${block.labels[0]}" "${block.labels[1]}" {\n${lines.map((line) => `  ${line}\n`).join('')}}`
}

function literal(fixture: Fixture, deployment: Deployment, schema: Schema): Program {
  const file = parseHcl('main.tf', codeOf(moduleOf(fixture)))
  const resources = blocksOf(file, 'resource')
  const subjects = resources.filter((block) => block.labels[0] === fixture.type && nameOf(block) !== GROUP)
  const reads = (text: string, block: Block) => new RegExp(String.raw`\b${nameOf(block)}\b`).test(text)
  const direct = resources
    .filter((block) => !subjects.includes(block) && nameOf(block) !== GROUP && attributeOf(block, 'name'))
    .filter((block) => subjects.some((subject) => reads(textOf(file, subject), block)))
  const unread = subjects.filter((subject) => !reads(file.text, subject))
  const dropped = unread.find(({labels}) => labels[1] === 'full') ?? unread[0]

  const code = rewriteBlocks(file, (block) => {
    if (block.type !== 'resource') return undefined
    const retag = subjects.includes(block) ? 'retag_subjects' : 'retag_upstream'
    const isRenamed = direct.length > 0 ? direct.includes(block) : nameOf(block) === GROUP
    return withArguments(file, block, {
      ...(block === dropped && {count: () => 'var.drop_subject ? 0 : 1'}),
      ...(isRenamed && {
        name: (old) => `var.rename_upstream ? ${/^".*"$/.test(old) ? old.replace('"', '"b') : old} : ${old}`,
      }),
      ...(schema.get(block.labels[0] ?? '')?.get('tags')?.settable && {
        tags: (old) => `var.${retag} ? { edited = "yes" } : ${old}`,
      }),
    })
  })
  const used = SWITCHES.filter((name) => code.includes(`var.${name} `))
  const counted = deployment.resources.map((resource) =>
    dropped && addressOf(resource) === nameOf(dropped)
      ? {...resource, instances: resource.instances.map((instance) => ({...instance, index_key: 0}))}
      : resource,
  )
  return {
    code: [code, ...used.map((name) => `variable "${name}" {\n  type     = bool\n  nullable = false\n}\n`)].join('\n'),
    inputs: Object.fromEntries(used.map((name) => [name, false])),
    world: {...worldOf(deployment), resources: counted},
  }
}

const worldOf = ({resources, store, provenance, dataPlane}: Deployment): World => ({
  resources,
  store,
  provenance,
  dataPlane,
})

export function programsOf(fixture: Fixture, deployment: Deployment, schema: Schema): Record<Form, Program> {
  const code = codeOf(liftedModuleOf(fixture, schema.get(fixture.type) ?? new Map()))
  return {
    lifted: {code, inputs: deployment.inputs, world: worldOf(deployment)},
    literal: literal(fixture, deployment, schema),
  }
}
