import type {Diagnostic} from '../../model/diagnostic.js'
import type {BatchResult} from '../../workflows/batch/result.js'
import {acceptedText, offerText} from '../acceptance.js'
import {diagnosticText} from '../diagnostics.js'
import {PLAIN, printable} from '../terminal.js'
import {acceptFileOf, type Row, rowName, rowsOf, type Status} from './rows.js'

const ELEMENTS: Record<Status, 'error' | 'failure' | 'skipped' | undefined> = {
  done: undefined,
  decide: 'failure',
  unsafe: 'failure',
  failed: 'error',
  held: 'skipped',
  'not checked': 'skipped',
}

/** XML 1.0 has no spelling for most control characters, or for half of a surrogate pair. */
function xml(text: string): string {
  return printable(text)
    .replaceAll(/[\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD')
    .replaceAll(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`)
}

/** One test case for each workspace of each root. */
export function batchJunit(result: BatchResult): string {
  const rows = [...rowsOf(result), ...result.diagnostics.filter(({severity}) => severity === 'error').map(ownRow)]
  const count = (element: string): number => rows.filter(({status}) => ELEMENTS[status] === element).length
  const name = `azshift ${result.step}`
  const totals = `tests="${rows.length}" failures="${count('failure')}" errors="${count('error')}"`
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="${name}" ${totals}>`,
    `  <testsuite name="${name}" ${totals} skipped="${count('skipped')}">`,
    ...rows.map((row) => testCase(row, name)),
    '  </testsuite>',
    '</testsuites>',
    '',
  ].join('\n')
}

function ownRow(diagnostic: Diagnostic): Row {
  const {message} = diagnostic
  return {root: message, workspace: undefined, status: 'failed', detail: message, diagnostics: [diagnostic]}
}

function testCase(row: Row, suite: string): string {
  const element = ELEMENTS[row.status]
  const parts = [
    ...row.diagnostics.map((diagnostic) => diagnosticText(diagnostic, PLAIN)),
    ...(row.accepted ?? []).map((item) => `Accepted ${acceptedText(item)}`),
    row.offer && offerText(row.offer, PLAIN, acceptFileOf(row.root)),
  ]
  const problems = xml(parts.filter(Boolean).join('\n'))
  const body = element
    ? `<${element} message="${xml(`${row.status}: ${row.detail}`)}">${problems}</${element}>`
    : `<system-out>${[xml(row.detail), problems].filter(Boolean).join('\n')}</system-out>`
  return `    <testcase classname="${suite}" name="${xml(rowName(row))}">\n      ${body}\n    </testcase>`
}
