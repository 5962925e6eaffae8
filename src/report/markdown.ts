import {printable} from './terminal.js'

const oneLine = (text: string): string => printable(text).replaceAll(/\s*[\n\u2028\u2029]\s*/g, ' ')

/** Text that GitHub shows as it is: no markup, no HTML, and no mention of a person or an issue. */
export function markdownText(text: string): string {
  return oneLine(text)
    .replaceAll(/[\\`*[\]<>|~&$!]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|^\s*[-+#=]/gu, (sign) =>
      sign.replace(/\S$/, '\\$&'),
    )
    .replaceAll(/[@#](?=\w)/g, '$&\u200B')
}

/** A code span that is safe in a table's cell too. */
export function markdownCode(text: string): string {
  const line = oneLine(text)
  if (/^[^`|]+$/.test(line)) return `\`${line}\``
  return `<code>${line.replaceAll(/[^\p{L}\p{N} .,/=-]/gu, (sign) => `&#${sign.codePointAt(0)};`)}</code>`
}

export function markdownFence(text: string, language = ''): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2)
  const fence = '`'.repeat(longest + 1)
  return `${fence}${language}\n${printable(text)}\n${fence}`
}

/** Cells must be escaped already. */
export function markdownTable(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  return [headings, headings.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')
}
