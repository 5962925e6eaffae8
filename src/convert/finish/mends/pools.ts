import {ignoredPaths} from '../../../config/meta-arguments.js'
import {blockIdOf, type Module, type ResourceDeclaration} from '../../../config/module-tree.js'
import {printExpression} from '../../../hcl/print.js'
import type {Block, Expression} from '../../../hcl/syntax.js'
import {asTraversal, childrenOf, mapChildren, stepName} from '../../../hcl/walk.js'
import type {Hazard} from '../../../model/hazard.js'
import {childBlocksOf} from '../../analysis/arm-types.js'
import type {Estate} from '../../analysis/estate.js'
import {nameReadBy, namesReadBy, readsOf} from '../../analysis/reads.js'
import {
  addressOfBlock,
  argumentOf,
  mapValues,
  newArgument,
  newBlock,
  withArgument,
  withComment,
  withoutIgnored,
} from '../../draft/block.js'
import {blocksIn, mapBlocks, moduleAfter, type ModuleDraft} from '../../draft/draft.js'
import {instancesOf, repetitionOf} from '../../draft/repetition.js'
import {listExpression, mapExpression} from '../../mapping/materialize.js'
import {bodyValueAt} from '../../passes/guards/body-value.js'
import {
  FALSE,
  freshName,
  isEmpty,
  mentions,
  NULL,
  object,
  reference,
  template,
  tuple,
  withSteps,
} from '../../term/build.js'
import {bindingsOf, substitute} from '../../term/substitute.js'
import {withKey} from './body-keys.js'
import type {Mend} from './mend.js'
import {convertedBlocks} from './origins.js'

const POOL = 'Microsoft.Network/loadBalancers/backendAddressPools'
const POOLS = ['properties', 'backendAddressPools']
const NAMES = {keyName: 'key', valueName: 'pool'}

/** What a pool's block may have if it is only a name in its balancer. */
const PLAIN = new Set(['count', 'for_each', 'name', 'parent_id', 'provider', 'retry', 'type'])

const MESSAGE = 'Its rules are written before its pools, so Azure refuses a rule that comes with a new pool.'

/** Writes a balancer's pools in its own body, where its rules name them. */
export const mendPools: Mend = (drafts, before) => {
  const estate = before.with(drafts.map(moduleAfter))
  const hazards: Hazard[] = []
  const mended = drafts.map((draft) => {
    const module = estate.moduleAt(draft.module.dir)
    return [...convertedBlocks(module)].reduce((sofar, [balancer, types]) => {
      const pools = types.includes('azurerm_lb') ? foldablePools(balancer, module, estate) : []
      if (pools.length === 0) return sofar
      hazards.push({dir: module.dir, block: blockIdOf(balancer), path: ['body', ...POOLS].join('.'), message: MESSAGE})
      return withPoolsFolded(sofar, balancer, pools)
    }, draft)
  })
  return {drafts: mended, hazards}
}

/** All of its pools, or none: a body that lists some would delete the others. */
function foldablePools(balancer: ResourceDeclaration, module: Module, estate: Estate): ResourceDeclaration[] {
  const body = argumentOf(balancer.block, 'body') ?? NULL
  const isApart =
    ignoredPaths(balancer.block).some((path) => path.join() === ['body', ...POOLS].join()) &&
    isEmpty(bodyValueAt(body, POOLS)?.value ?? FALSE)
  if (!isApart || !printExpression(body).includes('/backendAddressPools/')) return []
  const pools = childBlocksOf(balancer, POOL, estate)
  const reads = module.files.flatMap(({blocks}) => blocks.flatMap(readsOf))
  const isFoldable = ({block, type}: ResourceDeclaration): boolean => {
    const parent = printExpression(argumentOf(block, 'parent_id') ?? NULL)
    const readsMore = reads.some(
      (read) =>
        nameReadBy(read) === addressOfBlock(block) &&
        read.steps.slice(1).some((step) => /^(body|output|type)$/.test(stepName(step) ?? '')),
    )
    return (
      type === 'azapi_resource' &&
      [`${blockIdOf(balancer)}.id`, `${blockIdOf(balancer)}[0].id`].includes(parent) &&
      block.attributes.every(
        ({name, value}) => PLAIN.has(name) && (name === 'parent_id' || !mentions(value, 'azapi_resource')),
      ) &&
      block.blocks.every((nested) => nested.type === 'timeouts') &&
      !readsMore
    )
  }
  const hasOneInstance = !argumentOf(balancer.block, 'for_each') && !mentions(body, 'count')
  return hasOneInstance && pools.every((one) => one.module === module && isFoldable(one.resource))
    ? pools.map(({resource}) => resource)
    : []
}

function withPoolsFolded(
  draft: ModuleDraft,
  balancer: ResourceDeclaration,
  pools: readonly ResourceDeclaration[],
): ModuleDraft {
  const blocks = blocksIn(draft)
  const read = namesReadBy(blocks)
  const taken = new Set(moduleAfter(draft).locals.keys())
  const locals = new Map(pools.map((pool) => [blockIdOf(pool), freshName(pool.name, (name) => taken.has(name))]))
  const listed = listExpression(pools.map(({block}) => eachPool(block, (name) => object([['name', name]]))))

  const redirected = (node: Expression): Expression => {
    const traversal = asTraversal(node)
    const local = traversal && locals.get(nameReadBy(traversal))
    return local ? withSteps(reference('local', local), traversal.steps.slice(1)) : mapChildren(node, redirected)
  }
  const waitingForBalancer = (block: Block): Block => {
    const entries = childrenOf(argumentOf(block, 'depends_on') ?? NULL)
    const isPool = (entry: Expression): boolean => locals.has(printExpression(entry).replace(/\[.*/, ''))
    if (!entries.some(isPool)) return block
    const own = addressOfBlock(block) === blockIdOf(balancer) ? [] : [reference(balancer.type, balancer.name)]
    return withArgument(block, 'depends_on', tuple([...entries.filter((entry) => !isPool(entry)), ...own]))
  }
  return mapBlocks(draft, (block) => {
    const address = block.type === 'resource' ? addressOfBlock(block) : ''
    const local = locals.get(address)
    if (local) return [removalOf(block, balancer), ...(read.has(address) ? [standIn(block, local)] : [])]
    if (block.type === 'moved') return block
    const rewired = waitingForBalancer(mapValues(block, redirected))
    if (address !== blockIdOf(balancer)) return rewired
    const body = withKey(argumentOf(rewired, 'body') ?? NULL, POOLS, listed)
    return withoutIgnored(withArgument(rewired, 'body', body), ['body', ...POOLS])
  })
}

/** One value for each instance of a pool's block. */
function eachPool(block: Block, valueOf: (name: Expression, parent: Expression) => Expression) {
  const {clauses, key, bindings} = instancesOf(repetitionOf(block), NAMES)
  const argument = (name: string): Expression => substitute(argumentOf(block, name) ?? NULL, bindingsOf(bindings))
  return {clauses, key, item: valueOf(argument('name'), argument('parent_id'))}
}

function removalOf({labels}: Block, balancer: ResourceDeclaration): Block {
  const lifecycle = newBlock(['lifecycle'], [newArgument('destroy', FALSE)])
  const removal = newBlock(['removed'], [newArgument('from', reference(...labels))], [lifecycle])
  return withComment(removal, `# Now a property of ${blockIdOf(balancer)}.`)
}

/** A local of the block's own shape, for the code that reads it. */
function standIn(block: Block, local: string): Block {
  const pools = eachPool(block, (name, parent) =>
    object([
      ['id', template(parent, '/backendAddressPools/', name)],
      ['name', name],
      ['parent_id', parent],
    ]),
  )
  const {kind} = repetitionOf(block)
  const value = {count: () => listExpression([pools]), for_each: () => mapExpression([pools]), single: () => pools.item}
  return newBlock(['locals'], [newArgument(local, value[kind]())])
}
