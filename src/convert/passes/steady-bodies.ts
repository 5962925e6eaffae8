import {azapiType} from '../../catalog/ids/azapi-types.js'
import {suitsMovedVersion} from '../../catalog/moved-versions.js'
import {ignoredPaths} from '../../config/meta-arguments.js'
import type {Module} from '../../config/module-tree.js'
import {type Attribute, attributeOf, type Block, stringArgument} from '../../hcl/syntax.js'
import {splitVersionedType} from '../../model/arm-id.js'
import type {Estate} from '../analysis/estate.js'
import {unsteadinessOf} from '../analysis/volatile.js'
import {sendsSecrets} from '../draft/azapi-block.js'
import {argumentOf, withArgument, withComment, withLifecycleEntries, withoutIgnored} from '../draft/block.js'
import {mapReplacements, moduleAfter, type ModuleDraft} from '../draft/draft.js'
import type {Pass} from '../run.js'
import {call, index, literal, object, tuple, unwrapped, variable} from '../term/build.js'

// After a move the state holds the whole live body, under azapi's newest API version. If a value is unknown in a plan
// and then turns out unchanged, azapi falls back on that body and that version, and the apply fails on both with
// "inconsistent final plan".

const WHY_TRY = '# try() makes the whole body unknown while a part is, which azapi needs after a move.'
const EXPORTS = 'response_export_values'
const WHY_EXPORTS = '# Makes the first apply after a move a write, which stores this API version.'
const WHY_TYPE = '# A moved resource keeps the API version that the move stored. To change it, stop ignoring type.'

export const steadyBodies: Pass = (draft, {module, estate}) => steadyReplacements(draft, module, estate)

const steadyReplacements = (draft: ModuleDraft, module: Module, estate: Estate): ModuleDraft =>
  mapReplacements(draft, (replacement) => ({
    ...replacement,
    blocks: replacement.blocks.map((block, at) => steadied(block, at === 0 && replacement.isMoved, module, estate)),
  }))

/** Once more on the result, where later passes have added lookups and references. It reads all modules at once. */
export function steadyResults(drafts: readonly ModuleDraft[], before: Estate): ModuleDraft[] {
  const estate = before.with(drafts.map(moduleAfter))
  return drafts.map((draft) => steadyReplacements(draft, estate.moduleAt(draft.module.dir), estate))
}

/** The same block if it needs nothing, or has it already. */
export function steadied(block: Block, isMoved: boolean, module: Module, estate: Estate): Block {
  const {inBody, beside} = unsteadinessOf(block, module, estate)
  if (!inBody && beside.length === 0) return block
  const body = argumentOf(block, 'body') ?? object([])
  // A body that is wholly unknown may take any shape.
  const whole = beside.length === 0 ? call('try', body) : index(call('try', tuple([body, ...beside])), literal(0))
  const wrapped = isInTry(block) ? block : commented(withArgument(block, 'body', whole), 'body', WHY_TRY)
  const stored = isMoved ? storedVersionOf(block, module, estate) : undefined
  if (stored === undefined) return wrapped
  if (stored === 'unsuited') {
    const position = wrapped.attributes.findIndex(({name}) => name === 'body') + 1
    return commented(withArgument(wrapped, EXPORTS, tuple([literal('*')]), position), EXPORTS, WHY_EXPORTS)
  }
  if (ignoredPaths(block).some(([first = 'type']) => first === 'type')) return wrapped
  const ignoring = withLifecycleEntries(wrapped, 'ignore_changes', [variable('type')])
  return commented(ignoring, 'type', WHY_TYPE)
}

/** Undoes what `steadied` did to `type`, for a block whose first apply is made a write. Else the same block. */
export function heedingType(block: Block): Block {
  const type = attributeOf(block, 'type')
  if (!type?.comments.above.includes(WHY_TYPE)) return block
  const plain = {...type, comments: {...type.comments, above: type.comments.above.filter((line) => line !== WHY_TYPE)}}
  return withoutIgnored({...block, attributes: block.attributes.map((one) => (one === type ? plain : one))}, ['type'])
}

export function isInTry(block: Block): boolean {
  const body = unwrapped(argumentOf(block, 'body') ?? object([]))
  const node = body.kind === 'index' ? body.target : body
  return node.kind === 'call' && node.name === 'try'
}

function commented(block: Block, name: string, comment: string): Block {
  const once = (one: Attribute): Attribute =>
    one.name === name && !one.comments.above.includes(comment) ? withComment(one, comment) : one
  return {...block, attributes: block.attributes.map(once)}
}

/** The kind of API version that a move stores for the block, if an apply could trip over that. */
export function storedVersionOf(
  block: Block,
  module: Module,
  estate: Estate,
): 'preview' | 'stable' | 'unsuited' | undefined {
  const {type, apiVersion} = splitVersionedType(stringArgument(block, 'type') ?? '')
  const movedVersion = azapiType(type)?.movedVersion
  // The catalogue names a preview only where it is the newest version.
  if (movedVersion === apiVersion || apiVersion?.endsWith('preview')) return undefined
  // Its first apply is a write, which stores the version in the code.
  const carried = argumentOf(block, 'ignore_body_changes')
  const writes = sendsSecrets(block) || argumentOf(block, EXPORTS)
  if (writes || (carried?.kind === 'tuple' && carried.items.length > 0)) return undefined
  const {inBody, beside} = unsteadinessOf(block, module, estate)
  if (!inBody && beside.length === 0) return undefined
  if (!suitsMovedVersion(type)) return 'unsuited'
  return movedVersion ? 'stable' : 'preview'
}
