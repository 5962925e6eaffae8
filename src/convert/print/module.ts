import {basename} from 'node:path'

import {ModuleEdit} from '../../config/module-edit.js'
import type {FileEdit} from '../../model/files/file-edit.js'
import type {Move, Removal} from '../../model/statements.js'
import type {Draft, ModuleDraft} from '../draft/draft.js'
import {statementFor} from '../draft/statement.js'
import {applyChanges, printBlock, strayComments} from './block.js'

type Render = (statement: Move | Removal) => string

/** The edits that turn a module's files into its draft. `render` gives the text of a `moved` or `removed` block. */
export function printModule(draft: ModuleDraft, render: Render): FileEdit[] {
  const edit = editOf(draft)
  const textOf = ({file, written, blocks}: Draft): string =>
    blocks.map((block) => printBlock(block, {file, block: written})).join('\n\n')
  const texts = new Map(draft.replacements.map((one) => [one.conversion.target, textOf(one)]))
  const hasMovedFile = draft.module.files.some(({path}) => basename(path) === 'moved.tf')
  for (const replacement of draft.replacements) {
    const {file, written, conversion, owners} = replacement
    const text = texts.get(conversion.target) ?? ''
    const successors = [text, ...owners.map((owner) => texts.get(owner))].join('\n')
    const comments = strayComments(file.text.slice(written.span.start, written.span.end), successors)
    // A fold's `removed` takes its place. Every other statement goes at the end of the file, or in `moved.tf`.
    const statement = render(statementFor(replacement))
    edit.replace({file, block: written}, [...comments, text || statement].join('\n'))
    if (text) edit.addTo(hasMovedFile ? 'moved.tf' : basename(file.path), statement)
  }
  return edit.fileEdits()
}

/** The same for a draft in which no azurerm block is replaced. */
export function printEdits(draft: ModuleDraft): FileEdit[] {
  return editOf(draft).fileEdits()
}

function editOf({module, others, appended}: ModuleDraft): ModuleEdit {
  const edit = new ModuleEdit(module)
  for (const {file, written, blocks, movedTo} of others.filter((one) => !one.file.suppliedBy)) {
    const placed = {file, block: written}
    const kept = blocks.find(({span}) => span === written.span)
    const added = blocks.filter((block) => block !== kept).map((block) => printBlock(block))
    if (movedTo !== undefined) {
      edit.remove(placed)
      const texts = blocks.map((block) => printBlock(block, placed)).join('\n\n')
      if (texts) edit.addTo(movedTo, [...(kept ? [] : written.comments.above), texts].join('\n'))
    } else if (kept) {
      if (kept !== written) applyChanges(edit.edit(placed), written, kept)
      for (const text of added) edit.addAfter(placed, text)
    } else if (added.length > 0) {
      edit.replace(placed, added.join('\n\n'))
    } else {
      edit.remove(placed)
    }
  }
  for (const {fileName, block} of appended) edit.addTo(fileName, printBlock(block))
  return edit
}
