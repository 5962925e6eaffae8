import {foldTypesOf, shortType} from '../../catalog/entries.js'
import {type Entry, isFold, type ResourceEntry} from '../../catalog/entry.js'
import {blockMappingsOf} from '../../catalog/mapping.js'
import type {ResourceDeclaration} from '../../config/module-tree.js'
import {attributeOf, type Expression} from '../../hcl/syntax.js'
import {splitVersionedType} from '../../model/arm-id.js'
import {isJsonList} from '../../model/json/json.js'
import {type ArgumentContext, ArgumentReader} from '../mapping/arguments.js'
import type {Parents} from '../mapping/functions.js'
import {Journal} from '../mapping/journal.js'
import type {DeployedValues} from '../mapping/ordered-sets.js'
import {Specializer} from '../mapping/specialize.js'
import {items, type Members, type Segment, type Value} from '../mapping/value.js'
import {addressOf, concerning, Stays} from '../stays.js'
import {attribute, fromJson, isLiteral, NULL, TRUE, tuple, variable} from '../term/build.js'
import {Facts} from '../term/facts.js'
import type {ModuleScope} from '../term/module-scope.js'
import {ANY, FILLED_TEXT, shaped, shapeOf} from '../term/shape.js'
import {substitute} from '../term/substitute.js'
import {armIdExpression} from './arm-id-expression.js'
import type {Attachment} from './attachments.js'
import {type AzapiBlock, blockArguments, type BlockName, blockTypeFor, referenceToBlock} from './azapi-block.js'
import {type Candidate, referenceTo} from './candidate.js'
import {childBlock} from './children.js'
import type {Labels} from './labels.js'
import {type IgnoredChanges, ignoredChangesOf} from './lifecycle.js'
import {bindingsWithin, instanceOf, narrowed, ownKey, type Repetition, repetitionOf} from './repetition.js'
import {checkSecrets} from './secrets.js'

/** What the module around a resource supplies. */
export interface Surroundings {
  readonly scope: ModuleScope
  readonly labels: Labels
  readonly allowsSecrets: boolean
  parents(resource: ResourceDeclaration, journal: Journal): Parents
  client(resource: ResourceDeclaration): Expression
  deployed(resource: ResourceDeclaration): DeployedValues
}

/** Stands for an instance of the new block until a reference says which. */
export const SELF = shaped(variable('__self'), {
  type: 'map',
  nullable: false,
  member: (name) => (['id', 'name', 'parent_id', 'type'].includes(name) ? FILLED_TEXT : ANY),
})

const members = (member: (name: string) => Value | undefined): Members => ({kind: 'members', names: [], member})

/** One azurerm block with its arguments bound to its catalogue entry. Throws Stays if it cannot be carried whole. */
export class Conversion<Kind extends Entry = Entry> {
  readonly repetition: Repetition
  readonly arguments: Members
  readonly journal = new Journal()
  /** The data blocks that have been read, by their address. */
  readonly lookups = new Map<string, AzapiBlock>()
  readonly specializer: Specializer
  readonly ignoredChanges: IgnoredChanges
  readonly warnings: readonly string[]
  readonly #lookupNames = new Map<string, Expression>()

  constructor(
    readonly candidate: Candidate<Kind>,
    /** Undefined for a fold, which has no block of its own. */
    readonly target: BlockName | undefined,
    readonly attachments: readonly Attachment[],
    private readonly surroundings: Surroundings,
  ) {
    const {resource, entry, fields} = candidate
    const {scope, allowsSecrets} = surroundings
    const context = {
      journal: this.journal,
      allowsSecrets,
      loopNames: new Set<string>(),
      deployed: surroundings.deployed(resource),
    }
    this.repetition = repetitionOf(resource.block, scope.bindings)
    const level = {fields, prefix: '', bindings: bindingsWithin(this.repetition, scope.bindings), outerLoops: []}
    this.arguments = new ArgumentReader({...context, rules: entry}).read(resource.block, level)
    this.ignoredChanges = ignoredChangesOf(candidate, this.carriesIdentity)

    const names = new Map<string, () => Value>([
      ['self', () => SELF],
      ['client', () => surroundings.client(resource)],
      ['lookup', () => members((name) => this.#lookup(name))],
    ])
    for (const [name, id] of candidate.live?.references ?? []) names.set(name, () => shaped(id, FILLED_TEXT))
    const ownNames = [...context.loopNames]
    for (const type of foldTypesOf(resource.type)) {
      const own = attachments.filter(({fold}) => fold.resource.type === type)
      const instances = items(own.map((attachment) => this.#foldSegment(attachment, context, ownNames)))
      names.set(shortType(type), () => {
        if (own.length > 0) context.journal.note({path: type, isBlock: true, isWritten: false, isFolded: true})
        return instances
      })
    }
    const parents = surroundings.parents(resource, context.journal)
    this.specializer = new Specializer(
      {...context, arguments: this.arguments, locals: entry.locals ?? {}, parents, ignored: []},
      names,
    )

    const [reason] = this.#applying(entry.staysWhen)
    if (reason) throw new Stays('unsupported', reason)
    this.warnings = this.#applying(entry.warnsWhen)
  }

  /** Whether the `identity` block is copied as it is, since azapi's has the same form. */
  get carriesIdentity(): boolean {
    const entry: Entry = this.candidate.entry
    return !isFold(entry) && !entry.identityInBody && !entry.builtIn && this.candidate.fields.has('identity')
  }

  /** The resource's own block, then those of its children. */
  blocks(this: Conversion<ResourceEntry>, target: BlockName): [AzapiBlock, ...AzapiBlock[]] {
    const {resource, entry, fields} = this.candidate
    const ignored = {ignored: this.ignoredChanges.arguments}
    const inBody = this.specializer.with({self: () => this.withoutReference()}, ignored)
    const own = blockArguments(blockMappingsOf(entry, fields), inBody)

    const children = (entry.children ?? []).flatMap((child) => {
      const block = childBlock(
        child,
        this.specializer.with({self: () => this.#ownInstance()}, ignored),
        this.repetition,
      )
      const type = blockTypeFor(child)
      const label = block && this.surroundings.labels.ofCompanion('managed', type, child.role, resource, target.label)
      return block && label ? [{mode: 'managed' as const, type, label, ...block}] : []
    })
    checkSecrets(this.candidate, [own, ...children], {...ignored, allowsSecrets: this.surroundings.allowsSecrets})
    return [{...target, repetition: this.repetition, ...own}, ...children]
  }

  /** The resource's id and name as its arguments give them, for where a reference to it would be a cycle. */
  withoutReference(): Members {
    const entry: Entry = this.candidate.entry
    const mappings = isFold(entry) ? undefined : blockMappingsOf(entry, this.candidate.fields)
    const term = (mapping: string | undefined): Expression => this.specializer.aside(mapping ?? 'null')
    return members((name) => {
      if (mappings && name === 'id') {
        return armIdExpression(term(mappings.parent), splitVersionedType(mappings.type).type, term(mappings.name))
      }
      if (name === 'name' || name === 'location') return term(mappings?.[name])
      if (name === 'parent_id') return term(mappings?.parent)
      throw new Stays('cycle', `It needs a value that ${addressOf(this.candidate.resource)} has only once it exists.`)
    })
  }

  /** What azurerm stored for an argument that was null: for some `""`, `0` or `false`, and for others null. */
  storedWhenAbsent(name: string): Expression {
    const {resource} = this.candidate
    const stored = attribute(instanceOf(referenceTo(resource), ownKey(this.repetition)), name)
    const given = attributeOf(resource.block, name)?.value ?? NULL
    const pairs = this.surroundings
      .deployed(resource)(tuple([given, stored]))
      .filter(isJsonList)
    return fromJson(pairs.find(([set, value]) => set === null && (value === '' || value === 0 || value === false))?.[1])
  }

  #ownInstance(): Expression {
    return this.target
      ? shaped(instanceOf(referenceToBlock(this.target), ownKey(this.repetition)), shapeOf(SELF))
      : NULL
  }

  #applying(conditions: Readonly<Record<string, string>> = {}): string[] {
    return Object.entries(conditions).flatMap(([condition, text]) =>
      isLiteral(this.specializer.aside(condition), false) ? [] : [text],
    )
  }

  #foldSegment(
    {fold, clauses, bindings, names}: Attachment,
    context: Omit<ArgumentContext, 'rules'>,
    outerLoops: string[],
  ): Segment {
    context.loopNames.add(names.keyName).add(names.valueName)
    const level = {fields: fold.fields, prefix: '', bindings, outerLoops: [...outerLoops, names.valueName]}
    const before = this.journal.refusals.length
    const given = concerning(fold.resource, () =>
      new ArgumentReader({...context, rules: fold.entry, isFolded: true}).read(fold.resource.block, level),
    )
    const [refusal] = this.journal.refusals.splice(before)
    if (refusal) throw new Stays(refusal.code, refusal.reason, fold.resource)
    const member: Members['member'] = (name, facts) =>
      name === fold.entry.owner ? this.withoutReference().member('id', facts) : given.member(name, facts)
    return {clauses, item: {...given, member}}
  }

  #lookup(name: string): Expression | undefined {
    const {resource, entry}: Candidate = this.candidate
    const lookup = isFold(entry) ? undefined : entry.lookups?.[name]
    const known = this.#lookupNames.get(name)
    if (known || !lookup || !this.target) return known

    const specializer = this.specializer.with({self: () => this.#ownInstance()})
    const condition = lookup.when === undefined ? TRUE : specializer.aside(lookup.when)
    if (isLiteral(condition, false)) return NULL
    const {repetition, key, bindings} = narrowed(this.repetition, condition)
    const given = substitute(specializer.aside(lookup.arguments, Facts.NONE.assuming(condition)), bindings)
    const label = this.surroundings.labels.ofCompanion('data', lookup.source, name, resource, this.target.label)
    const block = {
      mode: 'data' as const,
      type: lookup.source,
      label,
      repetition,
      arguments: given.kind === 'object' ? given.items : [],
      ignoreChanges: [],
    }
    this.lookups.set(`${block.type}.${label}`, block)
    this.#lookupNames.set(name, instanceOf(referenceToBlock(block), key))
    return this.#lookupNames.get(name)
  }
}
