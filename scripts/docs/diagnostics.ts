import {DIAGNOSTIC_CODES} from '../../src/model/diagnostic-codes.js'

export function diagnosticsPage(): string[] {
  const groups = Object.entries(DIAGNOSTIC_CODES).flatMap(([heading, codes]) => {
    const rows = Object.entries(codes).map(([code, meaning]) => `| \`${code}\` | ${meaning} |`)
    return [`## ${heading}`, ['| Code | Meaning |', '| - | - |', ...rows].join('\n')]
  })
  return [
    '# Diagnostics',
    `Look here for the meaning of a code in azshift's output. Each error, warning and note has one of these codes, which
scripts can match in \`--json\`. The message itself says where the problem is, and what to do about it.
[Grades and findings](grades.md) explains what \`verify\` reports, and [Terms](terms.md) explains azshift's words.`,
    ...groups,
  ]
}
