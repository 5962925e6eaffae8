import {snakeCase} from '../../../src/model/text/snake-case.js'
import {argumentOf} from './tree.js'

/** Words that either side adds or leaves out freely. */
const FILLER = /^(|allow(ed)?|disabled?|enabled?|ids?|in|is|of|on|properties|stat(e|us)|use|value)$/
const STEM = 5

const stemsOf = (name: string) =>
  snakeCase(name.replaceAll(/([A-Z]{2,})([A-Z][a-z]{2})/g, '$1_$2'))
    .split('_')
    .filter((word) => !FILLER.test(word))
    .map((word) => word.replace(/s$/, '').slice(0, STEM))

function analysed(path: string) {
  const steps = argumentOf(path).split('.')
  return {
    letters: path.toLowerCase().replaceAll(/[^a-z\d]/g, ''),
    key: snakeCase(steps.at(-1) ?? ''),
    all: steps.flatMap(stemsOf),
    /** Those of the last step that has any. */
    own: steps.map(stemsOf).findLast((stems) => stems.length > 0) ?? [],
  }
}

const known = new Map<string, ReturnType<typeof analysed>>()

function wordsOf(path: string) {
  const words = known.get(path) ?? analysed(path)
  known.set(path, words)
  return words
}

const shareIn = (stems: readonly string[], letters: string) =>
  stems.filter((stem) => letters.includes(stem)).length / (stems.length || 1)

/** From 0 to 1: how well an argument's name suits a path in a body. */
export function likeness(name: string, place: string): number {
  const [ours, theirs] = [wordsOf(name), wordsOf(place)]
  const named =
    ours.key === theirs.key ? 1 : (shareIn(ours.own, theirs.letters) + shareIn(theirs.own, ours.letters)) / 2
  return 0.8 * named + 0.2 * shareIn(ours.all, theirs.letters)
}
