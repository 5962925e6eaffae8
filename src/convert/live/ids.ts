import type {Module, ResourceDeclaration} from '../../config/module-tree.js'
import {printExpression} from '../../hcl/print.js'
import {attributeOf, type Expression} from '../../hcl/syntax.js'
import {traversalsIn} from '../../hcl/walk.js'
import type {Estate} from '../analysis/estate.js'
import {COUNT_INDEX, EACH_KEY} from '../draft/repetition.js'
import {attribute, index, literal, reference, template, variable} from '../term/build.js'
import {type Column, isConstant} from './likeness.js'
import type {Sample} from './written.js'

/** Turns the ids in a live body back into references. */
export class IdReferences {
  /** By the names under which a mapping reads them. */
  readonly references = new Map<string, Expression>()

  constructor(
    private readonly resource: ResourceDeclaration,
    private readonly module: Module,
    private readonly estate: Estate,
  ) {}

  /** A mapping that gives each sample's id: that of the resource or of a neighbour, and any path below it. */
  find(values: Column, samples: readonly Sample[]): Expression | undefined {
    if (!values.every((value): value is string => typeof value === 'string' && value.startsWith('/'))) return undefined
    const segments = values.map((value) => value.split('/'))
    // A resource group or a subscription is no stand-in for a resource in it.
    for (let cut = 0; cut === 0 || (segments[0]?.length ?? 0) - cut > 5; cut += 1) {
      const heads = segments.map((all) => all.slice(0, all.length - cut).join('/'))
      const tails = values.map((value, at) => value.slice(heads[at]?.length))
      const head = isConstant(tails) ? this.#referenceTo(heads, samples) : undefined
      if (head) return template(head, tails[0] ?? '')
    }
    return undefined
  }

  #referenceTo(ids: readonly string[], samples: readonly Sample[]): Expression | undefined {
    if (samples.every(({instance}, at) => instance.armId.text === ids[at])) return reference('self', 'id')
    const targets = samples.map(({instance}, at) => instance.neighbour(ids[at] ?? ''))
    const [first] = targets
    if (!first || !targets.every((one) => one?.type === first.type && one.name === first.name)) return undefined
    const block = reference(first.type, first.name)
    if (!this.module.resources.has(printExpression(block)) || this.#wouldCycle(block)) return undefined

    const ownKey = attributeOf(this.resource.block, 'count') ? COUNT_INDEX : EACH_KEY
    const followsKey = targets.every((one, at) => one?.key === samples[at]?.instance.address.key)
    if (!followsKey && !targets.every((one) => one?.key === first.key)) return undefined
    const instance = first.key === undefined ? block : index(block, followsKey ? ownKey : literal(first.key))
    const name = `reference_${this.references.size}`
    this.references.set(name, attribute(instance, 'id'))
    return variable(name)
  }

  #wouldCycle(block: Expression): boolean {
    const dependents = this.estate.dependencies.dependentsOf(this.module, this.resource)
    const traversals = traversalsIn(block)
    if (traversals.some((traversal) => dependents.has(traversal))) return true
    for (const traversal of traversals) dependents.follow(traversal)
    return false
  }
}
