import {type DataSource, isSecret, lookupsFor} from '../../catalog/data-sources/index.js'
import type {Field} from '../../catalog/schema.js'
import {blockIdOf} from '../../config/module-tree.js'
import {printExpression} from '../../hcl/print.js'
import type {Expression, SplatStep} from '../../hcl/syntax.js'
import {stepName, traversalsIn} from '../../hcl/walk.js'
import {groupNameIn} from '../draft/arm-id-expression.js'
import {SELF} from '../draft/azapi-block.js'
import {argumentOf} from '../draft/block.js'
import type {Conversion} from '../draft/conversion.js'
import {fieldUnder} from '../mapping/declared-type.js'
import type {AttributeOptions} from '../passes/references/attributes.js'
import type {Site} from '../passes/references/site.js'
import type {StayCode} from '../stays.js'
import {attribute, call, literal, NULL, object, variable, withSteps} from '../term/build.js'

/** One data block that is being converted. */
export interface Reading {
  readonly conversion: Conversion
  readonly source: DataSource
  /** A plan can put it off. */
  readonly isDeferrable: boolean
  /** A `depends_on` on a module's call can put it off. */
  readonly mayBeHeldBack: boolean
  /** What each attribute that is read has become, with SELF for the instance. */
  readonly read: Map<string, Expression>
}

/** What the attributes of a converted data source become. One that azapi cannot give is refused in the journal. */
export class DataAttributes {
  constructor(
    private readonly reading: Reading,
    private readonly options: AttributeOptions,
    private readonly site: Site,
  ) {}

  read(name: string, steps: readonly SplatStep[]): Expression {
    const {source, read} = this.reading
    const field = source.fields.get(name)
    const mapping = source.entry.attributes?.[name]
    if (!field || !source.carried.includes(name)) {
      return this.#refuse('attribute', `${name} is read, and azapi has no equivalent that is proved.`)
    }
    if (isSecret(source, name) && !this.options.allowsSecrets) {
      return this.#refuse('secret', `${name} is read, which is a secret. Pass --secrets to convert it.`)
    }
    if (this.options.isOwn && isSecret(source, name)) {
      return this.#refuse('cycle', `${name} is read in its own condition, and would have to be looked up afterwards.`)
    }
    if (this.reading.isDeferrable && lookupsFor(source, name).some(({when}) => when?.includes('self.'))) {
      return this.#refuse(
        'attribute',
        `${name} is read, which Azure lists only if it is turned on, and a plan may not know that.`,
      )
    }
    const value = mapping === undefined ? exported(name) : this.#mapped(name, mapping, steps)
    read.set(name, value)
    const typed = mapping === undefined ? declared(value, field, steps) : withSteps(value, steps)
    return field.sensitive && !printExpression(typed).includes('sensitive') ? call('sensitive', typed) : typed
  }

  available(): string[] {
    const {source} = this.reading
    return source.carried.filter((name) => this.options.allowsSecrets || !isSecret(source, name))
  }

  object(names: readonly string[]): Expression {
    return object(names.map((name) => [name, name === 'timeouts' ? NULL : this.read(name, [])]))
  }

  #mapped(name: string, mapping: string, [first]: readonly SplatStep[]): Expression {
    const {conversion, isDeferrable} = this.reading
    // The two differ only where there is no identity, which `try` may count on to fail.
    if (name === 'identity' && first?.kind === 'index' && !this.site.inTry) return attribute(SELF, name)
    if (mapping === name && argumentOf(conversion.candidate.resource.block, 'depends_on')) {
      return this.#afterWaiting(name)
    }
    return conversion.specializer.with({deferrable: () => literal(isDeferrable)}).aside(mapping)
  }

  /** An argument's own expression would not make its reader wait for the block's `depends_on`. */
  #afterWaiting(name: string): Expression {
    const {source, mayBeHeldBack} = this.reading
    const parent = attribute(SELF, 'parent_id')
    if (!mayBeHeldBack && name === 'resource_group_name') return groupNameIn(parent)
    if (!mayBeHeldBack && /^named\("[^"]+", (\w+),/.exec(source.entry.parent ?? '')?.[1] === name) {
      return call('basename', parent)
    }
    return this.#refuse(
      'attribute',
      `${name} is read, and azapi cannot both know it in the plan and wait for depends_on.`,
    )
  }

  #refuse(code: StayCode, what: string): Expression {
    const {journal, candidate} = this.reading.conversion
    return journal.refuse({code, reason: `${blockIdOf(candidate.resource)}.${what}`})
  }
}

const exported = (name: string): Expression => attribute(attribute(SELF, 'output'), name)

/** The queries whose answers a value reads. */
export function exportsIn(value: Expression): string[] {
  return traversalsIn(value).flatMap(({root, steps: [first, second]}) =>
    root === '__self' && stepName(first) === 'output' ? (stepName(second) ?? []) : [],
  )
}

/** Only the collection that the steps end on needs its type. */
function declared(value: Expression, field: Field, steps: readonly SplatStep[]): Expression {
  const inner = fieldUnder(field, steps)
  return inner ? asTyped(withSteps(value, steps), inner) : withSteps(asTyped(value, field), steps)
}

/** azapi gives tuples and objects, which `for_each` and `==` tell from azurerm's collections. */
function asTyped(value: Expression, {type, fields}: Field, itemName = 'item'): Expression {
  const kind = /^(list|map|set)\b/.exec(type)?.[1]
  if (!kind) return value
  // Of no elements, `tolist` makes a list of no type, and an output that holds it plans a change.
  if (type === 'list(string)') return call('compact', value)
  if (type === 'set(string)') return call('toset', call('compact', value))
  const item = variable(itemName)
  const collections = [...(fields ?? [])]
    .filter(([, member]) => /^(list|map|set)\b/.test(member.type))
    .map(([name, member]) => [name, asTyped(attribute(item, name), member, `inner_${itemName}`)] as const)
  const typed = call('merge', item, object(collections))
  return call(
    `to${kind}`,
    collections.length === 0 ? value : {kind: 'for', valueName: itemName, collection: value, value: typed},
  )
}
