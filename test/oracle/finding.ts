import type {ValueDifference} from '../../src/emulator/compare/difference.js'

/** One way in which a conversion fails the oracle. */
export interface Finding {
  /** A block's address, an ARM id, or the step that failed. */
  readonly subject: string
  readonly message?: string
  readonly difference?: ValueDifference
}

export function shortId(id: string): string {
  return id.replace(/^\/subscriptions\/[^/]+\/(resourceGroups\/[^/]+\/)?providers\//i, '')
}

function detailsOf({message, difference}: Finding): string[] {
  const show = (value: unknown) => JSON.stringify(value) ?? '(nothing)'
  if (!difference) return message?.split('\n') ?? []
  return [difference.path, `  expected ${show(difference.expected)}`, `  actual   ${show(difference.actual)}`]
}

/** Empty if there are none. */
export function describeFindings(findings: readonly Finding[]): string {
  const lines = findings.flatMap((finding, index) => [
    ...(finding.subject === findings[index - 1]?.subject ? [] : [finding.subject]),
    ...detailsOf(finding).map((line) => `  ${line}`.trimEnd()),
  ])
  return lines.join('\n')
}
