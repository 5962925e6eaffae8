import {changesWithEdits} from '../../../catalog/changing-attributes.js'
import {type BlockMappings, type Entry, isFold} from '../../../catalog/entry.js'
import {blockMappingsOf} from '../../../catalog/mapping.js'
import type {Field, Fields} from '../../../catalog/schema.js'
import {blockIdOf} from '../../../config/module-tree.js'
import {printExpression} from '../../../hcl/print.js'
import type {Expression, SplatStep} from '../../../hcl/syntax.js'
import {groupNameIn} from '../../draft/arm-id-expression.js'
import {SELF} from '../../draft/azapi-block.js'
import {type Conversion, storedWhenAbsent, withoutReference} from '../../draft/conversion.js'
import {AFTER_EDIT, REPORTED} from '../../draft/lookups.js'
import {pathTo} from '../../mapping/body-object.js'
import {asDeclared, fieldUnder} from '../../mapping/declared-type.js'
import {region} from '../../mapping/functions.js'
import {materialize} from '../../mapping/materialize.js'
import {stepsInto} from '../../mapping/steps.js'
import {isTerm, items, type MappedValue, type Members} from '../../mapping/value.js'
import {Assumptions} from '../../term/assumptions.js'
import {attribute, call, isEmpty, NULL, object, sameText, tuple, withSteps} from '../../term/build.js'
import {binary, conditional} from '../../term/fold-constants.js'
import {shapeOf} from '../../term/shape.js'

export interface AttributeOptions {
  readonly allowsSecrets: boolean
  /** The new block's body, if values may be read back from it. That keeps the reader's dependency on the resource. */
  readonly body?: Expression
  /** The location needs no respelling, or its reader takes any. */
  readonly takesLocationAsTyped: boolean
  /** The resource cannot be referred to from here, so its arguments stand in for it. */
  readonly withoutReference?: boolean
  /** The reader is in the resource's own block, so no lookup can come between them. */
  readonly isOwn?: boolean
  /** Whether more than outputs take the attribute from here. */
  isConsumed(name: string): boolean
}

/** Whether azapi reads it from Azure's answer. */
export function isReported(entry: Entry | undefined, name: string | undefined): boolean {
  const mappings = Object.entries(entry?.attributes ?? {})
  return mappings.some(([path, mapping]) => path.split('.')[0] === name && readsAzure(mapping))
}

const readsAzure = (text: string): boolean => /\.(sensitive_)?output\b|\blookup\./.test(text)

/** What the attributes of a converted resource become, in the terms of its own block, with SELF for the instance. */
export class Attributes {
  readonly #mappings: BlockMappings | undefined

  constructor(
    private readonly conversion: Conversion,
    private readonly options: AttributeOptions,
  ) {
    const {entry, fields} = conversion.candidate
    this.#mappings = isFold(entry) ? undefined : blockMappingsOf(entry, fields)
  }

  /** If azapi has no equivalent, the conversion's journal gets the refusal. */
  read(name: string, steps: readonly SplatStep[]): Expression {
    const [first] = steps
    if (name === 'identity' && this.conversion.carriesIdentity && first?.kind === 'index') {
      return withSteps(attribute(SELF, name), steps)
    }
    const value = this.#topLevel(name) ?? this.#refuse(name)
    if (isTerm(value) && steps.length > 0) return withSteps(value, steps)
    const read = materialize(stepsInto(value, steps, Assumptions.NONE), Assumptions.NONE)
    const field = fieldUnder(this.conversion.candidate.fields.get(name), steps)
    return field?.fields && !isTerm(value) ? asDeclared(read, field) : read
  }

  /** The attributes that a whole object can have. Secrets are in it only for a reader that names them. */
  available(): string[] {
    const {fields} = this.conversion.candidate
    return [...fields].flatMap(([name, field]) => (!this.#isSecret(field, name) && this.#topLevel(name) ? [name] : []))
  }

  /** An object under the old names. Azure leaves out what has no value, where azurerm had null. */
  object(names: readonly string[]): Expression {
    const member = (name: string): Expression => {
      if (name === 'timeouts') return NULL
      // The group's name would otherwise keep an input alive for this alone.
      if (name === 'resource_group_name' && this.#mappings) {
        return groupNameIn(this.#self('id'))
      }
      const value = this.read(name, [])
      return readsAzure(printExpression(value)) && !(value.kind === 'call' && value.name === 'try')
        ? call('try', value, NULL)
        : value
    }
    return object(names.map((name) => [name, member(name)]))
  }

  #topLevel(name: string): MappedValue | undefined {
    const {candidate, arguments: given, carriesIdentity} = this.conversion
    const mappings = this.#mappings
    if (mappings && candidate.entry.attributes?.[name] === undefined) {
      if (name === 'id') return this.#self('id')
      if (name === mappings.name || (name === 'name' && /\bname\b/.test(mappings.name ?? ''))) return this.#self('name')
      if (name === mappings.parent) return this.#self('parent_id')
      if (name === mappings.location) {
        return this.options.takesLocationAsTyped ? this.#self('location') : region(this.#self('location'))
      }
      if (name === mappings.tags && !this.options.withoutReference) return this.#tags()
      if (name === 'identity' && carriesIdentity) return this.#identity()
    }
    return this.#member(given, candidate.fields, '', name)
  }

  #self(name: string): Expression {
    const self = this.options.withoutReference ? withoutReference(this.conversion) : SELF
    return materialize(stepsInto(self, [{kind: 'attribute', name}], Assumptions.NONE), Assumptions.NONE)
  }

  #tags(): Expression {
    const tags = this.conversion.specializer.aside('tags')
    return shapeOf(tags).filled ? attribute(SELF, 'tags') : call('coalesce', attribute(SELF, 'tags'), object([]))
  }

  #identity(): Expression {
    const identity = this.#self('identity')
    return this.conversion.arguments.isWritten?.('identity')
      ? conditional(binary('==', identity, NULL), tuple([]), identity)
      : call('tolist', tuple([]))
  }

  #member(given: Members, fields: Fields, prefix: string, name: string): MappedValue | undefined {
    const field = fields.get(name)
    const path = prefix + name
    if (!field || this.conversion.candidate.entry.unreadable?.includes(path)) return undefined
    if (this.#isSecret(field, path) && !this.options.allowsSecrets) {
      return this.conversion.journal.refuse({
        code: 'secret',
        reason: `Its secret attribute ${path} is read. Pass --secrets to convert it.`,
      })
    }
    const mapping = this.conversion.candidate.entry.attributes?.[path]
    const value =
      mapping === undefined ? this.#argument(given, field, prefix, name) : this.#mapped(mapping, given, path)
    if (!value || (field.fields && !isTerm(value))) return value
    const typed = asDeclared(materialize(value, Assumptions.NONE), field)
    return field.sensitive && !printExpression(typed).includes('sensitive') ? call('sensitive', typed) : typed
  }

  /**
   * azurerm kept every attribute known through an edit, where azapi's `output` turns unknown. A lookup that is read in
   * the plan does the same. What the edit itself may change is read afterwards, unless that would make others plan too.
   */
  #mapped(mapping: string, given: Members, path: string): MappedValue {
    const {conversion, options} = this
    const self = options.withoutReference ? withoutReference(conversion) : SELF
    const specializer = conversion.specializer.with({item: () => given, self: () => self})
    if (options.withoutReference || options.isOwn || !readsAzure(mapping)) return specializer.value(mapping)

    const [name = ''] = path.split('.')
    const inPlan = mapping.replaceAll('self.output', `lookup.${REPORTED}.output`)
    if (!changesWithEdits(conversion.candidate.resource.type, name)) return specializer.value(inPlan)
    const afterEdit = mapping.replaceAll(/\blookup\.\w+(?=\.output\b)/g, `$&${AFTER_EDIT}`)
    if (!options.isConsumed(name)) return specializer.value(afterEdit)

    // A value that only this edit brings about is not there to be read in the plan.
    const before = specializer.term(inPlan)
    const after = specializer.term(afterEdit)
    if (sameText(before, after)) return before
    return call('try', /\blookup\.|\btry\(/.test(mapping) ? call('coalesce', before) : before, after)
  }

  #argument(given: Members, field: Field, prefix: string, name: string): MappedValue | undefined {
    const value = given.member(name, Assumptions.NONE)
    if (value?.kind === 'items' && field.fields) {
      if (field.computed && !given.isWritten?.(name)) return undefined
      const nested = (item: MappedValue): MappedValue =>
        item.kind === 'members' ? this.#block(item, field.fields ?? new Map(), `${prefix}${name}.`) : item
      return items(value.segments.map(({clauses, item}) => ({clauses, item: nested(item)})))
    }
    if (!value || !isTerm(value) || (field.computed && Assumptions.NONE.mayBeNull(value))) return undefined
    if (prefix === '' && !field.type.includes('(') && Assumptions.NONE.mayBeNull(value)) {
      return Assumptions.NONE.orElse(value, () => storedWhenAbsent(this.conversion, name))
    }
    // Azure may leave an empty value out of the body that azapi reads back.
    const isHeld = field.required || (field.type === 'string' && shapeOf(value).filled)
    const path = prefix === '' && isHeld && this.options.body ? pathTo(this.options.body, name) : undefined
    return path && !isEmpty(value) ? path.reduce(attribute, attribute(SELF, 'body')) : value
  }

  #block(given: Members, fields: Fields, prefix: string): Members {
    const member = (name: string): MappedValue | undefined => this.#member(given, fields, prefix, name)
    const isSecret = (field: Field, name: string): boolean => this.#isSecret(field, prefix + name)
    return {
      kind: 'members',
      get names() {
        return [...fields].flatMap(([name, field]) => (!isSecret(field, name) && member(name) ? [name] : []))
      },
      member: (name) => member(name) ?? this.#refuse(prefix + name),
    }
  }

  /** azurerm leaves some keys unmarked, but whatever takes a list-keys action to read is a secret. */
  #isSecret(field: Field, path: string): boolean {
    const {entry} = this.conversion.candidate
    const lookups = Object.entries(isFold(entry) ? {} : (entry.lookups ?? {}))
    const isRead = (name: string): boolean => new RegExp(`\\blookup\\.${name}\\b`).test(entry.attributes?.[path] ?? '')
    return field.sensitive || lookups.some(([name, {source}]) => source === 'azapi_resource_action' && isRead(name))
  }

  #refuse(path: string): Expression {
    return this.conversion.journal.refuse({
      code: 'attribute',
      reason: `${blockIdOf(this.conversion.candidate.resource)}.${path} is read, and azapi has no equivalent.`,
    })
  }
}
