import {changesWithEdits} from '../../../catalog/changing-attributes.js'
import {entryOf, typesBecoming} from '../../../catalog/entries.js'
import {isFold} from '../../../catalog/entry.js'
import {parseMapping} from '../../../catalog/mapping.js'
import type {Module, ResourceDeclaration} from '../../../config/module-tree.js'
import {type Block, type Expression, type ExpressionOf, type SplatStep, stringArgument} from '../../../hcl/syntax.js'
import {asTraversal, mapChildren, stepName, traversalsIn} from '../../../hcl/walk.js'
import {overlaps} from '../../../model/json/json-path.js'
import {nameReadBy} from '../../analysis/reads.js'
import {argumentOf, newArgument, newBlock} from '../../draft/block.js'
import {instanceOf, ownKey, repetitionArguments, repetitionOf} from '../../draft/repetition.js'
import {attribute, freshName, mentions, NULL, reference, variable, withSteps} from '../../term/build.js'
import {withLoopNames} from '../../term/substitute.js'

type Path = readonly string[]

const namesIn = (steps: readonly SplatStep[]): Path => steps.flatMap((step) => stepName(step) ?? [])

/** Whether the catalogue reads this part of a block's `output`, and no edit in place changes it. */
function holdsStill(block: Block, path: Path): boolean {
  const reads = typesBecoming(stringArgument(block, 'type') ?? '').flatMap((type) => {
    const entry = entryOf(type)
    if (!entry || isFold(entry) || entry.type !== stringArgument(block, 'type')) return []
    return Object.entries(entry.attributes ?? {}).flatMap(([name, mapping]) =>
      traversalsIn(parseMapping(mapping))
        .filter(({root, steps}) => root === 'self' && stepName(steps[0]) === 'output')
        .filter(({steps}) => overlaps(namesIn(steps), path))
        .map(() => changesWithEdits(type, name.split('.')[0] ?? '')),
    )
  })
  return path.length > 1 && reads.length > 0 && !reads.includes(true)
}

/** Points reads of some resources' `output` at lookups of those resources. */
export class ReportedValues {
  /** By resource, the lookup that something now reads. */
  readonly lookups = new Map<ResourceDeclaration, Block>()

  constructor(
    private readonly module: Module,
    private readonly isWanted: (resource: ResourceDeclaration) => boolean,
  ) {}

  redirected = (given: Expression): Expression => {
    if (this.#resourceAt(given)) return this.#direct(given) ?? given
    const node = mapChildren(given, this.redirected)
    return node.kind === 'for' ? this.#inLoop(node) : node
  }

  #direct(node: Expression): Expression | undefined {
    const read = asTraversal(node)
    const resource = this.#resourceAt(node)
    const steps = read?.steps.slice(1) ?? []
    const at = steps[0]?.kind === 'attribute' ? 0 : 1
    const lookup = resource && this.#lookupFor(resource, steps.slice(at))
    return lookup && withSteps(lookup, steps)
  }

  #inLoop(loop: ExpressionOf<'for'>): Expression {
    const resource = asTraversal(loop.collection)?.steps.length === 1 ? this.#resourceAt(loop.collection) : undefined
    if (!resource) return loop
    const keyName = loop.keyName ?? freshName('key', (name) => name === loop.valueName || mentions(loop, name))
    const inner = (node: Expression, bound: readonly string[] = []): Expression => {
      if (bound.includes(loop.valueName) || bound.includes(keyName)) return node
      const read = asTraversal(node)
      if (read?.root !== loop.valueName) return mapChildren(node, inner)
      const lookup = this.#lookupFor(resource, read.steps)
      return lookup ? withSteps(instanceOf(lookup, variable(keyName)), read.steps) : node
    }
    const result = mapChildren(loop, (child) => inner(child))
    return result === loop || loop.keyName ? result : withLoopNames(result, keyName, loop.valueName)
  }

  #resourceAt(node: Expression): ResourceDeclaration | undefined {
    const read = asTraversal(node)
    return read?.root === 'azapi_resource' ? this.module.resources.get(nameReadBy(read)) : undefined
  }

  #lookupFor(resource: ResourceDeclaration, steps: readonly SplatStep[]): Expression | undefined {
    const {block, name} = resource
    const isReported = stepName(steps[0]) === 'output' && !argumentOf(block, 'response_export_values')
    if (!isReported || !this.isWanted(resource) || !holdsStill(block, namesIn(steps))) return undefined
    const isTaken = (label: string): boolean => this.module.resources.has(`data.azapi_resource.${label}`)
    const lookup =
      this.lookups.get(resource) ?? lookupOf(block, isTaken(name) ? freshName(`${name}_reported`, isTaken) : name)
    this.lookups.set(resource, lookup)
    return reference('data', ...lookup.labels)
  }
}

function lookupOf(resource: Block, label: string): Block {
  const repetition = repetitionOf(resource)
  const provider = argumentOf(resource, 'provider')
  return newBlock(
    ['data', 'azapi_resource', label],
    [
      ...repetitionArguments(repetition),
      ...(provider ? [newArgument('provider', provider)] : []),
      newArgument('type', argumentOf(resource, 'type') ?? NULL),
      newArgument('resource_id', attribute(instanceOf(reference(...resource.labels), ownKey(repetition)), 'id')),
    ],
  )
}
