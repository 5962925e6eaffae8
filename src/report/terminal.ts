import {styleText} from 'node:util'

import {wrappedLines} from '../model/text/wrap.js'

export type Style = 'bold' | 'cyan' | 'dim' | 'green' | 'red' | 'yellow'

/** Colours text for one stream, or leaves it plain. */
export type Paint = (style: Style, text: string) => string

export const PLAIN: Paint = (_style, text) => text

export function paintFor(stream: NodeJS.WriteStream): Paint {
  const coloured = stream.isTTY && !process.env.NO_COLOR && stream.hasColors()
  return coloured ? (style, text) => styleText(style, text, {validateStream: false}) : PLAIN
}

/** Keys and names come from the user's files, so their control characters must not reach a terminal. */
export function printable(text: string): string {
  return text.replaceAll(
    /(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  // Loading a locale takes longer than all the rest of a short report.
  return `${count < 1000 ? count : count.toLocaleString('en-US')} ${count === 1 ? noun : plural}`
}

export function indented(text: string, by = '  '): string {
  return text.replaceAll(/^(?=.)/gm, by)
}

/** An indented line is a command or code, and stays whole. */
export function wrapped(text: string, width: number): string {
  return text.replaceAll(/^\S.*/gm, (paragraph) => wrappedLines(paragraph, width).join('\n'))
}
