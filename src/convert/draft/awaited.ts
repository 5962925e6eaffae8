import type {ResourceEntry} from '../../catalog/entry.js'
import {attributeOf, type Expression} from '../../hcl/syntax.js'
import {stepName, traversalsIn} from '../../hcl/walk.js'
import {NULL, reference} from '../term/build.js'
import type {Candidate} from './candidate.js'

/** These name no block. What `count` and `for_each` read is awaited in any case. */
const NO_BLOCK = new Set(['count', 'each', 'path', 'terraform'])

/** The entries of `depends_on` that take the place of arguments which only order the resource. */
export function awaitedBy({entry, resource}: Candidate<ResourceEntry>): Expression[] {
  return (entry.awaits ?? [])
    .flatMap((name) => traversalsIn(attributeOf(resource.block, name)?.value ?? NULL))
    .filter(({root}) => !NO_BLOCK.has(root))
    .map(({root, steps}) =>
      reference(root, ...steps.slice(0, root === 'data' ? 2 : 1).flatMap((step) => stepName(step) ?? [])),
    )
}
