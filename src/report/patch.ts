import {type Paint, printable, type Style} from './terminal.js'

const STYLES: Readonly<Record<string, Style>> = {'+': 'green', '-': 'red', '@': 'cyan'}

/** A patch to read and not to apply: in colour, and with one heading for each file. */
export function paintedPatch(patch: string, paint: Paint): string {
  const files = printable(patch.replaceAll('\r\n', '\n'))
    .split(/^diff --git /m)
    .slice(1)
  return files
    .map((file) => {
      const lines = file.trimEnd().split('\n')
      const name = /"?b\/(.*?)"?$/.exec(lines[0]?.slice((lines[0].length + 1) / 2) ?? '')?.[1]
      const note = /^(new|deleted) file/.exec(lines[1] ?? '')?.[1]
      const hunks = lines
        .slice(
          Math.max(
            lines.findIndex((line) => line.startsWith('@@')),
            1,
          ),
        )
        .map((line) => {
          const style = STYLES[line.charAt(0)]
          return style ? paint(style, line) : line
        })
      return [paint('bold', `${name}${note ? ` (${note})` : ''}`), ...hunks].join('\n')
    })
    .join('\n\n')
}
