import type {ArgumentRules} from '../../catalog/entry.js'
import type {Field, Fields} from '../../catalog/schema.js'
import {textOf} from '../../config/declarations.js'
import {META_ARGUMENTS} from '../../config/meta-arguments.js'
import {attributeOf, type Block, blocksOf, type Body, type Comments, type Expression} from '../../hcl/syntax.js'
import {mapChildren} from '../../hcl/walk.js'
import type {StayCode} from '../stays.js'
import {Assumptions} from '../term/assumptions.js'
import {attribute, freshName, fromJson, isEmpty, isLiteral, memberOf, NULL, unwrapped} from '../term/build.js'
import {knownNotNull, shaped, shapeOf} from '../term/shape.js'
import {type Bindings, iteration, substitute} from '../term/substitute.js'
import {coerced} from './coerce.js'
import {type LoopNames, segmentsOf, segmentsOrNone} from './iterate.js'
import type {MappingJournal} from './journal.js'
import {type DeployedValues, deployedWithin, orderedBlocks, orderedSet} from './ordered-sets.js'
import {hasNone, isUnset, throughout} from './restriction.js'
import {hashInputOf} from './set-order.js'
import {type Clause, items, loopsOf, type MappedValue, type Members, type Segment} from './value.js'

export interface ArgumentContext {
  readonly rules: ArgumentRules
  readonly journal: MappingJournal
  readonly allowsSecrets: boolean
  /** Gathers the names that loops take. */
  readonly loopNames: Set<string>
  readonly deployed: DeployedValues
  readonly isFolded?: boolean
}

/** Where a block stands: its schema, its path, and the iterators around it. */
export interface Level {
  readonly fields: Fields
  readonly prefix: string
  readonly bindings: Bindings
  readonly outerLoops: readonly string[]
  readonly outerClauses?: readonly Clause[]
}

/** What the code gives for one field. */
interface Given {
  readonly value?: Expression
  readonly blocks?: readonly Segment[]
  /** The list that stands for the blocks, where the code gives them as one. */
  readonly list?: Expression
  readonly comments?: Comments
}

const META_BLOCKS = new Set(['connection', 'lifecycle', 'provisioner', 'timeouts'])
const RESERVED = new Set([
  'count',
  'data',
  'each',
  'for',
  'if',
  'in',
  'local',
  'module',
  'path',
  'self',
  'terraform',
  'var',
])

const within = (level: Level, clauses: readonly Clause[]): Level => ({
  ...level,
  outerClauses: [...(level.outerClauses ?? []), ...clauses],
})

function namesFor(iterator: string, outerLoops: readonly string[]): LoopNames {
  const singular = iterator.replace(/(?<![su])s$/, '').replace(/ie$/, 'y')
  const valueName = freshName(RESERVED.has(singular) ? 'item' : singular, (name) => outerLoops.includes(name))
  return {keyName: `${valueName}_key`, valueName}
}

/** What holds in every instance of a block with `count = condition ? 1 : 0`. */
export function factsOfCount(body: Body): Assumptions {
  const count = unwrapped(attributeOf(body, 'count')?.value ?? NULL)
  if (count.kind !== 'conditional' || isLiteral(count.then, 0) === isLiteral(count.otherwise, 0)) {
    return Assumptions.NONE
  }
  return Assumptions.NONE.assuming(count.condition, isLiteral(count.otherwise, 0))
}

export const blockName = (block: Block): string => (block.type === 'dynamic' ? (block.labels[0] ?? '') : block.type)

/** Reads a resource's arguments for its mappings. One that cannot be carried is refused in the journal. */
export class ArgumentReader {
  constructor(private readonly context: ArgumentContext) {}

  read(body: Body, level: Level): Members {
    const given = new Map<string, Given>()
    const facts = level.prefix === '' && !this.context.isFolded ? factsOfCount(body) : Assumptions.NONE
    for (const {name, value, comments} of body.attributes) {
      if (level.prefix === '' && META_ARGUMENTS.has(name)) continue
      this.#give(given, name, facts.refine(substitute(value, level.bindings)), level, comments)
    }
    for (const block of body.blocks) {
      if (level.prefix === '' && META_BLOCKS.has(blockName(block))) continue
      if (this.#restricts(blockName(block), level, () => hasNone(this.#occurrences(block, level)))) continue
      const admitted = this.#admit(blockName(block), level)
      if (!admitted) continue
      const [name, field] = admitted
      const inner = {...level, fields: field.fields ?? new Map<string, Field>(), prefix: `${level.prefix}${name}.`}
      const segments =
        block.type === 'dynamic' ? this.#dynamic(block, inner) : [{clauses: [], item: this.read(block, inner)}]
      const earlier = given.get(name)
      given.set(name, {
        blocks: [...(earlier?.blocks ?? []), ...segments],
        comments: earlier?.comments ?? block.comments,
      })
    }
    return this.#members(given, level)
  }

  loopNames(iterator: string, outerLoops: readonly string[]): LoopNames {
    const names = namesFor(iterator, outerLoops)
    this.context.loopNames.add(names.valueName).add(names.keyName)
    return names
  }

  #give(given: Map<string, Given>, spelled: string, value: Expression, level: Level, comments?: Comments): void {
    if (isLiteral(value, null)) return
    if (this.#restricts(spelled, level, (field) => isUnset(value, field, namesFor(spelled, level.outerLoops)))) return
    const admitted = this.#admit(spelled, level)
    if (!admitted) return
    const [name, field] = admitted
    if (!field.fields) {
      given.set(name, {value, comments})
      return
    }
    // Some nested blocks may be given as a list of objects instead.
    const names = this.loopNames(name, level.outerLoops)
    const inner = {
      ...level,
      fields: field.fields,
      prefix: `${level.prefix}${name}.`,
      outerLoops: [...level.outerLoops, names.valueName],
    }
    const blocks = segmentsOrNone(value, names, Assumptions.NONE).map(({clauses, item}) => ({
      clauses,
      item: this.#object(item, within(inner, clauses)),
    }))
    given.set(name, {blocks, list: value, comments})
  }

  #object(value: Expression, level: Level): Members {
    const given = new Map<string, Given>()
    for (const [name, field] of level.fields) {
      const member = unwrapped(value).kind === 'object' ? memberOf(value, name) : attribute(value, name)
      if (member && field.settable && !isEmpty(member)) this.#give(given, name, member, level)
    }
    return this.#members(given, level)
  }

  #dynamic(block: Block, level: Level): Segment[] {
    const collection = attributeOf(block, 'for_each')?.value
    const content = blocksOf(block, 'content')[0]
    if (!collection || !content) {
      this.#refuse('unsupported', `Its dynamic "${blockName(block)}" lacks for_each or content.`)
      return []
    }
    const named = attributeOf(block, 'iterator')?.value
    const iterator = named ? textOf(named) : blockName(block)
    const names = this.loopNames(iterator, level.outerLoops)
    return segmentsOf(substitute(collection, level.bindings), names).map(({clauses, item, key = NULL}) => {
      const bindings = new Map(level.bindings).set(iterator, iteration(key, item))
      return {
        clauses,
        item: this.read(content, {
          ...within(level, clauses),
          bindings,
          outerLoops: [...level.outerLoops, names.valueName],
        }),
      }
    })
  }

  /** How often a nested block occurs, whatever it holds. */
  #occurrences(block: Block, {bindings, outerLoops}: Level): Segment[] {
    const collection = block.type === 'dynamic' ? attributeOf(block, 'for_each')?.value : undefined
    if (!collection) return [{clauses: [], item: NULL}]
    return segmentsOf(substitute(collection, bindings), namesFor(blockName(block), outerLoops))
  }

  /** Whether azapi cannot carry a field. If so, the journal gets the condition under which the code does without it. */
  #restricts(
    spelled: string,
    {fields, prefix, outerClauses = []}: Level,
    isAbsent: (field: Field) => Expression,
  ): boolean {
    const {rules, journal, isFolded} = this.context
    const name = this.#nameOf(spelled, prefix)
    const field = fields.get(name)
    const why = rules.unsupported?.[prefix + name]
    if (!field || why === undefined) return false
    // An association is also read by itself, and has its restrictions from that.
    if (!isFolded) journal.restrict({path: prefix + name, why, holds: throughout(outerClauses, isAbsent(field))})
    return true
  }

  #nameOf(spelled: string, prefix: string): string {
    return this.context.rules.renamed?.[prefix + spelled]?.split('.').at(-1) ?? spelled
  }

  /** Today's name of a field that the code sets, and its schema. Undefined if it cannot be carried. */
  #admit(spelled: string, {fields, prefix}: Level): [string, Field] | undefined {
    const {rules, allowsSecrets} = this.context
    const name = this.#nameOf(spelled, prefix)
    const path = prefix + name
    const field = fields.get(name)
    if (!field?.settable) {
      return this.#refuse(
        'unsupported',
        `It sets ${path}, which its major of azurerm does not have, as far as azshift knows.`,
      )
    }
    if (field.sensitive && !allowsSecrets && !rules.ignored?.[path]) {
      return this.#refuse('secret', `It sets the secret ${path}. Pass --secrets to convert it.`)
    }
    return [name, field]
  }

  #refuse(code: StayCode, reason: string): undefined {
    this.context.journal.refuse({code, reason})
    return undefined
  }

  #members(given: ReadonlyMap<string, Given>, {fields, prefix, outerClauses = []}: Level): Members {
    const deployed = deployedWithin(outerClauses, this.context.deployed)
    const values = new Map<string, MappedValue>()
    const choices = this.context.rules.exactlyOneOf ?? []
    const isOnlyChoice = (name: string, facts: Assumptions): boolean =>
      given.has(name) &&
      choices.includes(prefix + name) &&
      [...given].every(([other, {value}]) => {
        return other === name || !choices.includes(prefix + other) || (value && isLiteral(facts.isNull(value), true))
      })
    return {
      kind: 'members',
      names: [...fields].flatMap(([name, field]) => (field.settable ? [name] : [])),
      isWritten: (name) => given.has(name),
      listOf: (name) => given.get(name)?.list,
      member: (name, facts) => {
        const path = prefix + name
        const field = this.context.rules.absent?.get(path) ?? fields.get(name)
        if (!field?.settable) return undefined
        const value =
          values.get(name) ?? this.context.journal.aside(() => this.#valueOf(given.get(name), field, path, deployed))
        values.set(name, value)
        const traits = {isBlock: value.kind === 'items', isWritten: given.has(name), isComputed: field.computed}
        this.context.journal.note({
          path,
          ...traits,
          isEnforced: !field.computed && !this.context.isFolded && !this.context.rules.absent?.has(path),
          isList: /^(list|set)\(/.test(field.type),
          isMap: field.type.startsWith('map'),
          isFolded: this.context.isFolded,
          comments: given.get(name)?.comments,
        })
        if (value.kind === 'items' || value.kind === 'members') return value
        if (isOnlyChoice(name, facts)) return facts.notNull(value)
        return facts.orElse(value, () => fromJson(this.context.rules.defaults?.[path]))
      },
    }
  }

  #valueOf(given: Given | undefined, field: Field, path: string, deployed: DeployedValues): MappedValue {
    const {rules} = this.context
    const hashInput = rules.hashedAs?.[path] ?? hashInputOf(field, rules.hashString?.includes(path) ?? false)
    const name = path.slice(path.lastIndexOf('.') + 1)
    const order = field.type.startsWith('set') ? {name, hashInput, deployed} : undefined
    if (field.fields) {
      const blocks = field.required ? certain(given?.blocks ?? []) : (given?.blocks ?? [])
      return items(order ? orderedBlocks(blocks, order) : blocks)
    }
    if (!given?.value) return NULL

    const typed = coerced(given.value, field.type, name)
    const checked = field.required ? required(typed) : typed
    const value = rules.exactlyOneOf?.includes(path) ? settled(typed) : checked
    const ordered = order ? orderedSet(value, order) : value
    return ordered === value
      ? value
      : shaped(ordered, {...shapeOf(value), type: shapeOf(ordered).type, declared: false})
  }
}

/** azurerm refuses code that leaves out a required block, so the condition of the only one holds. */
function certain(blocks: readonly Segment[]): readonly Segment[] {
  const [sole] = blocks
  return sole && blocks.length === 1 && loopsOf(sole.clauses).length === 0 ? [{...sole, clauses: []}] : blocks
}

const hasNullBranch = (node: Expression): boolean =>
  node.kind === 'conditional' && [node.then, node.otherwise].some((branch) => isLiteral(branch, null))

/** azurerm refuses null here, so only a null that the code spells out is guarded against. */
function required(value: Expression): Expression {
  return hasNullBranch(unwrapped(value)) ? value : knownNotNull(value)
}

/** In `wanted ? value : null`, on one of several arguments of which exactly one is set, the value is not null. */
function settled(value: Expression): Expression {
  const node = unwrapped(value)
  if (node.kind !== 'conditional' || !hasNullBranch(node)) return value
  return mapChildren(node, (child) =>
    child === node.condition || isLiteral(child, null) ? child : knownNotNull(child),
  )
}
