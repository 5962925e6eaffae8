import {DIAGNOSTIC_CODES} from '../../src/model/diagnostic-codes.js'

export function diagnosticsPage(): string[] {
  const groups = Object.entries(DIAGNOSTIC_CODES).flatMap(([heading, codes]) => {
    const rows = Object.entries(codes).map(([code, meaning]) => `| \`${code}\` | ${meaning} |`)
    return [`## ${heading}`, ['| Code | Meaning |', '| - | - |', ...rows].join('\n')]
  })
  return [
    '# Diagnostics',
    'Each error, warning and note has one of these codes, which scripts may match on in `--json`. The message gives the ' +
      'place and the cure. [Grades and findings](grades.md) says more of what `verify` reports.',
    ...groups,
  ]
}
