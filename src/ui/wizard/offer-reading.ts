import {patchBase, unifiedDiff} from '../../edits/diff.js'
import type {FileEdit} from '../../model/files/file-edit.js'
import {paintedPatch} from '../../report/patch.js'
import {counted} from '../../report/terminal.js'
import {page} from '../pager.js'
import {confirm, output, paint, say} from './prompts.js'

const linesOf = (text: string): number => text.split('\n').length

/** The room that the next question takes. */
const QUESTION_LINES = 6

/** Prints the summary. Details that would push it off the screen are offered in a pager, and Enter takes `preset`. */
export async function showSummary(summary: string, details: string, preset: boolean): Promise<void> {
  say(summary)
  if (details === '') return
  if (linesOf(summary) + linesOf(details) + QUESTION_LINES <= (output.rows || 24)) return say(details)
  if (await confirm(`Read the details (${counted(linesOf(details), 'line')}, in a pager)?`, preset)) await page(details)
}

export async function offerDiff(dir: string, edits: readonly FileEdit[]): Promise<void> {
  if (edits.length === 0) return
  const patch = paintedPatch(unifiedDiff(edits, patchBase(dir, edits)), paint)
  const size = `${counted(edits.length, 'file')}, ${counted(linesOf(patch), 'line')}`
  if (await confirm(`Nothing is written yet. Read the diff (${size}, in a pager)?`, false)) await page(patch)
}
