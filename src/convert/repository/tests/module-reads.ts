import type {Module} from '../../../config/module-tree.js'
import type {Expression} from '../../../hcl/syntax.js'
import {asTraversal, mapChildren, stepName, traversalsIn} from '../../../hcl/walk.js'
import {nameReadBy} from '../../analysis/reads.js'
import {groupNameIn} from '../../draft/arm-id-expression.js'
import {addressOfTarget, referenceToBlock} from '../../draft/azapi-block.js'
import {addressOfBlock, argumentOf} from '../../draft/block.js'
import {dataReference, resourceReference} from '../../draft/candidate.js'
import {type ModuleDraft, resourceOf} from '../../draft/draft.js'
import {instanceOf} from '../../draft/repetition.js'
import {Attributes} from '../../passes/references/attributes.js'
import {References} from '../../passes/references/references.js'
import {NULL, reference, withSteps} from '../../term/build.js'
import {ModuleScope} from '../../term/module-scope.js'

/** Rewrites an expression over a module's old names into one over its new ones, and adds nothing to the module. */
export class ModuleReads {
  readonly #references: References

  constructor(
    private readonly draft: ModuleDraft,
    private readonly after: Module,
  ) {
    this.#references = new References({
      scope: new ModuleScope(draft.module),
      flow: {wholeUseOf: () => ({reads: new Set(), escapes: true, opaque: false})},
      allowsSecrets: true,
      holdsOutputs: false,
      conversions: new Map(draft.replacements.map((one) => [resourceOf(one), one.conversion])),
      bodies: new Map(),
      isConsumed: () => false,
      find: resourceReference,
      attributesOf: (conversion, options) => new Attributes(conversion, options),
    })
  }

  /** Undefined if it reads something that the module no longer has. */
  rewrite(expression: Expression): Expression | undefined {
    const refusals = (): number => this.draft.replacements.flatMap(({conversion}) => conversion.journal.refusals).length
    const before = refusals()
    const result = this.#renamed(this.#references.rewrite(expression, {}))
    const isGone = traversalsIn(result).some((read) => this.#isGone(nameReadBy(read)))
    return isGone || refusals() > before ? undefined : result
  }

  #isGone(name: string): boolean {
    const [root = '', label = ''] = name.split('.')
    if (root === 'var') return this.draft.module.variables.has(label) && !this.after.variables.has(label)
    return /^(data\.)?az(api|urerm)_/.test(name) && !this.after.resources.has(name)
  }

  #renamed(node: Expression): Expression {
    const inner = mapChildren(node, (child) => (asTraversal(node) ? this.#keys(child, node) : this.#renamed(child)))
    return this.#groupName(inner) ?? this.#dataSource(inner) ?? this.#ownOutput(inner) ?? inner
  }

  /** Within a reference, only its keys are expressions of their own. */
  #keys(child: Expression, parent: Expression): Expression {
    const isFront = 'target' in parent && child === parent.target
    return isFront ? mapChildren(child, (part) => this.#keys(part, child)) : this.#renamed(child)
  }

  #groupName(node: Expression): Expression | undefined {
    const {groupName, dropsGroupName, required} = this.draft.inputs
    const read = asTraversal(node)
    if (!read || !dropsGroupName || !required.group || nameReadBy(read) !== `var.${groupName}`) return undefined
    return groupNameIn(reference('var', required.group))
  }

  #dataSource(node: Expression): Expression | undefined {
    const found = asTraversal(node) && dataReference(node, this.draft.module)
    const converted = this.draft.dataSources.converted.find(({resource}) => resource === found?.resource)
    if (!found || !converted) return undefined
    const instance = instanceOf(referenceToBlock(converted.target), found.key)
    const [first, ...rest] = found.steps
    if (!first) return found.isInstance ? undefined : instance
    const name = stepName(first) ?? ''
    const isSame = /^(client_id|id|name|object_id|subscription_id|tenant_id)$/.test(name)
    const path = converted.attributes[name] ?? (isSame ? name : undefined)
    const steps = path?.split('.').map((one) => ({kind: 'attribute' as const, name: one}))
    return steps && withSteps(instance, [...steps, ...rest])
  }

  /** A lookup that the module has no use for is not written. One that asks for no more than `output` can be done without. */
  #ownOutput(node: Expression): Expression | undefined {
    const read = asTraversal(node)
    const name = read && nameReadBy(read)
    if (!read || !name || this.after.resources.has(name)) return undefined
    for (const {conversion} of this.draft.replacements) {
      const {target} = conversion
      const lookup = conversion.lookups().find((one) => addressOfBlock(one) === name)
      if (!lookup || !target || argumentOf(lookup, 'response_export_values') || argumentOf(lookup, 'action')) continue
      const [asked] = traversalsIn(argumentOf(lookup, 'resource_id') ?? NULL).map(nameReadBy)
      if (asked === addressOfTarget(target)) {
        return withSteps(referenceToBlock(target), read.steps.slice(2))
      }
    }
    return undefined
  }
}
