import type {BlockMappings, Mapping} from '../../catalog/entry.js'
import {printExpression} from '../../hcl/print.js'
import type {Expression, ObjectItem} from '../../hcl/syntax.js'
import {type BodyItem, unmanagedPaths} from '../mapping/body-object.js'
import type {Specializer} from '../mapping/specialize.js'
import {call, constantOf, isEmpty, isLiteral, literal, NULL, reference, tuple, variable} from '../term/build.js'
import {Facts} from '../term/facts.js'
import {binary, conditional} from '../term/fold-constants.js'
import {shaped, shapeOf} from '../term/shape.js'
import type {Repetition} from './repetition.js'

/** A block to be written. Its expressions still refer to azurerm's resources. */
export interface AzapiBlock {
  readonly mode: 'data' | 'managed'
  readonly type: string
  readonly label: string
  readonly repetition: Repetition
  readonly arguments: readonly ObjectItem[]
  readonly ignoreChanges: readonly string[]
}

export type BlockName = Pick<AzapiBlock, 'label' | 'mode' | 'type'>

export function referenceToBlock({mode, type, label}: BlockName): Expression {
  return mode === 'data' ? reference('data', type, label) : reference(type, label)
}

export function argumentOf(block: Pick<AzapiBlock, 'arguments'>, name: string): Expression | undefined {
  return block.arguments.find(({key}) => isLiteral(key, name))?.value
}

export function blockTypeFor({builtIn}: {readonly builtIn?: true}): string {
  return builtIn ? 'azapi_update_resource' : 'azapi_resource'
}

/** Evaluates an entry's or a child's mappings as the arguments of one block. */
export function blockArguments(
  mappings: BlockMappings,
  specializer: Specializer,
  {facts = Facts.NONE}: {facts?: Facts} = {},
): Pick<AzapiBlock, 'arguments' | 'ignoreChanges'> {
  const {name, parent, location, tags, body, secretBody, secretVersions} = mappings
  const wanted: Record<string, Mapping | undefined> = {
    name,
    parent_id: parent,
    location,
    tags,
    body,
    sensitive_body: secretBody,
    sensitive_body_version: secretVersions,
  }
  const built = Object.entries(wanted).flatMap(([key, mapping]) => {
    const item = mapping === undefined ? undefined : specializer.item(key, mapping, facts)
    if (!item) return []
    const value = key === 'tags' ? tagsOrNull(item.value, facts) : item.value
    return isEmpty(value) && !item.unmanaged ? [] : [{...item, value} satisfies BodyItem]
  })
  // A write-only argument is in no state, so there is nothing of it to ignore.
  const ignoreChanges = unmanagedPaths({
    kind: 'object',
    items: built.filter(({key}) => constantOf(key) !== 'sensitive_body'),
  })
  const written = built.filter(({value}) => !isLiteral(value, null))
  return {arguments: [{key: literal('type'), value: literal(mappings.type)}, ...written], ignoreChanges}
}

/** azapi plans an update from no tags to `{}`. */
function tagsOrNull(tags: Expression, facts: Facts): Expression {
  if (isEmpty(tags)) return NULL
  if (shapeOf(tags).filled) return tags
  if (printExpression(tags).length > 60) {
    const name = shaped(variable('tags'), shapeOf(tags))
    return call('one', {
      kind: 'for',
      valueName: 'tags',
      collection: tuple([tags]),
      value: name,
      condition: hasTags(name, facts),
    })
  }
  return conditional(hasTags(tags, facts), tags, NULL)
}

function hasTags(tags: Expression, facts: Facts): Expression {
  const length = call('length', tags)
  return binary('>', facts.mayBeNull(tags) ? call('try', length, literal(0)) : length, literal(0))
}
