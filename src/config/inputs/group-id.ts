import {printExpression} from '../../hcl/print.js'
import {attributeOf, type Expression, stringArgument} from '../../hcl/syntax.js'
import {asTraversal, stepName} from '../../hcl/walk.js'
import {quoteHcl} from '../../model/text/hcl-string.js'
import {isRepeated} from '../meta-arguments.js'
import {blockIdOf, type ModuleNode, type ResourceDeclaration} from '../module-tree.js'
import {member, reference, template} from './build.js'
import type {CallSite} from './call-sites.js'

export interface GroupId {
  readonly value: Expression
  /** A block that the value reads, and that the caller does not have yet. */
  readonly needs?: string
}

const isGroup = ({type, block}: ResourceDeclaration): boolean =>
  type === 'azurerm_resource_group' ||
  (type === 'azapi_resource' && /^Microsoft\.Resources\/resourceGroups@/i.test(stringArgument(block, 'type') ?? ''))

/** The id of the group that an expression names, in a form that holds for every state. */
export function groupIdOf(name: Expression, site: CallSite): GroupId | undefined {
  const value = referenceBeside(name, site.caller) ?? namesake(name, site)
  return value ? {value} : inOwnSubscription(name, site)
}

/** `X.id` for `X.name`. */
function referenceBeside(name: Expression, caller: ModuleNode): Expression | undefined {
  const {root, steps = []} = asTraversal(name) ?? {}
  const [first = '', second = ''] = steps.map(stepName)
  const local = root === 'local' && steps.length === 1 && caller.module.locals.get(first)
  if (local) return referenceBeside(local.attribute.value, caller)
  if (name.kind !== 'attribute' || name.name !== 'name') return undefined
  if (root === 'module') {
    const module = caller.children.get(first)?.module
    const isOfGroup = module?.outputs.has('resource_id') && [...module.resources.values()].some(isGroup)
    const isOutput = steps.length === 2 || (steps.length === 3 && steps[1]?.kind === 'index')
    return isOfGroup && isOutput ? member(name.target, 'resource_id') : undefined
  }
  const block = caller.module.resources.get(root === 'data' ? `data.${first}.${second}` : `${root}.${first}`)
  return block && isGroup(block) ? member(name.target, 'id') : undefined
}

const providerOf = ({block}: ResourceDeclaration): string => {
  const provider = attributeOf(block, 'provider')
  return provider ? printExpression(provider.value) : 'azurerm'
}

/** The blocks that have one instance, under the azurerm configuration that the call gives its module. */
function singleBlocks({caller, call}: CallSite, type: string): ResourceDeclaration[] {
  const provider = call.providers?.get('azurerm') ?? 'azurerm'
  return [...caller.module.resources.values()].filter(
    (one) => one.type === type && !isRepeated(one) && providerOf(one) === provider,
  )
}

/** The one group whose name is written the same. */
function namesake(name: Expression, site: CallSite): Expression | undefined {
  const [only, ...others] = singleBlocks(site, 'azurerm_resource_group').filter(({block}) => {
    const own = attributeOf(block, 'name')
    return own !== undefined && printExpression(own.value) === printExpression(name)
  })
  const [root = '', ...names] = only && others.length === 0 ? blockIdOf(only).split('.') : []
  return names.length > 0 ? reference(root, ...names, 'id') : undefined
}

/** As azurerm formed it. Never in a module, where a `depends_on` could put the data source off and force a replacement. */
function inOwnSubscription(name: Expression, site: CallSite): GroupId | undefined {
  const {caller, call} = site
  const hasProvider = caller.module.providers.some(({block}) => block.labels[0] === 'azurerm')
  if (caller.caller || !hasProvider) return undefined
  const type = 'azurerm_client_config'
  const provider = call.providers?.get('azurerm') ?? 'azurerm'
  const existing = singleBlocks(site, type).find(({block}) => !attributeOf(block, 'depends_on'))
  const wanted = provider.split('.')[1] ?? 'current'
  const label = existing?.name ?? (caller.module.resources.has(`data.${type}.${wanted}`) ? `${wanted}_2` : wanted)
  const body = provider === 'azurerm' ? '' : `\nprovider = ${provider}\n`
  return {
    value: template('/subscriptions/', reference('data', type, label, 'subscription_id'), '/resourceGroups/', name),
    needs: existing ? undefined : `data ${quoteHcl(type)} ${quoteHcl(label)} {${body}}`,
  }
}
