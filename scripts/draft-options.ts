import type {DraftOptions} from '../test/oracle/draft/run.js'

export const OPTIONS = {
  edits: {type: 'string', default: 'all'},
  jobs: {type: 'string'},
  source: {type: 'string'},
  stale: {type: 'boolean'},
} as const

export const OPTIONS_HELP = `  --source DIR     a checkout of azurerm, for its locks and its manual
  --edits WHICH    none, recorded (the twin test's) or all (also those in doubt, one at a time)
  --stale          keeps azurerm's recordings although the emulator has changed
  --jobs N         how many Terraform runs work at once`

export function draftOptions(values: {edits: string; jobs?: string; source?: string; stale?: boolean}): DraftOptions {
  const edits = (['all', 'none', 'recorded'] as const).find((word) => word === values.edits)
  if (!edits) throw new Error('--edits takes none, recorded or all.')
  if (values.jobs !== undefined && !/^\d+$/.test(values.jobs)) throw new Error('--jobs takes a whole number.')
  return {edits, jobs: Number(values.jobs) || undefined, source: values.source, stale: values.stale, log: console.error}
}
