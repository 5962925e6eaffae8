import type {Diagnostic} from '../../model/diagnostic.js'
import type {BatchResult} from '../../workflows/batch/result.js'
import {acceptedText, offerText} from '../acceptance.js'
import {diagnosticText} from '../diagnostics.js'
import {junitXml, type TestCase} from '../junit.js'
import {PLAIN} from '../terminal.js'
import {acceptFileOf, type Row, rowName, rowsOf, type Status} from './rows.js'

const ELEMENTS: Record<Status, TestCase['element']> = {
  done: undefined,
  decide: 'failure',
  unsafe: 'failure',
  failed: 'error',
  held: 'skipped',
  'not checked': 'skipped',
}

/** One test case for each workspace of each root. */
export function batchJunit(result: BatchResult): string {
  const rows = [...rowsOf(result), ...result.diagnostics.filter(({severity}) => severity === 'error').map(ownRow)]
  return junitXml(`azshift ${result.step}`, rows.map(testCase))
}

function ownRow(diagnostic: Diagnostic): Row {
  const {message} = diagnostic
  return {root: message, workspace: undefined, status: 'failed', detail: message, diagnostics: [diagnostic]}
}

function testCase(row: Row): TestCase {
  const parts = [
    ...row.diagnostics.map((diagnostic) => diagnosticText(diagnostic, PLAIN)),
    ...(row.accepted ?? []).map((item) => `Accepted ${acceptedText(item)}`),
    row.offer && offerText(row.offer, PLAIN, acceptFileOf(row.root)),
  ]
  const {status, detail} = row
  return {name: rowName(row), element: ELEMENTS[status], status, detail, text: parts.filter(Boolean).join('\n')}
}
