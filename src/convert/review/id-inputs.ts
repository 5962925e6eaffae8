import type {Declaration, Module} from '../../config/module-tree.js'
import {blocksOf, type Expression} from '../../hcl/syntax.js'
import {childrenOf} from '../../hcl/walk.js'
import {argumentOf} from '../draft/block.js'
import {NULL, reference, sameText} from '../term/build.js'
import {leavesOf} from './input-types.js'
import {armTypeOf, type Breach, type Rule} from './rule.js'

const GROUP_INPUT = /^resource_group_(id|name|resource_id)$/
/** The specification's own interface for private endpoints has it. */
const STANDARD_GROUP_INPUT = 'private_endpoints.*.resource_group_name'
const ID_INPUT = /^parent_id$|(^|_)resource_ids?$/
/** The specification's own example of an input that takes ids of several types, and so has no validation. */
const ANY_TYPE = 'marketplace_partner_resource_id'
/** These attach to a resource of any type, so their parent's type cannot be named. */
const EXTENSION = /^Microsoft\.(Authorization\/|Insights\/diagnosticSettings|Resources\/tags)/i

const inputsOf = ({variables}: Module): {path: readonly string[]; declared: Declaration}[] =>
  [...variables].flatMap(([name, declared]) =>
    leavesOf(argumentOf(declared.block, 'type'), [name]).map((path) => ({path, declared})),
  )

const within = (node: Expression): Expression[] => [node, ...childrenOf(node).flatMap(within)]

function isParsed(name: string, {block}: Declaration): boolean {
  return blocksOf(block, 'validation').some((validation) => {
    const parts = within(argumentOf(validation, 'condition') ?? NULL)
    return (
      parts.some((part) => part.kind === 'call' && part.name === 'provider::azapi::parse_resource_id') &&
      parts.some((part) => part.kind === 'attribute' && part.name === name)
    )
  })
}

const addressOfInput = (path: readonly string[]): string => ['var', ...path].join('.')

export const parentAsId: Rule = {
  id: 'TFRMFR1',
  asks: 'The parent as the required input parent_id, and no name of a group',
  breachesIn({module}) {
    const breaches = inputsOf(module)
      .filter(({path}) => GROUP_INPUT.test(path.at(-1) ?? '') && path.join('.') !== STANDARD_GROUP_INPUT)
      .map(({path}): Breach => ({address: addressOfInput(path), reason: 'It names a resource group.'}))
    const primary = module.resources.get('azapi_resource.this')
    const declared = module.variables.get('parent_id')?.block
    if (!declared) return [{address: 'var.parent_id', reason: 'The module has no such input.'}, ...breaches]
    if (argumentOf(declared, 'default')) breaches.push({address: 'var.parent_id', reason: 'It has a default.'})
    if (primary && !sameText(argumentOf(primary.block, 'parent_id') ?? NULL, reference('var', 'parent_id'))) {
      breaches.push({address: 'azapi_resource.this', reason: 'Its parent_id is not just var.parent_id.'})
    }
    return breaches
  },
}

export const validatedIds: Rule = {
  id: 'TFNFR38',
  asks: 'Each input that is a resource id validated with parse_resource_id',
  breachesIn({module}) {
    const primary = module.resources.get('azapi_resource.this')
    const exempt = [ANY_TYPE, ...(primary && EXTENSION.test(armTypeOf(primary, module) ?? '') ? ['parent_id'] : [])]
    return inputsOf(module).flatMap(({path, declared}): Breach[] => {
      const name = path.at(-1) ?? ''
      if (!ID_INPUT.test(name) || exempt.includes(name) || isParsed(name, declared)) return []
      return [{address: addressOfInput(path), reason: 'No validation parses it.'}]
    })
  },
}
