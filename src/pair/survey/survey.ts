import {Evaluation, type OpenBlock} from '../../config/evaluate/evaluation.js'
import {constantOf} from '../../config/evaluate/expression.js'
import type {ModuleSurroundings} from '../../config/evaluate/module-instance.js'
import type {ModuleTree, ResourceDeclaration} from '../../config/module-tree.js'
import {attributeOf} from '../../hcl/syntax.js'
import {formatAddress, formatModuleAddress, type ResourceAddress} from '../../model/address.js'
import {armKey, splitVersionedType} from '../../model/arm-id.js'
import {groupBy} from '../../model/collections/multimap.js'
import {AZAPI_RESOURCE, type Holding, isAzure} from './holding.js'
import {addressByShape} from './key-shape.js'
import type {PlanFacts} from './plan-facts.js'
import {Target} from './target.js'

/** An old instance, or an inline child of one, whose keys may suggest an address in the new code. */
export interface KeyShape {
  readonly address: ResourceAddress
  /** As in `Traits`. */
  readonly type: string
  readonly childName?: string
}

/** Empty when the block computes its ARM type. */
function fixedTypeOf({declaration: {type, block}}: OpenBlock): string {
  if (type !== AZAPI_RESOURCE) return type
  const argument = attributeOf(block, 'type')
  const value = argument && constantOf(argument.value)
  return typeof value === 'string' ? armKey(splitVersionedType(value).type) : ''
}

/** The state set beside the code: which instances are still declared, and which declared ones hold nothing yet. */
export class Survey {
  readonly evaluation: Evaluation
  /** By the address that the code declares them at. */
  readonly staying = new Map<string, Holding>()
  /** Those that the code no longer declares. */
  readonly leaving: Holding[] = []
  /** The blocks whose keys neither the code nor a plan gave. */
  readonly open = new Set<OpenBlock>()
  /** A staying owner of each ARM id. */
  readonly owners = new Map<string, Holding>()
  readonly #targets = new Map<string, Target>()

  constructor(
    tree: ModuleTree,
    surroundings: ModuleSurroundings,
    holdings: readonly Holding[],
    readonly plan: PlanFacts | undefined,
  ) {
    this.evaluation = new Evaluation(tree, surroundings)
    // Nothing is decided for an instance that waits for a change of the state.
    for (const holding of holdings.filter(({obstacle}) => obstacle?.isAvoidable !== false)) {
      const text = holding.obstacle?.from === holding.address ? undefined : this.#declaredAs(holding)
      if (text === undefined) this.leaving.push(holding)
      else this.staying.set(text, holding)
      if (text !== undefined && holding.armId && isAzure(holding)) this.owners.set(armKey(holding.armId.text), holding)
    }
  }

  /** Undefined when neither the plan nor the code tells. */
  declares(address: ResourceAddress, text = formatAddress(address)): boolean | undefined {
    return this.plan?.declares(text) ?? this.evaluation.declares(address)
  }

  targetAt(address: ResourceAddress): Target {
    return this.#remember(new Target(address, this.evaluation.instanceAt(address), this.plan))
  }

  /** The declared instances of some Terraform types that hold nothing yet. */
  vacancies(types: ReadonlySet<string>, shapes: () => readonly KeyShape[] = () => []): Target[] {
    const wanted = ({mode, type}: Pick<ResourceDeclaration, 'mode' | 'type'>) => mode === 'managed' && types.has(type)
    const {instances, open} = this.evaluation.list(wanted)
    const planned = (this.plan?.declared() ?? []).filter(({address}) => wanted(address))
    const found = new Set([
      ...instances.map((instance) => this.#remember(new Target(instance.address, instance, this.plan))),
      ...planned.map(({address}) => this.targetAt(address)),
      ...(this.plan?.isComplete ? [] : this.#byShape(open, shapes)),
    ])
    return [...found].filter(({text}) => !this.staying.has(text) && this.plan?.declares(text) !== false)
  }

  #remember(target: Target): Target {
    const known = this.#targets.get(target.text)
    if (!known) this.#targets.set(target.text, target)
    return known ?? target
  }

  #byShape(open: readonly OpenBlock[], shapes: () => readonly KeyShape[]): Target[] {
    const blocks = groupBy(open, (block) => `${formatModuleAddress(block.within)} ${fixedTypeOf(block)}`)
    const suggest = (block: OpenBlock, {address: old, childName}: KeyShape): Target[] => {
      this.open.add(block)
      const address = addressByShape(block, old, childName)
      if (!address || this.evaluation.declares(address) === false) return []
      return [this.#remember(new Target(address, this.evaluation.instanceAt(address), this.plan, true))]
    }
    return (blocks.size === 0 ? [] : shapes()).flatMap((shape) => {
      const {module} = shape.address
      const ancestors = Array.from({length: module.length + 1}, (_, depth) =>
        formatModuleAddress(module.slice(0, depth)),
      )
      const keys = ancestors.flatMap((within) => [`${within} ${shape.type}`, `${within} `])
      return keys.flatMap((key) => blocks.get(key) ?? []).flatMap((block) => suggest(block, shape))
    })
  }

  /** An instance whose keys cannot be told is taken to stay, since nothing says that it goes. */
  #declaredAs({address, text, via}: Holding): string | undefined {
    if (this.declares(address, text) !== false) return text
    if (via.length > 0 || (address.key !== undefined && address.key !== 0)) return undefined
    // Terraform itself moves between no key and index 0 when a block gains or loses `count`.
    const implied = {...address, key: address.key === 0 ? undefined : 0}
    return this.evaluation.declares(implied) !== false && this.declares(implied) !== false
      ? formatAddress(implied)
      : undefined
  }
}
