import type {Module, ModuleTree, ResourceDeclaration} from '../config/module-tree.js'
import {isRewritable} from '../config/module-tree.js'
import {call, literal, object} from '../convert/term/build.js'
import {type Splice, spliced} from '../hcl/block-edit.js'
import {printExpression} from '../hcl/print.js'
import {attributeOf} from '../hcl/syntax.js'
import {groupBy} from '../model/collections/multimap.js'
import type {FileEdit} from '../model/files/file-edit.js'

export const EDITED_TAG = 'azshift_rehearsal'

const TAG = object([[EDITED_TAG, literal('edited')]])

/** Adds a tag to each azapi resource of the user's own that has tags, or a location and so could have them. */
export function tagEdits({nodes}: ModuleTree): FileEdit[] {
  const modules = new Set<Module>(nodes.map(({module}) => module).filter(({downloaded}) => !downloaded))
  const resources = [...modules]
    .flatMap((module) => [...module.resources.values()])
    .filter((one) => one.mode === 'managed' && one.type === 'azapi_resource' && isRewritable(one))
  return [...groupBy(resources, ({file}) => file)].map(([{path, text}, own]) => ({
    path,
    before: text,
    after: spliced(text, {start: 0, end: text.length}, own.flatMap(tagged)),
  }))
}

function tagged({block}: ResourceDeclaration): Splice[] {
  const tags = attributeOf(block, 'tags')?.value
  if (tags?.span) return [{...tags.span, text: printExpression(call('merge', tags, TAG))}]
  const start = attributeOf(block, 'location')?.span.start
  return start === undefined ? [] : [{start, end: start, text: `tags = ${printExpression(TAG)}\n`}]
}
