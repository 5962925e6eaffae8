import type {Module} from '../../../config/module-tree.js'
import type {Block, Expression} from '../../../hcl/syntax.js'
import {stepName, type Traversal, traversalsIn} from '../../../hcl/walk.js'
import {nameReadBy, readsOf} from '../../analysis/reads.js'
import {argumentOf} from '../../draft/block.js'

/** When a test's first run knows a value. `mock` is in the plan if azapi's mock gives its values that early. */
export type Timing = 'apply' | 'mock' | 'plan'

const latest = (timings: readonly Timing[]): Timing =>
  (['apply', 'mock'] as const).find((timing) => timings.includes(timing)) ?? 'plan'

/** Works out timings within one module, whose inputs are taken to be known. */
export class Timings {
  readonly #known = new Map<Block | Expression, Timing>()

  constructor(private readonly module: Module) {}

  of(expression: Expression): Timing {
    return this.#once(expression, () => latest(traversalsIn(expression).map((read) => this.#ofRead(read))))
  }

  /** A data source that names a resource, and not through a local, waits for it to be made. */
  ofLookup(block: Block): Timing {
    return this.#once(block, () => {
      const reads = readsOf(block)
      const waits = reads.some((read) => this.module.resources.get(nameReadBy(read))?.mode === 'managed')
      return waits ? 'apply' : latest(reads.map((read) => this.#ofRead(read)))
    })
  }

  #ofRead(read: Traversal): Timing {
    const {root, steps} = read
    if (root === 'module') return 'apply'
    const local = root === 'local' ? this.module.locals.get(stepName(steps[0]) ?? '') : undefined
    if (local) return this.of(local.attribute.value)
    const resource = this.module.resources.get(nameReadBy(read))
    if (!resource) return 'plan'
    if (resource.mode === 'data') return this.ofLookup(resource.block)
    const name = stepName(steps.slice(1).find(({kind}) => kind === 'attribute'))
    const given = name === undefined ? undefined : argumentOf(resource.block, name)
    if (given) return this.of(given)
    if (resource.type === 'terraform_data') return 'plan'
    return resource.type.startsWith('azapi_') ? 'mock' : 'apply'
  }

  #once(key: Block | Expression, work: () => Timing): Timing {
    // Set first, so that a value which leads back to itself ends.
    if (!this.#known.has(key)) this.#known.set(key, 'plan').set(key, work())
    return this.#known.get(key) ?? 'plan'
  }
}
