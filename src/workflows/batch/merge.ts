import {z} from 'zod'

import {compare} from '../../model/collections/ordering.js'
import {AzshiftError, type Diagnostic} from '../../model/diagnostic.js'
import type {DiagnosticCode} from '../../model/diagnostic-codes.js'
import {parseJsonDocument, readDocument} from '../../model/json/json-document.js'
import {type Outcome, OUTCOMES, worstOutcome} from '../../model/run/outcome.js'
import {ACCEPTABLE_FINDINGS, ACCEPTABLE_GRADES} from '../../verify/accept/acceptance.js'
import {GRADES} from '../../verify/verdict.js'
import {type BatchResult, REPORT_VERSION, STEP_NAMES} from './result.js'

const outcome = z.enum(Object.keys(OUTCOMES) as Outcome[])
const count = z.number()

const diagnostics = z.array(
  z.object({
    severity: z.enum(['error', 'warning', 'note']),
    // A report from another release may have codes that this one lacks.
    code: z.custom<DiagnosticCode>((code) => typeof code === 'string'),
    message: z.string(),
    remedy: z.string().optional(),
    address: z.string().optional(),
    place: z.object({file: z.string(), line: count.optional(), column: count.optional()}).optional(),
  }),
)

const item = z.object({
  code: z.enum([...ACCEPTABLE_FINDINGS, ...ACCEPTABLE_GRADES]),
  address: z.string(),
  deposed: z.boolean().optional(),
  path: z.string().optional(),
  new: z.json().optional(),
  workspace: z.string().optional(),
})

const workspace = z.object({
  workspace: z.string(),
  state: z.string().optional(),
  outcome,
  summary: z.string(),
  grade: z.enum(GRADES).nullish(),
  counts: z.record(z.enum(['add', 'change', 'destroy', 'move', 'import', 'forget']), count).optional(),
  accepted: z.array(item.extend({by: z.enum(['code', 'entry', 'map']), reason: z.string()})).optional(),
  toAccept: z.array(item).optional(),
  hasAcceptFile: z.boolean().optional(),
  diagnostics,
})

const root = z.object({
  root: z.string(),
  outcome,
  checked: z.boolean(),
  resumed: z.boolean(),
  edited: z.array(z.string()),
  workspaces: z.array(workspace),
  diagnostics,
})

const report = z.object({
  version: z.literal(REPORT_VERSION),
  outcome,
  step: z.enum(STEP_NAMES),
  shard: z.object({index: z.int().positive(), count: z.int().positive().max(100_000)}).optional(),
  selection: z.string(),
  roots: z.array(root),
  diagnostics,
}) satisfies z.ZodType<BatchResult>

const KIND = {noun: 'report', remedy: 'Give the files that this version of azshift batch wrote with --json-report.'}

async function readReport(file: string): Promise<BatchResult & {file: string}> {
  const parsed = report.safeParse(parseJsonDocument(await readDocument(file, KIND), file, KIND))
  if (parsed.success) return {...parsed.data, file}
  const message = `This is not a batch report of version ${REPORT_VERSION}.`
  throw new AzshiftError({code: 'report-invalid', message, remedy: KIND.remedy, place: {file}})
}

/** One result from the shards' JSON reports. It fails unless every shard is there, so a lost job cannot pass. */
export async function mergeReports(files: readonly string[]): Promise<BatchResult> {
  const reports = await Promise.all(files.map(readReport))
  const [first] = reports
  if (!first) throw new AzshiftError({code: 'no-reports', message: 'There is no report to merge.', remedy: KIND.remedy})
  const {step, selection, shard: {count: shards} = {count: 1}} = first

  const seen = new Set<number>()
  for (const {file, shard = {index: 1, count: 1}, ...other} of reports) {
    const isOfThisRun = other.step === step && other.selection === selection && shard.count === shards
    if (!isOfThisRun || seen.has(shard.index)) {
      const message = isOfThisRun
        ? `Shard ${shard.index}/${shards} is given twice.`
        : `This report is for another step, list of roots or number of shards than ${first.file}.`
      throw new AzshiftError({code: 'report-mismatch', message, remedy: 'Merge the reports of one run.', place: {file}})
    }
    seen.add(shard.index)
  }

  const missing = Array.from({length: shards}, (_, at) => at + 1).filter((index) => !seen.has(index))
  const gaps = missing.map((index): Diagnostic => {
    const message = `Shard ${index}/${shards} has no report, so its roots are not checked.`
    return {severity: 'error', code: 'shard-missing', message, remedy: 'Run that shard again.'}
  })
  return {
    version: REPORT_VERSION,
    outcome: gaps.length > 0 ? 'failed' : worstOutcome(reports.map((each) => each.outcome)),
    step,
    selection,
    roots: reports.flatMap(({roots}) => roots).sort((a, b) => compare(a.root, b.root)),
    diagnostics: [...gaps, ...reports.flatMap((each) => each.diagnostics)],
  }
}
