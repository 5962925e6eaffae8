import {basename} from 'node:path'

import {isRewritable} from '../../../config/module-tree.js'
import type {Attribute, Block} from '../../../hcl/syntax.js'
import {groupBy} from '../../../model/collections/multimap.js'
import {isWritten, newBlock, withComment} from '../../draft/block.js'
import {type Draft, mapReplacements, type ModuleDraft, withAppended} from '../../draft/draft.js'
import {noted} from './notes.js'
import {withVariable} from './variables.js'

/** By a block's type, how the name of its file starts. */
const HOMES: Readonly<Record<string, string>> = {
  data: 'main',
  locals: 'locals',
  output: 'outputs',
  terraform: 'terraform',
  variable: 'variables',
}

/** AVM's own tooling writes this file, and would put back what was moved out of it. */
const TELEMETRY = 'main.telemetry.tf'

/** TFNFR39. Resources and calls stay where they are, so that the diff shows each beside what it was. */
export function sortIntoFiles(draft: ModuleDraft): ModuleDraft {
  const sorted = withStraysMoved(withNewVariablesPlaced(withNewLocalsMoved(draft)))
  const hasStrays = draft.others.some((one) => basename(one.file.path) === TELEMETRY && homeOf(one.written, TELEMETRY))
  const reason = "AVM's tooling writes this file, so its locals and variables stay in it."
  return hasStrays ? noted(sorted, {unmet: [{rule: 'TFNFR39', address: TELEMETRY, reason}]}) : sorted
}

/** Undefined if the block is in a file of its kind. */
function homeOf({type}: Block, fileName: string): string | undefined {
  const home = HOMES[type]
  return home === undefined || fileName.split('.')[0] === home ? undefined : `${home}.tf`
}

const isNewLocals = (block: Block): boolean => block.type === 'locals' && !isWritten(block)

function withNewLocalsMoved(draft: ModuleDraft): ModuleDraft {
  const blocks = [
    ...draft.appended.map(({block}) => block),
    ...[...draft.replacements, ...draft.others].flatMap((one) => one.blocks),
  ]
  const groups = groupBy(blocks.filter(isNewLocals), ({comments}) => comments.above.join('\n'))
  const locals = [...groups.values()].flatMap((group) =>
    group
      .flatMap(({attributes}) => attributes)
      .map((local, at): Attribute => (at === 0 ? withComment(local, ...(group[0]?.comments.above ?? [])) : local)),
  )
  const without = <Kind extends Draft>(one: Kind): Kind => ({
    ...one,
    blocks: one.blocks.filter((block) => !isNewLocals(block)),
  })
  const rest = {
    ...mapReplacements(draft, without),
    others: draft.others.map(without),
    appended: draft.appended.filter(({block}) => !isNewLocals(block)),
  }
  return locals.length === 0 ? draft : withAppended(rest, 'locals.tf', newBlock(['locals'], locals))
}

function withNewVariablesPlaced(draft: ModuleDraft): ModuleDraft {
  const isOptional = ({block}: {block: Block}): boolean =>
    block.type === 'variable' && block.attributes.some(({name}) => name === 'default')
  const rest: ModuleDraft = {...draft, appended: draft.appended.filter((one) => !isOptional(one))}
  return draft.appended.filter(isOptional).reduce((sofar, {block}) => withVariable(sofar, block), rest)
}

function withStraysMoved(draft: ModuleDraft): ModuleDraft {
  const {module} = draft
  const declarations = [module.variables, module.outputs, module.resources].flatMap((kind) => [...kind.values()])
  // An override file is merged in the order of the files' names.
  if (![...declarations, ...module.settings].every(isRewritable)) return draft
  const names = new Set(module.files.map(({path}) => basename(path)))
  const moved = (one: Draft): Draft => {
    const fileName = basename(one.file.path)
    const isMovable = fileName.endsWith('.tf') && fileName !== TELEMETRY && !/(^|_)override\.tf$/.test(fileName)
    const home = isMovable ? homeOf(one.written, fileName) : undefined
    const ofTopic = home && fileName.replace(/^[^.]*/, home.slice(0, -'.tf'.length))
    return home ? {...one, movedTo: ofTopic && names.has(ofTopic) ? ofTopic : home} : one
  }
  return {...draft, others: draft.others.map(moved)}
}
