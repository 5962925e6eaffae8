import {entryOf, shortType} from '../../catalog/entries.js'
import {type FoldEntry, isFold} from '../../catalog/entry.js'
import {META_ARGUMENTS} from '../../config/meta-arguments.js'
import {blockIdOf, type CallDeclaration, isRewritable, type Module} from '../../config/module-tree.js'
import {printExpression} from '../../hcl/print.js'
import type {Block, Expression} from '../../hcl/syntax.js'
import {childrenOf, stepName, traversalsIn} from '../../hcl/walk.js'
import type {Estate} from '../analysis/estate.js'
import {nameReadBy, readsOf} from '../analysis/reads.js'
import {type AssociationLinks, attached, type Attachment, canOwn, placed, within} from '../draft/attachments.js'
import {argumentOf, newArgument, newBlock, withoutArgument} from '../draft/block.js'
import {type Candidate, providerAliasOf} from '../draft/candidate.js'
import {type CalleeId, type IdStep, type IdTarget, isOwnerId, targetsOf} from '../draft/owner-ids.js'
import {repetitionOf} from '../draft/repetition.js'
import {loopOver} from '../mapping/iterate.js'
import {type Clause, loopsOf, type Segment} from '../mapping/value.js'
import {aliasPassedBy} from '../module/inputs.js'
import {attribute, constantOf, freshName, literal, NULL, object, reference, sameText, variable} from '../term/build.js'
import {inputShape} from '../term/input-shape.js'
import type {ModuleScope} from '../term/module-scope.js'
import {shaped} from '../term/shape.js'
import {rebound, substitute} from '../term/substitute.js'
import {linksInput} from './links-input.js'
import {isReadApartFrom, raised} from './raise.js'

// An association and its owner may stand in different modules. Its values then travel to the owner: out of its own module
// as outputs, and into the owner's as an input. Only modules that have no callers out of sight change in this way.

/** One thing that a module gains or loses, so that an association reaches its owner. */
export type ModuleChange = {readonly module: Module} & (
  | {readonly kind: 'attachment'; readonly attachment: Attachment; readonly through?: string}
  | {readonly kind: 'input'; readonly name: string; readonly block: Block}
  | {readonly kind: 'output'; readonly name: string; readonly value: Expression}
  | {
      readonly kind: 'argument'
      readonly call: CallDeclaration
      readonly name: string
      readonly links: Segment<Expression>
    }
  | {readonly kind: 'spare-input'; readonly name: string}
  | {readonly kind: 'spare-argument'; readonly call: CallDeclaration; readonly name: string}
)

export class Crossings {
  /** By what each is for, the names of the new inputs and outputs. Associations of one kind share them. */
  readonly #names = new Map<Module, Map<string, string>>()

  constructor(
    private readonly estate: Estate,
    private readonly scopeOf: (module: Module) => ModuleScope,
    /** Whether all callers of the module are in sight, and its interface may change. */
    private readonly mayChange: (module: Module) => boolean,
  ) {}

  /** Undefined unless every instance reaches an owner. */
  of(fold: Candidate<FoldEntry>, module: Module): ModuleChange[] | undefined {
    const block = withoutArgument(fold.resource.block, 'depends_on')
    const reads = readsOf(block).map(nameReadBy)
    const awaited = childrenOf(argumentOf(fold.resource.block, 'depends_on') ?? NULL).flatMap(traversalsIn)
    // A value can carry no rule, and no wait but for what it is made from.
    const isPlain = block.blocks.length === 0 && awaited.every((one) => reads.includes(nameReadBy(one)))
    if (!isPlain || providerAliasOf(fold.resource) !== undefined) return undefined
    return this.#from(module, fold, block, []) ?? this.#fromCallers(module, fold, block)
  }

  #from(
    module: Module,
    fold: Candidate<FoldEntry>,
    block: Block,
    outer: readonly Clause[],
  ): ModuleChange[] | undefined {
    return placed(fold, block, this.scopeOf(module), (links, target) => this.#reach(module, links, target), outer)
  }

  #fromCallers(module: Module, fold: Candidate<FoldEntry>, block: Block): ModuleChange[] | undefined {
    if (!this.mayChange(module) || isReadApartFrom(blockIdOf(fold.resource), [], module)) return undefined
    const folds = [...module.resources.values()].flatMap(({mode, type, block: one}) => {
      const entry = mode === 'managed' ? entryOf(type) : undefined
      return entry && isFold(entry) ? [one] : []
    })
    const calls = new Map(this.estate.nodesOf(module).map(({caller}) => [caller?.call, caller?.node.module]))
    const changes: ModuleChange[] = []
    for (const [call, caller] of calls) {
      if (!call || !caller || !isPlainCall(call)) return undefined
      const found = raised(block, {
        module,
        call,
        caller: this.scopeOf(caller),
        isSpare: (input) => !isReadApartFrom(`var.${input}`, folds, module),
        outputOf: (value, wanted) => {
          const old = [...module.outputs].find(([, one]) => sameText(argumentOf(one.block, 'value') ?? NULL, value))
          const name = old?.[0] ?? this.#name(module, `output ${printExpression(value)}`, wanted)
          if (!old) changes.push({kind: 'output', module, name, value})
          return name
        },
      })
      const onward = found && this.#from(caller, fold, found.block, found.clauses)
      // An id that still comes through the module would be followed back into it.
      if (!onward || onward.some((change) => change.module === module)) return undefined
      changes.push(...onward)
      for (const name of found.inputs) {
        changes.push({kind: 'spare-input', module, name}, {kind: 'spare-argument', module: caller, call, name})
      }
    }
    return changes
  }

  #reach(module: Module, links: AssociationLinks, target: IdTarget, through?: string): ModuleChange[] | undefined {
    if (!isOwnerId(target)) return this.#enter(module, links, target)
    if (!canOwn(target.owner, links.fold)) return undefined
    return [{kind: 'attachment', module, attachment: attached(links, target, this.scopeOf(module)), through}]
  }

  /** Hands the links to the module that the id comes out of. */
  #enter(
    module: Module,
    outer: AssociationLinks,
    {call: callName, steps, conditions}: CalleeId,
  ): ModuleChange[] | undefined {
    const call = module.calls.get(callName)
    const callee = this.estate.calleeOf(module, callName)
    if (!call || !callee || !isPlainCall(call) || !this.mayChange(callee)) return undefined
    const repetition = repetitionOf(call.block, this.scopeOf(module).bindings)
    const instance = repetition.kind === 'single' ? undefined : steps[0]
    const [output, ...rest] = steps.slice(instance ? 1 : 0)
    const outputName = stepName(output) ?? ''
    const id = argumentOf(callee.outputs.get(outputName)?.block, 'value')
    if (!id || instance?.kind === 'splat') return undefined

    const scope = this.scopeOf(callee)
    const {fold, names} = outer
    const follow = (taken: readonly IdStep[]) => targetsOf(substitute(id, scope.bindings), taken, scope)
    // A key is passed in, unless it is a constant that chooses among blocks.
    const [first, ...others] = rest
    const key = first?.kind === 'index' ? first.key : undefined
    const keyed = (item: Expression): IdStep[] => [{...first, kind: 'index', key: attribute(item, 'key')}, ...others]
    const isKeyed =
      key !== undefined && (constantOf(key) === undefined || follow(keyed(variable('link')))?.length === 1)
    const fixed = isKeyed ? others : rest
    if (fixed.some((step) => step.kind === 'index' && constantOf(step.key) === undefined)) return undefined

    const own = outer.block.attributes.filter(({name}) => !META_ARGUMENTS.has(name) && name !== fold.entry.owner)
    const given = own.map(({name}) => name).sort()
    const purpose = JSON.stringify([
      fold.resource.type,
      outputName,
      isKeyed && [first?.wraps],
      fixed.map(stepText),
      given,
    ])
    const plural = `${shortType(fold.resource.type)}s`
    const name = this.#name(callee, purpose, plural, `${outputName.replace(/_ids?$/, '')}_${plural}`)
    const input = linksInput(name, fold, given, isKeyed ? outputName : undefined)
    const loop = loopOver(shaped(reference('var', name), inputShape(input)), names)
    const inner: AssociationLinks = {
      ...outer,
      block: newBlock(
        ['resource'],
        given.map((one) => newArgument(one, attribute(variable('each'), one))),
      ),
      clauses: loop.clauses,
      bindings: rebound(scope.bindings, {each: loop.item}),
    }
    const onward = follow(isKeyed ? keyed(loop.item) : rest)?.map((target, at) =>
      this.#reach(callee, inner, target, `${name} ${at}`),
    )
    if (!onward?.every((changes) => changes !== undefined)) return undefined

    const picked = {key: instance && keyIn(instance), wraps: instance?.wraps, conditions}
    const withKey = {...outer, bindings: rebound(outer.bindings, {__key: key ?? NULL})}
    const {clauses, bindings} = within(withKey, picked, repetition, reference('module', callName))
    const members = [...(isKeyed ? [newArgument('key', variable('__key'))] : []), ...own]
    const item = object(members.map((one) => [one.name, substitute(one.value, bindings)]))
    const loopsOverIt = loopsOf(clauses).some(({collection}) =>
      traversalsIn(collection).some((read) => nameReadBy(read) === `module.${callName}`),
    )
    if (loopsOverIt) return undefined
    return [
      {kind: 'input', module: callee, name, block: input},
      {kind: 'argument', module, call, name, links: {clauses, item}},
      ...onward.flat(),
    ]
  }

  #name(module: Module, purpose: string, ...wanted: string[]): string {
    const names = this.#names.get(module) ?? new Map<string, string>()
    const isTaken = (one: string): boolean =>
      module.variables.has(one) || module.outputs.has(one) || [...names.values()].includes(one)
    const name = names.get(purpose) ?? wanted.find((one) => !isTaken(one)) ?? freshName(wanted.at(-1) ?? '', isTaken)
    this.#names.set(module, names.set(purpose, name))
    return name
  }
}

const isPlainCall = (call: CallDeclaration): boolean => isRewritable(call) && aliasPassedBy(call) === undefined

const keyIn = (step: IdStep): Expression => (step.kind === 'index' ? step.key : literal(stepName(step) ?? ''))

const stepText = (step: IdStep): string => printExpression(keyIn(step))
