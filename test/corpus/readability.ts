import {relative} from 'node:path'

import {parseHcl} from '../../src/hcl/parse.js'
import type {Block, Expression} from '../../src/hcl/syntax.js'
import {asTraversal, childrenOf, expressionsIn} from '../../src/hcl/walk.js'
import type {FileEdit} from '../../src/model/files/file-edit.js'

export const LONGEST_LINE = 140
export const LONGEST_REPEAT = 60

const wordsOf = (line: string): string[] => line.match(/\w+/g) ?? []

/** Each new line that is too long, unless most of it is a line of the user's that was too long already. */
export function longLines(edits: readonly FileEdit[], dir: string): string[] {
  const oldLines = edits.flatMap(({before}) => before?.split(/\r?\n/) ?? [])
  const kept = new Set(oldLines.map((line) => wordsOf(line).join()))
  const long = oldLines.filter((line) => line.length > LONGEST_LINE).map((line) => new Set(wordsOf(line)))
  const isUsers = (words: string[]): boolean =>
    kept.has(words.join()) || long.some((old) => words.filter((word) => old.has(word)).length >= words.length * 0.7)
  return codeOf(edits).flatMap(({path, text}) =>
    text
      .split(/\r?\n/)
      .flatMap((line, at) =>
        line.length > LONGEST_LINE && !isUsers(wordsOf(line))
          ? [`${relative(dir, path)}:${at + 1}: ${line.length} characters: ${line.trim()}`]
          : [],
      ),
  )
}

/**
 * Each long expression that stands twice in a new block. What lies within one is not counted again. One that the user
 * wrote as often in their own conditions is `carried`: those are kept as they were written.
 */
export function repeats(edits: readonly FileEdit[], dir: string): {written: string[]; carried: string[]} {
  const idOf = ({type, labels}: Block): string => [type, ...labels].join(' ')
  const found = codeOf(edits).flatMap(({path, text, before = ''}) => {
    const old = parseHcl(path, before).blocks
    const ids = new Set(old.map(idOf))
    const lifecycles = old.flatMap(({blocks}) => blocks).filter(({type}) => type === 'lifecycle')
    const own = new Set(lifecycles.flatMap((block) => repeatsIn(block, before)))
    return parseHcl(path, text)
      .blocks.filter((block) => /^(data|resource)$/.test(block.type) && !ids.has(idOf(block)))
      .flatMap((block) =>
        repeatsIn(block, text).map((repeat) => ({
          line: `${relative(dir, path)}: ${idOf(block)}: ${repeat}`,
          isOwn: own.has(repeat),
        })),
      )
  })
  const lines = (wanted: boolean): string[] => found.filter(({isOwn}) => isOwn === wanted).map(({line}) => line)
  return {written: lines(false), carried: lines(true)}
}

function repeatsIn(block: Block, source: string): string[] {
  const textOf = ({span}: Expression): string =>
    span ? source.slice(span.start, span.end).replaceAll(/\s+/g, ' ') : ''
  // The front part of a reference is no expression that anyone would name.
  const partsOf = (expression: Expression): readonly Expression[] =>
    asTraversal(expression)?.steps.flatMap((step) => (step.kind === 'index' ? [step.key] : [])) ??
    childrenOf(expression)
  const counts = new Map<string, number>()
  const count = (expression: Expression): void => {
    const text = textOf(expression)
    if (expression.span && text.length <= LONGEST_REPEAT) return
    const seen = counts.get(text) ?? 0
    if (text) counts.set(text, seen + 1)
    if (seen === 0) partsOf(expression).forEach(count)
  }
  expressionsIn(block).forEach(count)
  return [...counts].filter(([, times]) => times > 1).map(([text, times]) => `${times} times: ${text.slice(0, 200)}`)
}

function codeOf(edits: readonly FileEdit[]): {path: string; text: string; before: string | undefined}[] {
  return edits.flatMap(({path, before, after}) => (path.endsWith('.tf') && after ? [{path, text: after, before}] : []))
}
