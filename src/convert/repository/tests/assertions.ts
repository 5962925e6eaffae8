import {isFold} from '../../../catalog/entry.js'
import type {Module} from '../../../config/module-tree.js'
import type {Block, Expression} from '../../../hcl/syntax.js'
import {asTraversal, mapChildren, stepName, traversalsIn} from '../../../hcl/walk.js'
import {groupNameIn} from '../../draft/arm-id-expression.js'
import {addressOfTarget, referenceToBlock} from '../../draft/azapi-block.js'
import {argumentOf} from '../../draft/block.js'
import {attributeReference, type ResourceReference, resourceReference} from '../../draft/candidate.js'
import {type ModuleDraft, type Replacement, resourceOf} from '../../draft/draft.js'
import {instanceOf, instancesOf} from '../../draft/repetition.js'
import {asDeclared, fieldUnder} from '../../mapping/declared-type.js'
import {listExpression, mapExpression} from '../../mapping/materialize.js'
import {ifClause} from '../../mapping/value.js'
import {isInTry} from '../../passes/steady-bodies.js'
import {attribute, call, freshName, literal, mentions, NULL, unwrapped, variable, withSteps} from '../../term/build.js'
import {binary} from '../../term/fold-constants.js'
import {ModuleScope} from '../../term/module-scope.js'
import {bindingsOf, substitute} from '../../term/substitute.js'
import {alwaysHolds, bodyReadOf} from './body-reads.js'
import {spelledOut, withElementsNamed} from './loops.js'
import {ModuleReads} from './module-reads.js'
import {type Timing, Timings} from './timing.js'

// Within a module, a read of an argument becomes the expression that set it. In a test that would check the input
// against itself, so an assertion reads what the new block will send.

export interface RewrittenAssertion {
  /** Undefined if it reads something that azapi does not have. */
  readonly value: Expression | undefined
  /** The arguments for which it reads what the module was given, since no body shows them. */
  readonly unseen: readonly string[]
  /** It reads a body that a plan knows only if the mock gives its ids early. */
  readonly needsEarlyMock: boolean
}

interface Reading {
  /** The latest value that the run knows. */
  readonly knows: Timing
  readonly unseen: string[]
  needsEarlyMock: boolean
}

export class Assertions {
  readonly #reads: ModuleReads
  readonly #timings: Timings
  readonly #scope: ModuleScope

  constructor(
    private readonly draft: ModuleDraft,
    private readonly after: Module,
  ) {
    this.#reads = new ModuleReads(draft, after)
    this.#timings = new Timings(after)
    this.#scope = new ModuleScope(draft.module)
  }

  rewrite(expression: Expression, knows: Timing): RewrittenAssertion {
    const reading: Reading = {knows, unseen: [], needsEarlyMock: false}
    const value = this.#reads.rewrite(this.#fromBodies(expression, reading))
    return {value: value && withElementsNamed(value), unseen: reading.unseen, needsEarlyMock: reading.needsEarlyMock}
  }

  #fromBodies(node: Expression, reading: Reading): Expression {
    const loop = this.#loopOverBlock(node)
    if (loop) return mapChildren(loop, (child) => this.#fromBodies(child, reading))
    const [counted] = node.kind === 'call' && ['keys', 'length'].includes(node.name) ? node.args : []
    const all = counted && this.#converted(counted)
    if (all && !all.found.isInstance && all.found.steps.length === 0) {
      const links = all.replacement.conversion.target ? undefined : this.#links(all.replacement, undefined, reading)
      if (!all.replacement.conversion.target && !links) reading.unseen.push(all.found.resource.type)
      return links ? mapChildren(node, () => links) : node
    }
    const one = asTraversal(node) && this.#converted(node)
    if (!one) return mapChildren(node, (child) => this.#fromBodies(child, reading))
    const name = stepName(one.found.steps[0])
    if (!one.found.isInstance || name === undefined) {
      if (!one.replacement.conversion.target) reading.unseen.push(one.found.resource.type)
      return node
    }
    const read = one.replacement.conversion.target
      ? this.#argument(one.replacement, one.found, name, reading)
      : this.#linkArgument(one.replacement, one.found, name, reading)
    if (!read && !this.#readsAzapi(node)) reading.unseen.push(`${one.found.resource.type}.${name}`)
    return read ?? node
  }

  /** A loop or a splat over all instances of a block, as a loop whose reads each name one. */
  #loopOverBlock(node: Expression): Expression | undefined {
    if (node.kind === 'splat') {
      const valueName = freshName('instance', (name) => mentions(node, name))
      const {target} = node
      const collection = target.kind === 'call' && target.name === 'values' ? target.args[0] : target
      const value = withSteps(variable(valueName), node.steps)
      const isPlain = node.steps.length === 1 && /^(id|name)$/.test(stepName(node.steps[0]) ?? '')
      return collection && !isPlain ? this.#loopOverBlock({kind: 'for', valueName, collection, value}) : undefined
    }
    const all = node.kind === 'for' ? this.#converted(node.collection) : undefined
    const target = all && !all.found.isInstance && all.found.steps.length === 0 && all.replacement.conversion.target
    return node.kind === 'for' && target ? spelledOut(node, referenceToBlock(target)) : undefined
  }

  #converted(node: Expression): {found: ResourceReference; replacement: Replacement} | undefined {
    const found = resourceReference(node, this.draft.module)
    const replacement = this.draft.replacements.find((one) => resourceOf(one) === found?.resource)
    return found && replacement && {found, replacement}
  }

  /** A read that cannot be rewritten at all is reported as that. */
  #readsAzapi(node: Expression): boolean {
    const value = this.#reads.rewrite(node)
    return !value || traversalsIn(value).some(({root}) => root === 'data' || root.startsWith('azapi_'))
  }

  /** The new block, if the run knows its body. */
  #knownBlock({conversion: {target}}: Replacement, reading: Reading): Block | undefined {
    const block = target && this.after.resources.get(addressOfTarget(target))?.block
    const body = argumentOf(block, 'body')
    if (!block || !body) return undefined
    const timing = reading.knows === 'apply' || !isInTry(block) ? 'plan' : this.#timings.of(body)
    if (timing !== 'plan' && timing !== reading.knows) return undefined
    reading.needsEarlyMock ||= timing === 'mock'
    return block
  }

  #argument(
    replacement: Replacement,
    found: ResourceReference,
    name: string,
    reading: Reading,
  ): Expression | undefined {
    const {candidate, target} = replacement.conversion
    const steps = found.steps.slice(1)
    if (name === 'resource_group_name' && target) {
      const parent = attribute(instanceOf(referenceToBlock(target), found.key), 'parent_id')
      const given = argumentOf(this.after.resources.get(addressOfTarget(target))?.block, 'parent_id')
      const isKnown = given && (reading.knows === 'apply' || this.#timings.of(given) === 'plan')
      return isKnown ? groupNameIn(parent) : undefined
    }
    const read = bodyReadOf(candidate.entry, name, steps)
    const field = fieldUnder(candidate.fields.get(name), steps.slice(0, steps.length - (read?.rest.length ?? 0)))
    // What the code leaves out was null or Azure's to fill in, and is that still.
    const isSet = replacement.conversion.arguments.isWritten?.(name) ?? false
    const block = read && field && !field.fields && isSet ? this.#knownBlock(replacement, reading) : undefined
    if (!read || !field || !block || !target) return undefined

    const body = attribute(instanceOf(referenceToBlock(target), found.key), 'body')
    const held = withSteps(body, read.steps)
    const value = alwaysHolds(argumentOf(block, 'body'), read.steps, this.after) ? held : call('try', held, NULL)
    if (read.whenOn) return {kind: 'parentheses', inner: binary('==', value, read.whenOn)}
    return withSteps(read.rest.length === 0 ? asDeclared(value, field) : value, read.rest)
  }

  #linkArgument(fold: Replacement, found: ResourceReference, name: string, reading: Reading): Expression | undefined {
    const links = this.#links(fold, name, reading)
    return links && withSteps(instanceOf(links, found.key ?? literal(0)), found.steps.slice(1))
  }

  /** An argument of each instance of an association whose owner's body names what it attaches. With no name, that. */
  #links({conversion}: Replacement, name: string | undefined, reading: Reading): Expression | undefined {
    const {entry, fields, resource} = conversion.candidate
    if (!isFold(entry)) return undefined
    const attached = [...fields].find(
      ([one, {required}]) => required && one.endsWith('_id') && one !== entry.owner,
    )?.[0]
    const [owner, id, wanted] = [entry.owner, attached, name ?? attached].map((one) =>
      argumentOf(resource.block, one ?? ''),
    )
    if (!owner || !id || !wanted) return undefined

    const fresh = (loopName: string): string =>
      freshName(loopName, (one) => [owner, id, wanted].some((part) => mentions(part, one)))
    const {clauses, key, bindings} = instancesOf(conversion.repetition, {
      keyName: fresh('key'),
      valueName: fresh('link'),
    })
    const inLoop = (value: Expression): Expression => substitute(value, bindingsOf(bindings))
    const body = this.#bodyText(owner, reading)
    const timing = reading.knows === 'apply' ? 'plan' : this.#timings.of(this.#reads.rewrite(id) ?? NULL)
    if (!body || (timing !== 'plan' && timing !== reading.knows)) return undefined
    reading.needsEarlyMock ||= timing === 'mock'
    const segments = [
      {clauses: [...clauses, ifClause(inLoop(call('strcontains', body, id)))], key, item: inLoop(wanted)},
    ]
    return conversion.repetition.kind === 'for_each' ? mapExpression(segments) : listExpression(segments)
  }

  /** The body, as JSON, of the converted resource that has this id. */
  #bodyText(id: Expression, reading: Reading): Expression | undefined {
    const node = unwrapped(this.#scope.definitionOf(id))
    if (node.kind === 'conditional') {
      const [then, otherwise] = [node.then, node.otherwise].map((branch) => this.#bodyText(branch, reading))
      return then && otherwise && {kind: 'conditional', condition: node.condition, then, otherwise}
    }
    const found = attributeReference(node, this.draft.module, 'id')
    const owner = this.draft.replacements.find((one) => resourceOf(one) === found?.resource)
    const target = owner && this.#knownBlock(owner, reading) && owner.conversion.target
    return target && call('jsonencode', attribute(instanceOf(referenceToBlock(target), found?.key), 'body'))
  }
}
