import {blockIdOf, type ModuleNode, type ResourceDeclaration} from '../../config/module-tree.js'
import {blocksOf, type Expression} from '../../hcl/syntax.js'
import {expressionsIn, stepName, traversalsIn} from '../../hcl/walk.js'
import {argumentOf} from '../draft/block.js'
import {constantOf, NULL} from '../term/build.js'
import {armTypeOf, azapiResourcesOf, type Breach, type Rule, typeKeyOf} from './rule.js'

/** Whether one of the expressions reads the input, itself or through locals. */
function reads(expressions: readonly Expression[], input: string, {module}: ModuleNode): boolean {
  const seen = new Set<Expression>(expressions)
  for (const expression of seen) {
    for (const {root, steps} of traversalsIn(expression)) {
      const name = stepName(steps[0]) ?? ''
      if (root === 'var' && name === input) return true
      const local = root === 'local' && module.locals.get(name)
      if (local) seen.add(local.attribute.value)
    }
  }
  return false
}

/** The input is declared, reaches each of the resources, and is passed to each submodule that has it. */
function unapplied(
  input: string,
  node: ModuleNode,
  resources: readonly ResourceDeclaration[],
  argument = input,
): Breach[] {
  const {module, children} = node
  const calls = [...module.calls.values()].filter(({name}) => {
    const child = children.get(name)?.module
    return child && !child.downloaded && child.variables.has(input)
  })
  if (resources.length === 0) return []
  const declared = module.variables.get(input)?.block
  if (!declared) return [{address: `var.${input}`, reason: 'The module has no such input.'}]
  const valuesOf = ({block}: ResourceDeclaration): Expression[] => [
    argumentOf(block, argument) ?? NULL,
    ...[
      ...blocksOf(block, argument),
      ...blocksOf(block, 'dynamic').filter(({labels}) => labels[0] === argument),
    ].flatMap(expressionsIn),
  ]
  const isDocumented = argumentOf(declared, 'type') && constantOf(argumentOf(declared, 'description') ?? NULL) !== null
  return [
    ...(isDocumented ? [] : [{address: `var.${input}`, reason: 'It lacks a type or a description.'}]),
    ...resources
      .filter((resource) => !reads(valuesOf(resource), input, node))
      .map((resource) => ({address: blockIdOf(resource), reason: `Its ${argument} does not come from var.${input}.`})),
    ...calls
      .filter(({block}) => !reads([argumentOf(block, input) ?? NULL], input, node))
      .map(({name}) => ({address: `module.${name}`, reason: `It is not passed var.${input}.`})),
  ]
}

/** `Microsoft.KeyVault/vaults/accessPolicies` is `keyvault_vaults_access_policies`. */
function keyFor(armType: string): string {
  const [namespace = '', ...path] = armType.replace(/^Microsoft\./i, '').split('/')
  const words = path.map((part) => part.replaceAll(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, '_'))
  return [namespace.replaceAll('.', '_'), ...words].join('_').toLowerCase()
}

export const typesAsInput: Rule = {
  id: 'TFFR6',
  asks: 'Every type from the input resource_types',
  breachesIn(node) {
    const resources = azapiResourcesOf(node.module)
    const misnamed = resources.flatMap((resource): Breach[] => {
      const key = typeKeyOf(resource)
      const type = armTypeOf(resource, node.module)
      if (!key || !type || key === keyFor(type)) return []
      return [{address: blockIdOf(resource), reason: `Its key in resource_types is ${key}, not ${keyFor(type)}.`}]
    })
    return [...unapplied('resource_types', node, resources, 'type'), ...misnamed]
  },
}

export const waitsAsInputs: Rule = {
  id: 'TFFR7',
  asks: 'The inputs retry and timeouts, on every resource',
  breachesIn: (node) => ['retry', 'timeouts'].flatMap((input) => unapplied(input, node, azapiResourcesOf(node.module))),
}

export const ignoredAsInput: Rule = {
  id: 'TFFR8',
  asks: 'The input ignore_body_changes, on every resource that can take it',
  breachesIn: (node) =>
    unapplied(
      'ignore_body_changes',
      node,
      azapiResourcesOf(node.module).filter(({type}) => type === 'azapi_resource'),
    ),
}
