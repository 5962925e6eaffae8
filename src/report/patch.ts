import {type Paint, printable, type Style} from './terminal.js'

const STYLES: Readonly<Record<string, Style>> = {'+': 'green', '-': 'red', '@': 'cyan'}

/** A patch to read and not to apply: in colour, and with one heading for each file. */
export function paintedPatch(patch: string, paint: Paint): string {
  const files = printable(patch.replaceAll('\r\n', '\n'))
    .split(/^diff --git /m)
    .slice(1)
  return files.map((file) => paintedFile(file.trimEnd().split('\n'), paint)).join('\n\n')
}

function paintedFile([paths = '', ...lines]: readonly string[], paint: Paint): string {
  // The line holds one path twice, and a path may hold spaces.
  const name = /"?b\/(.*?)"?$/.exec(paths.slice((paths.length + 1) / 2))?.[1]
  const note = /^(new|deleted) file/.exec(lines[0] ?? '')?.[1]
  const firstHunk = lines.findIndex((line) => line.startsWith('@@'))
  const hunks = lines.slice(Math.max(firstHunk, 0)).map((line) => {
    const style = STYLES[line.charAt(0)]
    return style ? paint(style, line) : line
  })
  return [paint('bold', `${name}${note ? ` (${note})` : ''}`), ...hunks].join('\n')
}
