import wrap from 'word-wrap'

/** Breaks a paragraph between words. A word that is longer than a line, such as an address, stays whole. */
export function wrappedLines(paragraph: string, width: number): string[] {
  if (paragraph === '') return []
  return wrap(paragraph.trim(), {width, indent: '', trim: true}).split('\n').filter(Boolean)
}
