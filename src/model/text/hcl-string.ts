const ESCAPES: Record<string, string> = {'\n': '\\n', '\r': '\\r', '\t': '\\t', '"': '\\"', '\\': '\\\\'}
const UNESCAPES: Record<string, string> = {n: '\n', r: '\r', t: '\t', '"': '"', '\\': '\\'}

/** Printable ASCII, less the quote, the backslash and the opening brace. */
const PLAIN = /^[ !#-[\]-z|-~]*$/

const codePointEscape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`

/** Text as it must be spelled between HCL's quotes to be read back the same. */
export function escapeHcl(text: string): string {
  if (PLAIN.test(text)) return text
  return (
    text
      .replaceAll(/["\\\p{Cc}\u2028\u2029]/gu, (character) => ESCAPES[character] ?? codePointEscape(character))
      // In "$${" the first sign would pair with the second, so the signs before the last go by code point.
      .replaceAll(/([$%])(\1*)\{/g, (_, sign: string, more: string) => {
        return `${codePointEscape(sign).repeat(more.length)}${sign}${sign}{`
      })
  )
}

export function quoteHcl(text: string): string {
  return `"${escapeHcl(text)}"`
}

/** The text that a literal spelled between HCL's quotes stands for. */
export function unescapeHcl(spelled: string): string {
  return spelled.replaceAll(/\\(?:u[\da-fA-F]{4}|U[\da-fA-F]{8}|.)|\$\$\{|%%\{/g, (escape) => {
    if (!escape.startsWith('\\')) return escape.slice(1)
    if (escape.length > 2) return String.fromCodePoint(Number.parseInt(escape.slice(2), 16))
    return UNESCAPES[escape.slice(1)] ?? escape
  })
}
