/** Breaks a paragraph between words. A word that is longer than a line, such as an address, stays whole. */
export function wrappedLines(paragraph: string, width: number): string[] {
  return paragraph.match(new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S+`, 'g')) ?? []
}
