import {handsOver} from '../plan/counts.js'
import {decisionsOf} from '../workflows/generate/result.js'
import type {MigrateResult, Migration} from '../workflows/migrate.js'
import type {VerifyResult} from '../workflows/verify/verify.js'
import {azurermText, interfacesText, stayedText} from './convert.js'
import {allBlocks} from './data-sources.js'
import {deliveryText} from './delivery.js'
import {decisionsText} from './generate-decisions.js'
import {leftForLater, unguardedIn} from './left-for-later.js'
import {pullRequestMarkdown} from './pull-request.js'
import {type Readiness, readinessOf} from './readiness.js'
import type {BlockCounts} from './tally.js'
import {indented, type Paint, type Style, wrapped} from './terminal.js'
import {binaryOf} from './verdict-wording.js'
import {countsText, detailsText, headlineText, verifyText} from './verify.js'

const paragraphs = (...texts: (string | false)[]): string => texts.filter(Boolean).join('\n\n')

/** The details, the counts and the verdict, and last what is on the disk now and what to do about it. */
export function migrateText(result: MigrateResult, paint: Paint): string {
  return paragraphs(
    conversionText(result.convert, paint),
    decisionsText(result.generate, paint),
    verifyText(wholeVerdict(result), paint, blockCounts(result)),
    result.verify.passed && laterText(result, paint),
    endingText(result, paint),
  )
}

export function migrationMarkdown(migration: Migration): string {
  const {converted, stayed} = allBlocks(migration.convert)
  const guards = migration.convert.guards.map(({address, message}) => ({address, reason: message}))
  const extras = {converted: converted.length, stayed, guards, decisions: decisionsOf(migration.generate)}
  return pullRequestMarkdown(wholeVerdict(migration), extras)
}

const READINESS_STYLES: Record<Readiness['level'], Style> = {safe: 'green', review: 'yellow', unsafe: 'red'}

/** The verdict first, on one screen, for someone who will be asked what to do next. */
export function migrationSummary(migration: Migration, paint: Paint): string {
  const verdict = wholeVerdict(migration)
  const {level, title, points} = readinessOf(verdict, decisionsOf(migration.generate).length)
  return paragraphs(
    [paint('bold', paint(READINESS_STYLES[level], `Verdict: ${title}`)), headlineText(verdict, paint)]
      .concat(points.map(bullet))
      .join('\n'),
    countsText(verdict, paint, blockCounts(migration)),
    verdict.passed && laterText(migration, paint),
  )
}

/** What lies behind the summary, with what fails the plan first. */
export function migrationDetails(migration: Migration, paint: Paint): string {
  return paragraphs(
    decisionsText(migration.generate, paint),
    detailsText(wholeVerdict(migration), paint),
    conversionText(migration.convert, paint),
  )
}

export const isSafeToMerge = (migration: Migration): boolean => readinessOf(wholeVerdict(migration)).level === 'safe'

/** With the outcome and the problems of all three steps. */
const wholeVerdict = ({verify, outcome, diagnostics}: Migration): VerifyResult => ({...verify, outcome, diagnostics})

function blockCounts({convert}: Migration): BlockCounts {
  const {converted, stayed} = allBlocks(convert)
  return {converted: converted.length, stayed: stayed.length}
}

const bullet = (text: string): string => `- ${indented(wrapped(text, 78)).trimStart()}`

function laterText(migration: Migration, paint: Paint): string {
  const unguarded = unguardedIn(migration.convert.guards)
  const lines = leftForLater(migration.verify, {stayed: blockCounts(migration).stayed, unguarded})
  return lines.length > 0 ? [paint('bold', 'Left for later:'), ...lines.map(bullet)].join('\n') : ''
}

/** What the counts do not say. */
function conversionText(convert: Migration['convert'], paint: Paint): string {
  const {converted, stayed} = allBlocks(convert)
  return paragraphs(
    converted.length + stayed.length > 0 ? azurermText(convert) : 'No block to convert.',
    stayedText({stayed}, paint),
    interfacesText(convert, paint),
  )
}

export function endingText(result: MigrateResult, paint: Paint): string {
  if (result.delivery === 'withheld') {
    const ways =
      'Fix or accept what is listed, and run again. --dry-run shows the edits, and --force writes them as they are.'
    return `${paint('bold', 'Nothing was written, because the plan did not pass.')}\n${wrapped(ways, 80)}`
  }
  return `${deliveryText(result) || 'No file needs to change.'}\n${nextStep(result, paint)}`
}

function nextStep({outcome, delivery, edits, verify: {passed, counts, proof}}: MigrateResult, paint: Paint): string {
  if (!passed) return paint('red', 'Do not apply this code. Fix what is listed, and run azshift verify.')
  if (outcome !== 'done') return paint('yellow', 'Do not apply yet: something above needs your decision.')
  if (delivery === 'patch' && edits.length > 0) return 'Next: run again without --dry-run.'
  if (!handsOver(counts)) return 'This state has nothing to hand over to azapi.'
  const binary = binaryOf(proof)
  return `Next: review the change, run ${binary} init and ${binary} apply, and then\nazshift finish.`
}
