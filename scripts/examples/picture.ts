import Anser from 'anser'

const FONT = 'ui-monospace, SFMono-Regular, Menlo, Consolas, DejaVu Sans Mono, monospace'
const CELL = {width: 7.9, height: 17, fontSize: 13}
const MARGIN = 16
const BACKGROUND = '#0d1117'
const FOREGROUND = '#e6edf3'
const COLOURS: Record<string, string> = {
  'ansi-cyan': '#56d4dd',
  'ansi-green': '#56d364',
  'ansi-red': '#ff7b72',
  'ansi-yellow': '#e3b341',
}

/** The pieces of each line. A style may last beyond the end of one. */
function linesOf(screen: string): Anser.AnserJsonEntry[][] {
  const lines: Anser.AnserJsonEntry[][] = [[]]
  for (const piece of Anser.ansiToJson(screen, {use_classes: true, remove_empty: true})) {
    for (const [at, content] of piece.content.split('\n').entries()) {
      if (at > 0) lines.push([])
      if (content) lines.at(-1)?.push({...piece, content})
    }
  }
  return lines
}

function spanOf({content, fg, decorations}: Anser.AnserJsonEntry): string {
  // Browsers keep these spaces whatever they make of xml:space.
  const text = content.replaceAll(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`).replaceAll(' ', '\u00A0')
  const style = [
    COLOURS[fg] && `fill="${COLOURS[fg]}"`,
    decorations.includes('bold') && 'font-weight="bold"',
    decorations.includes('dim') && 'fill-opacity="0.6"',
  ].filter(Boolean)
  return style.length > 0 ? `<tspan ${style.join(' ')}>${text}</tspan>` : text
}

/** A terminal's screen as an SVG picture. */
export function pictureOf(screen: string): string {
  const lines = linesOf(screen)
  const columns = Math.max(...lines.map((line) => line.map(({content}) => content).join('').length))
  const width = Math.ceil(columns * CELL.width) + 2 * MARGIN
  const height = lines.length * CELL.height + 2 * MARGIN
  const texts = lines.flatMap((line, row) => {
    const y = MARGIN + row * CELL.height + CELL.fontSize
    return line.length > 0 ? `<text x="${MARGIN}" y="${y}">${line.map(spanOf).join('')}</text>` : []
  })
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    `<rect width="${width}" height="${height}" rx="6" fill="${BACKGROUND}"/>`,
    `<g font-family="${FONT}" font-size="${CELL.fontSize}" fill="${FOREGROUND}">`,
    ...texts,
    '</g>',
    '</svg>\n',
  ].join('\n')
}
