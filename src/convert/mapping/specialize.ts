import type {Mapping} from '../../catalog/entry.js'
import {parseMapping} from '../../catalog/mapping.js'
import type {Expression, ExpressionOf} from '../../hcl/syntax.js'
import {isStay} from '../stays.js'
import {Assumptions} from '../term/assumptions.js'
import {constantOf, freshName, isEmpty, isLiteral, literal, mentions, NULL, template} from '../term/build.js'
import {TAKES_TEXT, unconverted} from '../term/conversions.js'
import {binary, conditional, foldedCall, not} from '../term/fold-constants.js'
import {shapeOf} from '../term/shape.js'
import {type BodyItem, bodyItem, bodyObject} from './body-object.js'
import type {CurrentValues, KeyPath} from './current-values.js'
import {type Call, FUNCTIONS, type Parents} from './functions.js'
import {positionOf, segmentsOrNone} from './iterate.js'
import type {MappingJournal} from './journal.js'
import {mapExpression, materialize, termsOf} from './materialize.js'
import {stepInto, stepsInto} from './steps.js'
import {
  factsWithin,
  feasible,
  ifClause,
  isTerm,
  items,
  type MappedValue,
  type Members,
  namesBoundBy,
  type Segment,
} from './value.js'

/** What an entry's mappings are specialised to: one block of the user's. */
export interface Subject {
  readonly arguments: Members
  readonly locals: Readonly<Record<string, Mapping>>
  readonly journal: MappingJournal
  readonly parents: Parents
  /** The arguments that the user's `ignore_changes` names. */
  readonly ignored: readonly string[]
  /** The names that the loops of the user's `dynamic` blocks have taken. */
  readonly loopNames: ReadonlySet<string>
  /** Undefined where a block cannot look itself up, or need not. */
  readonly current?: CurrentValues
}

interface Scope {
  /** A function, so that a value which is never read is never worked out. */
  readonly names: ReadonlyMap<string, () => MappedValue>
  readonly facts: Assumptions
  readonly loopNames: readonly string[]
  /** Where in the body the value ends up. Undefined outside it, and within a list. */
  readonly path?: KeyPath
}

/** The functions that give one of their arguments, or all of them merged. */
const KEEPS_PATH = new Set(['coalesce', 'exact', 'kept', 'live', 'merge', 'one', 'optional'])

/** Whether what is evaluated within a node ends up at the node's own path, or at a key below it. */
function keepsPath(node: Expression): boolean {
  if (node.kind === 'call') return KEEPS_PATH.has(node.name)
  return ['conditional', 'object', 'parentheses', 'variable'].includes(node.kind)
}

/** Evaluates mappings as far as the user's code allows, and leaves the rest as HCL. */
export class Specializer {
  constructor(
    private readonly subject: Subject,
    private readonly names: ReadonlyMap<string, () => MappedValue>,
  ) {}

  get journal(): MappingJournal {
    return this.subject.journal
  }

  /** The same, with more names in scope. */
  with(names: Readonly<Record<string, () => MappedValue>>, subject: Partial<Subject> = {}): Specializer {
    return new Specializer({...this.subject, ...subject}, new Map([...this.names, ...Object.entries(names)]))
  }

  value(mapping: Mapping, facts = Assumptions.NONE): MappedValue {
    return this.#evaluate(parseMapping(mapping), {names: this.names, facts, loopNames: []})
  }

  term(mapping: Mapping, facts = Assumptions.NONE): Expression {
    return materialize(this.value(mapping, facts), facts)
  }

  /** The same, for a value that goes into no body: it takes no comments, and no part in `ignore_changes`. */
  aside(mapping: Mapping, facts = Assumptions.NONE): Expression {
    return this.subject.journal.aside(() => this.with({}, {ignored: [], current: undefined}).term(mapping, facts))
  }

  /** The mapping as the value of a key; undefined if that would say nothing. */
  item(key: string, mapping: Mapping, facts: Assumptions): BodyItem | undefined {
    const path = key === 'body' ? [] : undefined
    return this.#itemIn(literal(key), parseMapping(mapping), {names: this.names, facts, loopNames: [], path})
  }

  segments(mapping: Mapping, valueName: string): readonly Segment[] {
    return this.#segmentsIn(this.value(mapping), {names: this.names, facts: Assumptions.NONE, loopNames: []}, valueName)
  }

  #termIn(node: Expression, scope: Scope): Expression {
    return materialize(this.#evaluate(node, scope), scope.facts)
  }

  #evaluate(node: Expression, outer: Scope): MappedValue {
    const scope = outer.path && !keepsPath(node) ? {...outer, path: undefined} : outer
    const term = (child: Expression): Expression => this.#termIn(child, scope)
    switch (node.kind) {
      case 'literal':
        return literal(node.value)
      case 'template':
        return template(
          ...node.parts.map((part) => {
            if (part.kind === 'if' || part.kind === 'for') throw new Error('A mapping takes no template directives.')
            if (part.kind === 'text') return part.text
            return node.parts.length === 1 ? term(part.value) : asText(term(part.value), scope.facts)
          }),
        )
      case 'variable':
        return this.#lookUp(node.name, scope)
      case 'attribute':
        return stepInto(this.#evaluate(node.target, scope), {kind: 'attribute', name: node.name}, scope.facts)
      case 'index':
        return stepInto(this.#evaluate(node.target, scope), {kind: 'index', key: term(node.key)}, scope.facts)
      case 'splat': {
        const steps = node.steps.map((step) => (step.kind === 'index' ? {...step, key: term(step.key)} : step))
        return stepsInto(
          items(this.#segmentsIn(this.#evaluate(node.target, scope), scope)),
          [{kind: 'splat'}, ...steps],
          scope.facts,
        )
      }
      case 'call':
        return this.#call(node, scope)
      case 'tuple':
        return items(node.items.map((item) => ({clauses: [], item: this.#evaluate(item, scope)})))
      case 'object':
        return this.#object(node, scope)
      case 'for':
        return this.#loop(node, scope)
      case 'conditional':
        return this.#conditional(node, scope)
      case 'binary':
        return scope.facts.decide(this.#binary(node, scope))
      case 'unary':
        return node.operator === '!'
          ? not(asTest(term(node.operand), scope.facts))
          : binary('-', literal(0), term(node.operand))
      case 'parentheses':
        return this.#evaluate(node.inner, scope)
    }
  }

  #lookUp(name: string, scope: Scope): MappedValue {
    const local = this.subject.locals[name]
    const value =
      scope.names.get(name)?.() ??
      (local === undefined
        ? this.subject.arguments.member(name, scope.facts)
        : this.#evaluate(parseMapping(local), {...scope, names: this.names}))
    if (!value) throw new Error(`A mapping reads "${name}", which is no argument, local or folded type.`)
    return isTerm(value) ? scope.facts.refine(value) : value
  }

  #object(node: ExpressionOf<'object'>, scope: Scope): Expression {
    const built = node.items.flatMap((item) => {
      const key = this.#termIn(item.key, scope)
      const name = constantOf(key)
      const path = scope.path && typeof name === 'string' ? [...scope.path, name] : undefined
      return this.#itemIn(key, item.value, {...scope, path}) ?? []
    })
    return bodyObject(built, scope.facts)
  }

  #itemIn(key: Expression, node: Expression, scope: Scope): BodyItem | undefined {
    const {journal, ignored, current} = this.subject
    const [value, sources] = journal.track(() => this.#termIn(node, scope))
    const name = node.kind === 'variable' || node.kind === 'attribute' ? node.name : ''
    const read = sources.own.at(-1)
    const whole = read?.path.split('.').at(-1) === name ? read : undefined
    const item = bodyItem(key, value, sources, {journal, ignored, facts: scope.facts, whole, path: scope.path, current})
    return item && node.kind === 'variable' ? {...item, argument: node.name} : item
  }

  #conditional(node: ExpressionOf<'conditional'>, scope: Scope): MappedValue {
    const test = scope.facts.decide(asTest(this.#termIn(node.condition, scope), scope.facts))
    const known = constantOf(test)
    if (known !== undefined) return this.#evaluate(known ? node.then : node.otherwise, scope)

    const holds = scope.facts.assuming(test)
    const fails = scope.facts.assuming(test, false)
    const then = this.#evaluate(node.then, {...scope, facts: holds})
    const otherwise = this.#evaluate(node.otherwise, {...scope, facts: fails})
    if (then.kind !== 'items' || otherwise.kind !== 'items') {
      return conditional(test, materialize(then, holds), materialize(otherwise, fails))
    }
    const under = (condition: Expression) => (segment: Segment) => ({
      ...segment,
      clauses: [ifClause(condition), ...segment.clauses],
    })
    return items([...then.segments.map(under(test)), ...otherwise.segments.map(under(not(test)))])
  }

  #binary({operator, left, right}: ExpressionOf<'binary'>, scope: Scope): Expression {
    if ((operator === '==' || operator === '!=') && isLiteral(right, null)) {
      const isNull = this.#isNull(this.#evaluate(left, scope), scope.facts)
      return operator === '==' ? isNull : not(isNull)
    }
    if (operator !== '&&' && operator !== '||') {
      return binary(operator, this.#termIn(left, scope), this.#termIn(right, scope))
    }
    const test = (operand: Expression): Expression => asTest(this.#termIn(operand, scope), scope.facts)
    const first = test(left)
    return isLiteral(first, operator === '||') ? first : binary(operator, first, test(right))
  }

  #isNull(value: MappedValue, facts: Assumptions): Expression {
    return isTerm(value) ? facts.isNull(value) : literal(false)
  }

  #loop(node: ExpressionOf<'for'>, scope: Scope): MappedValue {
    const collection = this.#evaluate(node.collection, {...scope, path: undefined})
    const sources = this.#segmentsIn(collection, scope, node.valueName, node.keyName)
    const segments = sources.flatMap((source, at): Segment[] => {
      const names = new Map(scope.names).set(node.valueName, () => source.item)
      if (node.keyName) names.set(node.keyName, () => source.key ?? this.#positionOf(sources, at))
      const taken = namesBoundBy(source.clauses)
      // A loop over a dynamic block has that block's names, also inside another loop over it.
      const facts = scope.facts.forgetting(taken.filter((name) => scope.loopNames.includes(name)))
      const outer = {names, facts: factsWithin(facts, source.clauses), loopNames: [...scope.loopNames, ...taken]}
      const filter = node.condition
        ? outer.facts.decide(asTest(this.#termIn(node.condition, outer), outer.facts))
        : literal(true)
      if (isLiteral(filter, false)) return []
      const clauses = isLiteral(filter, true) ? source.clauses : [...source.clauses, ifClause(filter)]
      const inner = {...outer, facts: factsWithin(facts, clauses), path: scope.path}
      return [{clauses, item: this.#evaluate(node.value, inner), key: node.key && this.#termIn(node.key, inner)}]
    })
    return node.key ? mapExpression(termsOf(segments, scope.facts)) : items(segments)
  }

  #positionOf(segments: readonly Segment[], at: number): Expression {
    const position = positionOf(segments, at)
    return isStay(position) ? this.journal.refuse(position) : position
  }

  #segmentsIn(value: MappedValue, scope: Scope, wantedValue = 'item', wantedKey = 'key'): readonly Segment[] {
    if (value.kind === 'items') return feasible(value.segments, scope.facts)
    if (value.kind === 'members') return [{clauses: [], item: value}]
    const isTaken = (name: string): boolean =>
      scope.loopNames.includes(name) || this.subject.loopNames.has(name) || mentions(value, name)
    const names = {keyName: freshName(wantedKey, isTaken), valueName: freshName(wantedValue, isTaken)}
    return feasible(segmentsOrNone(value, names, scope.facts), scope.facts)
  }

  #call({name, args, spread}: ExpressionOf<'call'>, scope: Scope): MappedValue {
    const value = (position: number, facts = scope.facts): MappedValue => {
      const argument = args[position] ?? NULL
      // The sole element of a loop stands at the path of the call.
      return name === 'one' && argument.kind === 'for'
        ? this.#loop(argument, {...scope, facts})
        : this.#evaluate(argument, {...scope, facts})
    }
    const term = (position: number, facts = scope.facts): Expression => materialize(value(position, facts), facts)
    if (name === 'written') return literal(this.#isWritten(args[0] ?? NULL, scope))
    if (name === 'stated') return this.#isStated(args[0] ?? NULL, scope)
    const staged = spread ? undefined : FUNCTIONS[name]
    if (staged) {
      const {journal, parents, current} = this.subject
      const given: Call = {
        count: args.length,
        facts: scope.facts,
        journal,
        parents,
        current,
        value,
        term,
        segments: (list) => this.#segmentsIn(list, scope),
      }
      return staged(given)
    }
    const terms = args.map((_, at) => (at === 0 && TAKES_TEXT.has(name) ? asText(term(at), scope.facts) : term(at)))
    return spread ? {kind: 'call', name, args: terms, spread} : foldedCall(name, ...terms)
  }

  /** To azurerm an empty list says "none", while no blocks say nothing. */
  #isStated(node: Expression, scope: Scope): Expression {
    const list = node.kind === 'variable' ? this.subject.arguments.listOf?.(node.name) : undefined
    return list ? not(scope.facts.isNull(list)) : this.#termIn({kind: 'call', name: 'present', args: [node]}, scope)
  }

  #isWritten(node: Expression, scope: Scope): boolean {
    const name = node.kind === 'variable' || node.kind === 'attribute' ? node.name : ''
    const owner = node.kind === 'attribute' ? this.#evaluate(node.target, scope) : this.subject.arguments
    const owners = owner.kind === 'items' ? owner.segments.map(({item}) => item) : [owner]
    const fold = node.kind === 'variable' ? scope.names.get(name)?.() : undefined
    if (fold) return fold.kind === 'items' ? fold.segments.length > 0 : !isTerm(fold) || !isEmpty(fold)
    return owners.some((members) => members.kind === 'members' && members.isWritten?.(name))
  }
}

/** Terraform refuses null where it needs a text or a condition. azurerm read an absent argument as "" or false. */
function orZero(value: Expression, zero: Expression, facts: Assumptions): Expression {
  // Only an argument has a certain type. What else is null, such as a part of Azure's answer, is the mapping's to guard.
  return shapeOf(value).type === 'any' ? value : facts.orElse(value, () => zero)
}

const asText = (value: Expression, facts: Assumptions): Expression =>
  unconverted(orZero(value, literal(''), facts), 'string')
const asTest = (value: Expression, facts: Assumptions): Expression => orZero(value, literal(false), facts)
