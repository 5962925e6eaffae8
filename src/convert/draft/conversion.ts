import {foldTypesOf, shortType} from '../../catalog/entries.js'
import {type Entry, isFold} from '../../catalog/entry.js'
import {blockMappingsOf} from '../../catalog/mapping.js'
import {blockIdOf} from '../../config/module-tree.js'
import {attributeOf, type Block, type Expression} from '../../hcl/syntax.js'
import {splitVersionedType} from '../../model/arm-id.js'
import {isJsonList} from '../../model/json/json.js'
import {type ArgumentContext, ArgumentReader, factsOfCount} from '../mapping/arguments.js'
import type {Parents} from '../mapping/functions.js'
import {MappingJournal} from '../mapping/journal.js'
import type {DeployedValues} from '../mapping/ordered-sets.js'
import {reasonOf, type Restriction} from '../mapping/restriction.js'
import {Specializer} from '../mapping/specialize.js'
import {items, loopsOf, type MappedValue, type Members, type Segment} from '../mapping/value.js'
import {isStay, type Objection, type StayReason} from '../stays.js'
import {attribute, fromJson, isLiteral, literal, NULL, tuple} from '../term/build.js'
import {not} from '../term/fold-constants.js'
import type {ModuleScope} from '../term/module-scope.js'
import {FILLED_TEXT, shaped} from '../term/shape.js'
import {armIdExpression} from './arm-id-expression.js'
import type {Attachment} from './attachments.js'
import {type BlockName, SELF} from './azapi-block.js'
import {type Candidate, referenceTo} from './candidate.js'
import {type IgnoredChanges, ignoredChangesOf} from './lifecycle.js'
import {type LookupDraft, lookupOf, type LookupScope} from './lookups.js'
import {bindingsWithin, instanceOf, ownKey, type Repetition, repetitionOf} from './repetition.js'

/** What the module around a resource supplies. */
export interface Surroundings extends LookupScope {
  readonly scope: ModuleScope
  readonly allowsSecrets: boolean
  readonly parents: Parents
  readonly deployed: DeployedValues
  /** Others may call the module, so what one root has deployed must not decide the order of its sets. */
  readonly isShared: boolean
  client(): Expression
  /** Why the block must stay for a restriction, if a caller may break it. Without this, every restriction keeps it. */
  breachOf?(restriction: Restriction): string | undefined
}

/** One azurerm block with its arguments bound to its catalogue entry, so that any mapping can be worked out for it. */
export interface Conversion<Kind extends Entry = Entry> {
  readonly candidate: Candidate<Kind>
  /** Undefined for a fold, which has no block of its own. */
  readonly target: BlockName | undefined
  readonly attachments: readonly Attachment[]
  readonly repetition: Repetition
  readonly arguments: Members
  readonly specializer: Specializer
  readonly journal: MappingJournal
  readonly deployed: DeployedValues
  readonly ignoredChanges: IgnoredChanges
  /** Whether the `identity` block is copied as it is, since azapi's has the same form. */
  readonly carriesIdentity: boolean
  /** The data blocks that its mappings have read so far. */
  lookups(): Block[]
  addLookup(block: Block): void
}

const members = (member: (name: string) => MappedValue | undefined): Members => ({kind: 'members', names: [], member})

/** An objection names the block itself, or the association whose arguments are at fault. */
export function conversionOf(
  candidate: Candidate,
  target: BlockName | undefined,
  attachments: readonly Attachment[],
  surroundings: Surroundings,
): Conversion | Objection {
  const {scope, allowsSecrets, parents, deployed, isShared, client} = surroundings
  const {resource, entry, fields} = candidate
  const journal = new MappingJournal()
  const context = {journal, allowsSecrets, loopNames: new Set<string>(), deployed: isShared ? () => [] : deployed}
  const repetition = repetitionOf(resource.block, scope.bindings)
  const level = {fields, prefix: '', bindings: bindingsWithin(repetition, scope.bindings), outerLoops: []}
  const given = new ArgumentReader({...context, rules: entry}).read(resource.block, level)
  const carriesIdentity = !isFold(entry) && !entry.identityInBody && !entry.builtIn && fields.has('identity')
  const ignoredChanges = ignoredChangesOf(candidate, carriesIdentity)
  const unreadable = breachIn(journal, surroundings) ?? journal.refusals[0]
  if (unreadable) return {...unreadable, resource}
  if (isStay(ignoredChanges)) return {...ignoredChanges, resource}

  const lookups = new Map<string, LookupDraft | undefined>()
  const added: Block[] = []
  const lookUp = (name: string): Expression | undefined => {
    if (!lookups.has(name)) lookups.set(name, lookupOf(conversion, name, surroundings))
    return lookups.get(name)?.instance
  }
  const names = new Map<string, () => MappedValue>([
    ['self', () => SELF],
    ['client', client],
    ['lookup', () => members(lookUp)],
  ])
  for (const [name, id] of candidate.live?.references ?? []) names.set(name, () => shaped(id, FILLED_TEXT))
  const outerLoops = [...context.loopNames]
  for (const type of foldTypesOf(resource.type)) {
    const segments: Segment[] = []
    for (const attachment of attachments.filter(({fold}) => fold.resource.type === type)) {
      segments.push(foldSegment(attachment, context, outerLoops, () => withoutReference(conversion)))
      const [refusal] = journal.refusals
      if (refusal) return {...refusal, resource: attachment.fold.resource}
    }
    names.set(shortType(type), () => {
      if (segments.length > 0) journal.note({path: type, isBlock: true, isWritten: false, isFolded: true})
      return items(segments)
    })
  }

  const conversion: Conversion = {
    candidate,
    target,
    attachments,
    repetition,
    arguments: given,
    specializer: new Specializer(
      {...context, arguments: given, locals: entry.locals ?? {}, parents, ignored: []},
      names,
    ),
    journal,
    deployed,
    ignoredChanges,
    carriesIdentity,
    lookups: () => [...added, ...[...lookups.values()].flatMap((lookup) => lookup?.block ?? [])],
    addLookup: (block) => added.push(block),
  }
  const facts = factsOfCount(resource.block)
  for (const [condition, why] of Object.entries(entry.staysWhen ?? {})) {
    journal.restrict({why, holds: not(facts.decide(conversion.specializer.aside(condition)))})
  }
  for (const [condition, why] of Object.entries(entry.staysIfVarying ?? {})) {
    const test = facts.decide(conversion.specializer.aside(condition))
    const isOn =
      isLiteral(test, true) || (!isLiteral(test, false) && surroundings.breachOf?.({why, holds: test}) === undefined)
    journal.restrict({why, holds: isOn ? test : not(test)})
  }
  for (const [condition, why] of Object.entries(entry.staysIfPossible ?? {})) {
    journal.restrict({why, holds: literal(isLiteral(facts.decide(conversion.specializer.aside(condition)), false))})
  }
  const breach = breachIn(journal, surroundings)
  return breach ? {...breach, resource} : conversion
}

function breachIn({restrictions}: MappingJournal, {breachOf}: Surroundings): StayReason | undefined {
  const reason = restrictions
    .map((one) => (breachOf && !isLiteral(one.holds, false) ? breachOf(one) : reasonOf(one)))
    .find(Boolean)
  return reason ? {code: 'unsupported', reason} : undefined
}

function foldSegment(
  {fold, block, clauses, bindings, names}: Attachment,
  context: Omit<ArgumentContext, 'rules'>,
  outerLoops: readonly string[],
  owner: () => Members,
): Segment {
  const loops = [names, ...loopsOf(clauses)]
  for (const {keyName, valueName} of loops) context.loopNames.add(keyName).add(valueName)
  const level = {
    fields: fold.fields,
    prefix: '',
    bindings,
    outerLoops: [...outerLoops, ...loops.map(({valueName}) => valueName)],
  }
  const given = new ArgumentReader({...context, rules: fold.entry, isFolded: true}).read(block, level)
  const member: Members['member'] = (name, facts) =>
    name === fold.entry.owner ? owner().member('id', facts) : given.member(name, facts)
  return {clauses, item: {...given, member}}
}

/** The texts of those conditions that may hold for the block. */
export function applying(
  {specializer, candidate}: Conversion,
  conditions: Readonly<Record<string, string>> = {},
): string[] {
  const facts = factsOfCount(candidate.resource.block)
  return Object.entries(conditions).flatMap(([condition, text]) =>
    isLiteral(facts.decide(specializer.aside(condition)), false) ? [] : [text],
  )
}

/** The resource's id and name as its arguments give them, for where a reference to it would be a cycle. */
export function withoutReference({candidate: {resource, entry, fields}, specializer, journal}: Conversion): Members {
  const mappings = isFold(entry) ? undefined : blockMappingsOf(entry, fields)
  const term = (mapping: string | undefined): Expression => specializer.aside(mapping ?? 'null')
  return members((name) => {
    if (mappings && name === 'id') {
      return armIdExpression(term(mappings.parent), splitVersionedType(mappings.type).type, term(mappings.name))
    }
    if (name === 'name' || name === 'location') return term(mappings?.[name])
    if (name === 'parent_id') return term(mappings?.parent)
    return journal.refuse({
      code: 'cycle',
      reason: `It needs a value that ${blockIdOf(resource)} has only once it exists.`,
    })
  })
}

/** What azurerm stored for an argument that was null: for some `""`, `0` or `false`, and for others null. */
export function storedWhenAbsent({candidate: {resource}, repetition, deployed}: Conversion, name: string): Expression {
  const stored = attribute(instanceOf(referenceTo(resource), ownKey(repetition)), name)
  const given = attributeOf(resource.block, name)?.value ?? NULL
  const pairs = deployed(tuple([given, stored])).filter(isJsonList)
  return fromJson(pairs.find(([set, value]) => set === null && (value === '' || value === 0 || value === false))?.[1])
}
