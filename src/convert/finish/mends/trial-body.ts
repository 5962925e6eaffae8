import {foldTypesOf, shortType} from '../../../catalog/entries.js'
import type {ArgumentPath, ResourceEntry} from '../../../catalog/entry.js'
import {fixedPathsOf} from '../../../catalog/replacement.js'
import type {Field, Fields} from '../../../catalog/schema.js'
import type {Block, Expression} from '../../../hcl/syntax.js'
import {stepName, traversalsIn} from '../../../hcl/walk.js'
import {blockArguments} from '../../draft/azapi-block.js'
import {newArgument, newBlock} from '../../draft/block.js'
import {ArgumentReader} from '../../mapping/arguments.js'
import type {CurrentValues} from '../../mapping/current-values.js'
import {MappingJournal} from '../../mapping/journal.js'
import {Specializer} from '../../mapping/specialize.js'
import {items, type MappedValue} from '../../mapping/value.js'
import {isLiteral, object, reference} from '../../term/build.js'

/** An azurerm type as one release has it. */
export interface Release {
  readonly type: string
  readonly entry: ResourceEntry
  readonly fields: Fields
}

/** How a made-up block gives a field. `any` is a value that may be anything, and `one` a nested block written once. */
export type Giving = (field: Field, path: ArgumentPath) => 'any' | 'one' | undefined

export interface TrialBody {
  readonly body: Expression
  readonly ignored: readonly string[]
  readonly current: CurrentValues | undefined
}

const GIVEN = '__given'

const given = (path: ArgumentPath): Expression => reference(GIVEN, path)

/** The fields of a made-up block that a part of its body reads. */
export const fieldsReadBy = (value: Expression): ArgumentPath[] => [
  ...new Set(traversalsIn(value).flatMap(({root, steps}) => (root === GIVEN ? (stepName(steps[0]) ?? []) : []))),
]

/** What `convert` makes of a made-up block. */
export function trialBody({type, entry, fields}: Release, giving: Giving): TrialBody {
  const context = {journal: new MappingJournal(), allowsSecrets: true, loopNames: new Set<string>(), deployed: () => []}
  const block = madeUp('resource', fields, '', (field, path) =>
    entry.unsupported?.[path] ? undefined : giving(field, path),
  )
  const parent = (): Expression => given('parent')
  const specializer = new Specializer(
    {
      ...context,
      arguments: new ArgumentReader({...context, rules: entry}).read(block, {
        fields,
        prefix: '',
        bindings: new Map(),
        outerLoops: [],
      }),
      locals: entry.locals ?? {},
      parents: {group: parent, groupAround: parent, named: parent},
      ignored: [],
    },
    new Map<string, () => MappedValue>([
      ...['client', 'lookup', 'self'].map((name) => [name, () => given(name)] as const),
      ...foldTypesOf(type).map((fold) => [shortType(fold), () => items([])] as const),
    ]),
  )
  const content = blockArguments({type: entry.type, body: entry.body}, specializer, {fixed: fixedPathsOf(entry)})
  const body = content.arguments.find(({key}) => isLiteral(key, 'body'))?.value ?? object([])
  return {body, ignored: content.ignoreChanges, current: content.current}
}

function madeUp(type: string, fields: Fields, prefix: string, giving: Giving): Block {
  const having = (way: ReturnType<Giving>): [string, Field][] =>
    [...fields].filter(([name, field]) => field.settable && giving(field, prefix + name) === way)
  return newBlock(
    [type],
    having('any').map(([name]) => newArgument(name, given(prefix + name))),
    having('one').map(([name, field]) => madeUp(name, field.fields ?? new Map(), `${prefix}${name}.`, giving)),
  )
}
