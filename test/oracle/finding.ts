import type {Difference} from './difference.js'

/** One way in which a conversion fails the oracle. */
export interface Finding {
  /** A block's address, an ARM id, or the step that failed. */
  readonly subject: string
  readonly message?: string
  readonly difference?: Difference
}

export function shortId(id: string): string {
  return id.replace(/^\/subscriptions\/[^/]+\/(resourceGroups\/[^/]+\/)?providers\//i, '')
}

export function describeFinding({subject, message, difference}: Finding): string {
  const show = (value: unknown) => JSON.stringify(value) ?? '(nothing)'
  const lines = [
    ...(message?.split('\n') ?? []),
    ...(difference
      ? [difference.path, `  expected ${show(difference.expected)}`, `  actual   ${show(difference.actual)}`]
      : []),
  ]
  return [subject, ...lines.map((line) => `  ${line}`.trimEnd())].join('\n')
}
