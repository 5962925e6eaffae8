import {isFold, type Lookup} from '../../catalog/entry.js'
import {printExpression} from '../../hcl/print.js'
import type {Block, Expression} from '../../hcl/syntax.js'
import {asTraversal, childrenOf, mapChildren, traversalsIn} from '../../hcl/walk.js'
import {unquoted} from '../analysis/reads.js'
import {hasAny, listExpression} from '../mapping/materialize.js'
import type {Specializer} from '../mapping/specialize.js'
import {ifClause} from '../mapping/value.js'
import {Assumptions} from '../term/assumptions.js'
import {call, isLiteral, literal, NULL, sameText, TRUE, tuple} from '../term/build.js'
import {conditional} from '../term/fold-constants.js'
import {shapeOf} from '../term/shape.js'
import {bindingsOf, substitute} from '../term/substitute.js'
import type {Attachment} from './attachments.js'
import {azapiBlock, type BlockName, ownInstance, referenceToBlock} from './azapi-block.js'
import {argumentOf, withArgument, withComment} from './block.js'
import type {Candidate} from './candidate.js'
import type {Labels} from './labels.js'
import {EACH_KEY, instanceOf, instancesOf, narrowed, type Repetition, SINGLE, switchOf} from './repetition.js'

export interface LookupDraft {
  /** Undefined where no instance can need it, or another resource has the same. */
  readonly block?: Block
  /** The instance that serves the current instance of the resource. */
  readonly instance: Expression
}

/** The block whose mappings read a lookup. */
interface LookupReader {
  readonly candidate: Candidate
  readonly target: BlockName | undefined
  readonly attachments: readonly Attachment[]
  readonly repetition: Repetition
  readonly specializer: Specializer
}

/** What the lookups of one module share. */
export interface LookupScope {
  readonly labels: Labels
  /** The module's list lookups so far, by what they ask. */
  readonly queries: Map<string, BlockName>
}

/** The lookup that every resource has: the same as its own `output`. */
export const REPORTED = 'reported'
const ITSELF: Lookup = {source: 'azapi_resource', arguments: '{ type = self.type, resource_id = self.id }'}

/** Ends the name of a lookup that is to be read only once an edit of its resource is made. */
export const AFTER_EDIT = '__after_edit'
const WHY_AFTER_EDIT = '# Read after any edit of the resource, since an edit can change what it gives.'

/** The comment is the only record of this that `finish` can read back from the written code. */
export const isReadAfterEdit = ({comments}: Block): boolean => comments.above.includes(WHY_AFTER_EDIT)

/** Undefined if the entry has no lookup of that name. */
export function lookupOf(
  conversion: LookupReader,
  wanted: string,
  {labels, queries}: LookupScope,
): LookupDraft | undefined {
  const {candidate, target} = conversion
  const name = wanted.replace(AFTER_EDIT, '')
  const lookups = isFold(candidate.entry) ? undefined : candidate.entry.lookups
  const lookup = name === REPORTED ? ITSELF : lookups?.[name]
  if (!lookup || !target) return undefined

  const specializer = conversion.specializer.with({self: () => ownInstance(target, conversion.repetition)})
  const condition = lookup.when === undefined ? TRUE : specializer.aside(lookup.when)
  if (isLiteral(condition, false)) return {instance: NULL}
  const given = specializer.aside(lookup.arguments, Assumptions.NONE.assuming(condition))
  const isQuery = lookup.source === 'azapi_resource_list'
  const {repetition, key, asked} =
    (isQuery && perQuestion(conversion.repetition, condition, given)) ||
    perInstance(conversion.repetition, condition, given)

  // What it waits for, and where it asks, are part of the question.
  const meta = ['provider', 'depends_on'].map((argument) => argumentOf(candidate.resource.block, argument) ?? NULL)
  // Azure refuses to list secrets that the same plan has yet to turn on.
  const isAfterEdit = name !== wanted || (lookup.source === 'azapi_resource_action' && !isLiteral(condition, true))
  const question = [asked, repetition.expression ?? NULL, ...meta, literal(isAfterEdit)].map(printExpression).join('\n')
  const earlier = isQuery && conversion.attachments.length === 0 ? queries.get(question) : undefined
  if (earlier) return {instance: instanceOf(referenceToBlock(earlier), key)}

  const role = name === REPORTED && !lookups?.live ? 'live' : name
  const label = labels.ofCompanion('data', lookup.source, role, candidate.resource, target.label)
  const blockName = {mode: 'data' as const, type: lookup.source, label}
  if (isQuery && conversion.attachments.length === 0) queries.set(question, blockName)
  const content = {repetition, arguments: asked.kind === 'object' ? asked.items : [], ignoreChanges: []}
  const bare = azapiBlock(blockName, content, candidate.resource)
  const block = lookup.why ? withComment(bare, `# ${lookup.why}`) : bare
  return {
    block: isAfterEdit ? withComment(block, WHY_AFTER_EDIT) : block,
    instance: instanceOf(referenceToBlock(blockName), key),
  }
}

/** The azurerm types that cannot be what a list lookup seeks, nor stand for the time that it takes to appear. */
const NOT_SOUGHT = /^azurerm_(?!key_vault$|role_definition$|.*template_deployment$)/

/** A list lookup does not hang on its resource, so it waits for those of its `depends_on` that may make what it seeks. */
export function waiting(lookup: Block, resource: Block): Block {
  if (lookup.labels[0] !== 'azapi_resource_list') return lookup
  const entries = childrenOf(argumentOf(resource, 'depends_on') ?? NULL)
  const awaited = entries.filter((entry) => !NOT_SOUGHT.test(asTraversal(unquoted(entry))?.root ?? ''))
  return awaited.length > 0 ? withArgument(lookup, 'depends_on', tuple(awaited)) : lookup
}

interface Asking {
  readonly repetition: Repetition
  /** Of the lookup's instance, in the terms of the resource's block. */
  readonly key: Expression | undefined
  /** The lookup's arguments, in its own terms. */
  readonly asked: Expression
}

function perInstance(ofResource: Repetition, condition: Expression, given: Expression): Asking {
  const {repetition, key, bindings} = narrowed(ofResource, condition)
  return {repetition, key, asked: substitute(given, bindings)}
}

/** One instance for all that ask the same, such as the assignments of one role. */
function perQuestion(ofResource: Repetition, condition: Expression, given: Expression): Asking | undefined {
  const varying = traversalsIn(given).flatMap(({root, expression}) =>
    root === 'each' || root === 'count' ? [expression] : [],
  )
  const [subject] = varying
  if (ofResource.kind === 'single' || switchOf(ofResource)) return undefined
  const {clauses, bindings} = instancesOf(ofResource, {keyName: 'key', valueName: 'value'})
  const inLoop = (term: Expression): Expression => substitute(term, bindingsOf(bindings))
  const asking = isLiteral(condition, true) ? clauses : [...clauses, ifClause(inLoop(condition))]
  if (!subject) {
    // With no instance to ask, a question that reads anything but constants and the client might fail.
    const isConstant =
      isLiteral(condition, true) &&
      traversalsIn(given).every(({root}) => root === 'data' || root.startsWith('azurerm_')) &&
      !hasKeys(given)
    if (isConstant) return {repetition: SINGLE, key: undefined, asked: given}
    const expression = conditional(hasAny([{clauses: asking, item: TRUE}]), literal(1), literal(0))
    return {repetition: {kind: 'count', expression}, key: literal(0), asked: given}
  }
  // A key must be known in the plan, which is certain only of what decides the instances as it is.
  const isDecisive = traversalsIn(condition).some(({expression}) => sameText(expression, subject))
  if (!isDecisive || shapeOf(subject).type !== 'string' || !varying.every((one) => sameText(one, subject))) {
    return undefined
  }
  const byKey = (term: Expression): Expression => (sameText(term, subject) ? EACH_KEY : mapChildren(term, byKey))
  const expression = call('toset', listExpression([{clauses: asking, item: inLoop(subject)}]))
  return {repetition: {kind: 'for_each', expression}, key: subject, asked: byKey(given)}
}

const hasKeys = (term: Expression): boolean =>
  traversalsIn(term).some(({steps}) => steps.some(({kind}) => kind === 'index'))
