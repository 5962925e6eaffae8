import type {ArgumentPath} from '../../catalog/entry.js'
import type {Block} from '../../hcl/syntax.js'
import {wrappedLines} from '../../model/text/wrap.js'

const MARK = 'REVIEW (azshift --from-live):'

export const isFromLive = ({comments}: Block): boolean => comments.above.some((line) => line.includes(MARK))

export function reviewMessage(frozen: readonly ArgumentPath[]): string {
  const origin = 'Its body was taken from the live resource, and its literals are what Azure held then.'
  if (frozen.length === 0) return origin
  return `${origin} These arguments found no place in it, and are now frozen: ${frozen.join(', ')}.`
}

export function reviewComment(frozen: readonly ArgumentPath[]): string[] {
  const lines = wrappedLines(`${MARK} ${reviewMessage(frozen)}`, 77)
  return lines.map((line) => `# ${line}`)
}
