import {printable} from './terminal.js'

export interface TestCase {
  readonly name: string
  /** Undefined for one that passed. */
  readonly element: 'error' | 'failure' | 'skipped' | undefined
  readonly status: string
  /** One line. */
  readonly detail: string
  readonly text: string
}

/** XML 1.0 has no spelling for most control characters, or for half of a surrogate pair. */
function xml(text: string): string {
  return printable(text)
    .replaceAll(/[\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD')
    .replaceAll(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`)
}

export function junitXml(name: string, cases: readonly TestCase[]): string {
  const count = (kind: string): number => cases.filter(({element}) => element === kind).length
  const totals = `tests="${cases.length}" failures="${count('failure')}" errors="${count('error')}"`
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="${name}" ${totals}>`,
    `  <testsuite name="${name}" ${totals} skipped="${count('skipped')}">`,
    ...cases.map((one) => caseXml(one, name)),
    '  </testsuite>',
    '</testsuites>',
    '',
  ].join('\n')
}

function caseXml({name, element, status, detail, text}: TestCase, suite: string): string {
  const body = element
    ? `<${element} message="${xml(`${status}: ${detail}`)}">${xml(text)}</${element}>`
    : `<system-out>${[xml(detail), xml(text)].filter(Boolean).join('\n')}</system-out>`
  return `    <testcase classname="${suite}" name="${xml(name)}">\n      ${body}\n    </testcase>`
}
