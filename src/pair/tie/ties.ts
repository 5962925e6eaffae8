import {Unknown} from '../../config/evaluate/value.js'
import {parseExpression} from '../../hcl/parse.js'
import {printExpression} from '../../hcl/print.js'
import {attributeOf, type Expression} from '../../hcl/syntax.js'
import {asTraversal, stepName} from '../../hcl/walk.js'
import type {ResourceAddress} from '../../model/address.js'
import {type ArmId, armKey, parseArmId} from '../../model/arm-id.js'
import {compare} from '../../model/collections/ordering.js'
import {remembered} from '../../model/collections/remembered.js'
import {BY_WORKSPACE, CLIENT_PROVIDERS, subscriptionReference, type Tie} from '../../model/statements.js'
import {quoteHcl} from '../../model/text/hcl-string.js'
import type {SensitiveIds} from '../../route/sensitive-ids.js'
import type {Context} from '../settle/context.js'
import {referenceTo} from '../settle/root-reference.js'
import {type Holder, lineOf} from './holder.js'
import {managedBehind, rootBlockOf} from './reach.js'
import {RootTerms} from './root-terms.js'

interface Anchoring extends Tie {
  /** It reads no resource, so it is known even in a state that has nothing yet. */
  readonly isAlwaysKnown: boolean
}

/** Nobody could review a longer one. */
const LONGEST_WITNESS = 600

/**
 * Ties an import to a resource that its state manages, its anchor: the import runs only where the code gives that
 * resource the same id. The anchor is the parent where it can be, and else what lies nearest.
 */
export class Ties {
  readonly #terms: RootTerms
  readonly #importing: ReadonlySet<string>
  readonly #written: ReadonlySet<string>
  readonly #anchorings = new Map<string, Anchoring | undefined>()
  #general: {readonly tie: Tie | undefined} | undefined

  constructor(
    private readonly context: Context,
    private readonly holder: Holder,
    /** What may not be written into the code, unless it is there already. */
    private readonly sensitive: SensitiveIds | undefined,
  ) {
    const {survey, verdicts, earlier} = context
    this.#terms = new RootTerms(survey.evaluation)
    this.#written = new Set(earlier.statements.imports.flatMap(({ids}) => ids.map(({value}) => value)))
    this.#importing = new Set([...verdicts.imports, ...earlier.statements.imports].map(({to}) => rootBlockOf(to)))
  }

  /** Undefined if nothing that the root can read tells this state from another. */
  of(importId: string): Tie | undefined {
    const [subject, ...above] = lineOf(this.holder.subjectOf(importId))
    const tie =
      this.#bestOf(subject ? [...above, subject] : above) ??
      above.map((id) => this.#byOutput(id)).find(Boolean) ??
      this.#anyAnchor()
    if (tie) return {witness: tie.witness, value: tie.value}
    return this.holder.isNamed ? {witness: BY_WORKSPACE, value: this.holder.workspace} : undefined
  }

  #anyAnchor(): Tie | undefined {
    this.#general ??= {tie: this.#bestOf(topmostFirst(this.holder.ids))}
    return this.#general.tie
  }

  /** The first anchoring that is always known, or else the first of all. */
  #bestOf(ids: readonly ArmId[]): Anchoring | undefined {
    let first: Anchoring | undefined
    for (const id of ids) {
      const anchoring = this.#anchoring(id)
      if (anchoring?.isAlwaysKnown) return anchoring
      first ??= anchoring
    }
    return first
  }

  #ownerOf({text}: ArmId): ResourceAddress | undefined {
    const mayWrite = !this.sensitive?.holds(text) || this.#written.has(armKey(text))
    return this.holder.holds(text) && mayWrite ? this.context.ownership.ownerOf(text)?.address : undefined
  }

  #anchoring(id: ArmId): Anchoring | undefined {
    const key = armKey(id.text)
    if (!this.#anchorings.has(key)) {
      const owner = this.#ownerOf(id)
      this.#anchorings.set(key, owner && (this.#byNames(id, owner) ?? this.#byReference(id, owner)))
    }
    return this.#anchorings.get(key)
  }

  #byNames(id: ArmId, owner: ResourceAddress): Anchoring | undefined {
    const conditions = this.#terms.conditionsOf(owner)
    const term = conditions && this.#terms.idOf(owner)
    const text = term && printExpression(term)
    if (!conditions || text === undefined || text.includes('\n')) return undefined
    const test = conditions.map(printExpression).join(' && ')
    return this.#checked(id, test === '' ? `lower(${text})` : `${test} ? lower(${text}) : ""`)
  }

  #byReference(id: ArmId, owner: ResourceAddress): Anchoring | undefined {
    return owner.module.length > 0 ? undefined : this.#checked(id, `lower(${referenceTo(this.context, id.text)})`)
  }

  #checked(id: ArmId, text: string): Anchoring | undefined {
    if (text.length > LONGEST_WITNESS) return undefined
    const {root, tree} = this.context.survey.evaluation
    const managed = managedBehind(tree.root.module, parseExpression(text))
    // An import that waited for the block that it fills would be a cycle.
    if ([...managed].some((block) => this.#importing.has(block))) return undefined

    const here = CLIENT_PROVIDERS.reduce(
      (filled, provider) => filled.replaceAll(subscriptionReference(provider), quoteHcl(id.subscription ?? '')),
      text,
    )
    const value = root.evaluate(parseExpression(`try(${here}, "")`))
    if (value !== armKey(id.text) && !(value instanceof Unknown)) return undefined
    // What azshift cannot see may be sensitive, which `for_each` refuses.
    const witness = value instanceof Unknown ? `nonsensitive(try(${text}, ""))` : `try(${text}, "")`
    return {witness, value: armKey(id.text), isAlwaysKnown: managed.size === 0}
  }

  /** An output that gives the id and nothing more does not wait for what lies under that resource. */
  #byOutput(id: ArmId): Tie | undefined {
    const step = this.#ownerOf(id)?.module[0]
    const reference = step && referenceTo(this.context, id.text)
    if (!step || reference === undefined) return undefined
    const outputs = this.context.survey.evaluation.tree.root.children.get(step.name)?.module.outputs
    const block = outputs?.get(reference.replace(/.*\./s, ''))?.block
    const isPlain = block?.blocks.length === 0 && !attributeOf(block, 'depends_on')
    if (!isPlain || !readsOneId(attributeOf(block, 'value')?.value)) return undefined
    return {witness: `nonsensitive(try(lower(${reference}), ""))`, value: armKey(id.text)}
  }
}

function topmostFirst(ids: readonly ArmId[]): ArmId[] {
  const depths = new Map<string, number>()
  const depthOf = (id: ArmId | undefined): number =>
    id ? 1 + remembered(depths, id.parentId, (parentId) => depthOf(parseArmId(parentId))) : 0
  return ids
    .map((id) => ({id, depth: depthOf(id)}))
    .sort((a, b) => a.depth - b.depth || compare(a.id.text, b.id.text))
    .map(({id}) => id)
}

function readsOneId(value: Expression | undefined): boolean {
  const traversal = value && asTraversal(value)
  return traversal !== undefined && /^az(api|urerm)_/.test(traversal.root) && stepName(traversal.steps.at(-1)) === 'id'
}
