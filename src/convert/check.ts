import {textOf} from '../config/declarations.js'
import {blockIdOf, type Module} from '../config/module-tree.js'
import {printExpression} from '../hcl/print.js'
import {type Block, blocksOf} from '../hcl/syntax.js'
import type {Traversal} from '../hcl/walk.js'
import type {Estate} from './analysis/estate.js'
import {nameReadBy, namesReadBy, readsOf} from './analysis/reads.js'
import {addressOfBlock, argumentOf} from './draft/block.js'
import {blocksIn, moduleAfter, type ModuleDraft, type Replacement, resourceOf} from './draft/draft.js'
import type {Objection, StayReason} from './stays.js'

// The last word before anything is written. A fault that the user's code had already is not held against a block.

/** The blocks whose drafts Terraform would refuse. */
export function objectionsTo(drafts: readonly ModuleDraft[], before: Estate): Objection[] {
  const changed = drafts.filter(({replacements}) => replacements.length > 0)
  if (changed.length === 0) return []
  const after = before.with(drafts.map(moduleAfter))
  return changed.flatMap((draft) => {
    const module = after.moduleAt(draft.module.dir)
    const dangles = danglingIn(module, draft.module)
    const stillRead = namesReadBy(blocksIn(draft))
    return draft.replacements.flatMap((replacement) => {
      const resource = resourceOf(replacement)
      const isCyclic = (block: Block): boolean =>
        namesOf(block).some((name) => after.dependencies.isOnCycle(module, name)) &&
        !before.dependencies.isOnCycle(draft.module, blockIdOf(resource))
      const reason =
        (stillRead.has(blockIdOf(resource)) ? LEFT_BEHIND : undefined) ??
        danglingRead(replacement, dangles) ??
        readOnDestroy(replacement) ??
        (replacement.blocks.some(isCyclic) ? CYCLE : undefined)
      return reason ? [{...reason, resource}] : []
    })
  })
}

const namesOf = (block: Block): string[] =>
  block.type === 'locals' ? block.attributes.map(({name}) => `local.${name}`) : [addressOfBlock(block)]

const LEFT_BEHIND: StayReason = {code: 'attribute', reason: 'It is named in a form that azshift cannot rewrite.'}

const CYCLE: StayReason = {
  code: 'cycle',
  reason:
    'On azapi it would depend on itself, as when a provisioner or a condition reads a value that has to be looked up afterwards.',
}

/** Whether a name is one that only the new code reads, and that nothing declares. */
function danglingIn(after: Module, before: Module): (name: string) => boolean {
  const readBefore = namesReadBy(before.files.flatMap(({blocks}) => blocks))
  const isDeclared = (name: string): boolean => {
    const [root = '', label = ''] = name.split('.')
    if (['count', 'each', 'path', 'self', 'terraform'].includes(root)) return true
    const declared = {local: after.locals, module: after.calls, var: after.variables}[root]
    return declared ? declared.has(label) : after.resources.has(name)
  }
  return (name) => !isDeclared(name) && !readBefore.has(name)
}

function danglingRead({blocks}: Replacement, dangles: (name: string) => boolean): StayReason | undefined {
  const isStray = (block: Block, {root}: Traversal): boolean =>
    (root === 'each' && !argumentOf(block, 'for_each')) || (root === 'count' && !argumentOf(block, 'count'))
  const [read] = blocks.flatMap((block) =>
    readsOf(block).filter((one) => isStray(block, one) || dangles(nameReadBy(one))),
  )
  return (
    read && {
      code: 'attribute',
      reason: `On azapi it would read ${printExpression(read.expression)}, which does not exist there.`,
    }
  )
}

/** A destroy provisioner, and its connection, may read nothing but their own instance. */
function readOnDestroy({blocks: [own]}: Replacement): StayReason | undefined {
  const onDestroy = (own ? blocksOf(own, 'provisioner') : []).filter((provisioner) => {
    const when = argumentOf(provisioner, 'when')
    return when && textOf(when) === 'destroy'
  })
  if (!own || onDestroy.length === 0) return undefined
  const isOwn = (read: Traversal): boolean =>
    /^(self|path|terraform)\b|^(count\.index|each\.key)$/.test(nameReadBy(read))
  return [...onDestroy, ...blocksOf(own, 'connection')].flatMap(readsOf).every(isOwn)
    ? undefined
    : {code: 'attribute', reason: 'A destroy provisioner reads an attribute that azapi does not hold.'}
}
