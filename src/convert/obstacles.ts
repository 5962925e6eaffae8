// Why a block stays whatever its arguments are: for its type, or for the files that declare and read it.
import {basename, dirname} from 'node:path'

import {idRuleOf, sharedListOf} from '../catalog/ids/index.js'
import {blockIdOf, type Module, type ResourceDeclaration} from '../config/module-tree.js'
import {type HclFile, isReadOnly} from '../hcl/syntax.js'
import {expressionsIn, type Traversal, traversalsIn} from '../hcl/walk.js'
import {isOverrideFile} from '../model/files/file-names.js'
import {nameReadBy} from './analysis/reads.js'
import type {Candidate} from './draft/candidate.js'
import type {StayReason} from './stays.js'

export const NOT_SELECTED: StayReason = {code: 'not-selected', reason: 'It was not selected.'}

export const DOWNLOADED: StayReason = {
  code: 'not-editable',
  reason: 'Its module was downloaded. Upgrade that module, then run azshift generate.',
}

export function obstacleOfType(type: string, candidate: Candidate | undefined): StayReason | undefined {
  const rule = idRuleOf(type)
  if (rule?.kind === 'own' && rule.secret) {
    return {code: 'unsupported', reason: 'ARM cannot delete a key or a secret, and ignores the edits of a key.'}
  }
  if (sharedListOf(type)) {
    return {code: 'unsupported', reason: 'azapi can only write the whole list, which would drop what others add to it.'}
  }
  if (candidate) return undefined
  return rule?.kind === 'keep'
    ? {code: 'unsupported', reason: 'It is not a resource that ARM can create and read.'}
    : {code: 'not-in-catalog', reason: 'Its type is not in the catalogue. If it is deployed, try --from-live.'}
}

/** `readers` are the `readOnlyReaders` of the block's module. */
export function obstacleOfFile(
  resource: ResourceDeclaration,
  readers: ReadonlyMap<string, HclFile>,
): StayReason | undefined {
  const file = isReadOnly(resource.file) ? resource.file : readers.get(blockIdOf(resource))
  if (file) return heldBy(file)
  if (resource.overrides.length > 0 || isOverrideFile(resource.file.path)) {
    return {code: 'not-editable', reason: 'An override file changes it. Merge the override into the block first.'}
  }
  return undefined
}

/** Their `from` and `to` name a resource and do not read it. `module/refactorings.ts` judges them. */
const STATEMENTS = ['import', 'moved', 'removed']

/** By address, a file that reads the resource or data source and is never rewritten. */
export function readOnlyReaders({files}: Module): Map<string, HclFile> {
  const readsIn = ({blocks, suppliedBy}: HclFile): Traversal[] =>
    blocks.flatMap((block) => {
      const isStatement = suppliedBy && STATEMENTS.includes(block.type)
      const attributes = block.attributes.filter(({name}) => !isStatement || !['from', 'to'].includes(name))
      return expressionsIn({...block, attributes}).flatMap(traversalsIn)
    })
  return new Map(files.filter(isReadOnly).flatMap((file) => readsIn(file).map((read) => [nameReadBy(read), file])))
}

/** Why a block stays that a file declares or reads which is never rewritten. */
function heldBy({path, suppliedBy}: HclFile): StayReason {
  const reason = suppliedBy
    ? `${basename(path)}, which the Terragrunt unit in ${basename(dirname(path))} adds to its source, declares or reads it. Move that code into the source first.`
    : 'A JSON file declares or reads it, and azshift rewrites only native syntax.'
  return {code: 'not-editable', reason}
}
