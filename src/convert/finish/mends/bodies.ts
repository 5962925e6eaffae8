import type {ResourceDeclaration} from '../../../config/module-tree.js'
import {parseExpression} from '../../../hcl/parse.js'
import type {Block} from '../../../hcl/syntax.js'
import type {Hazard} from '../../../model/hazard.js'
import {addressOfBlock, argumentOf, withArgument, withLifecycleEntries, withoutIgnored} from '../../draft/block.js'
import {withCurrentLookup} from '../../draft/current-lookup.js'
import {mapBlocks, moduleAfter, type ModuleDraft} from '../../draft/draft.js'
import {Labels} from '../../draft/labels.js'
import {repetitionOf} from '../../draft/repetition.js'
import {CurrentValues, type KeyPath} from '../../mapping/current-values.js'
import {prompter} from '../../passes/prompt-lookups.js'
import {withSharedLocals} from '../../passes/shared-values.js'
import {constantOf, NULL, object} from '../../term/build.js'
import {type Fault, faultsIn} from './body-faults.js'
import {withKey} from './body-keys.js'
import type {Mend} from './mend.js'
import {convertedBlocks} from './origins.js'

const MESSAGES: Readonly<Record<Fault['kind'], (paths: string) => string>> = {
  dropped: (paths) => `A write drops or resets what azurerm left as Azure has it: ${paths}.`,
  unseen: (paths) => `Drift goes unseen where azurerm corrected it: ${paths}.`,
  endless: (paths) => `Azure also lists the categories that are off, so every plan shows an update of ${paths}.`,
  kept: (paths) => `A key that is taken out of ${paths} stays in Azure.`,
}

/** Gives each body the keys that `convert` would give it: enforced defaults, values left alone, and exact maps. */
export const mendBodies: Mend = (drafts) => {
  const hazards: Hazard[] = []
  const mended = drafts.map((draft): ModuleDraft => {
    const module = moduleAfter(draft)
    const converted = convertedBlocks(module)
    if (converted.size === 0) return draft
    const labels = Labels.of(module)
    const prompted = prompter(module)
    const before = hazards.length
    const result = mapBlocks(draft, (block) => {
      const resource = block.type === 'resource' ? module.resources.get(addressOfBlock(block)) : undefined
      const types = resource && converted.get(resource)
      if (!types) return block
      const current = new CurrentValues([], false, resource.name)
      const faults = faultsIn(block, types, current)
      if (faults.length === 0) return block
      hazards.push(...hazardsOf(faults, module.dir, addressOfBlock(block)))
      const [own = block, ...lookups] = withLookup(faults.reduce(cured, block), current, resource, labels)
      return [own, ...lookups.flatMap(prompted)]
    })
    return hazards.length > before ? withSharedLocals(result) : draft
  })
  return {drafts: mended, hazards}
}

const dotted = (path: KeyPath): string => ['body', ...path].join('.')

function hazardsOf(faults: readonly Fault[], dir: string, block: string): Hazard[] {
  return Object.entries(MESSAGES).flatMap(([kind, message]) => {
    const paths = faults.flatMap((fault) => (fault.kind === kind ? [fault.path] : []))
    const [first] = paths
    const listed = paths.map((path) => path.join('.')).join(', ')
    return first ? [{dir, block, path: dotted(first), message: message(listed)}] : []
  })
}

function cured(block: Block, {path, value, ignored}: Fault): Block {
  const body = argumentOf(block, 'body')
  const stated = body && value ? withArgument(block, 'body', withKey(body, path, value)) : block
  if (ignored === undefined) return stated
  return ignored
    ? withLifecycleEntries(stated, 'ignore_changes', [parseExpression(dotted(path))])
    : withoutIgnored(stated, ['body', ...path])
}

/** The block, then the lookup of its current values if it reads any. */
function withLookup(block: Block, current: CurrentValues, resource: ResourceDeclaration, labels: Labels): Block[] {
  const lookups: Block[] = []
  const given = object(block.attributes.map(({name, value}) => [name, value])).items
  const content = {repetition: repetitionOf(block), arguments: given, ignoreChanges: [], current}
  const owner = {candidate: {resource}, addLookup: (lookup: Block) => void lookups.push(lookup)}
  const read = withCurrentLookup(content, resource.name, owner, labels)
  const body = read.arguments.find(({key}) => constantOf(key) === 'body')?.value ?? NULL
  return [withArgument(block, 'body', body), ...lookups]
}
