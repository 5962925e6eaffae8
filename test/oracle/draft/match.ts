// Finds the expression that gives one value of azurerm's requests.
import {present} from '../../../src/emulator/compare/difference.js'
import {isJsonList, type Json} from '../../../src/model/json/json.js'
import {type Candidate, conditionsOf, negated, spellingsOf, switchBy, templatesFor} from './candidates.js'
import {likeness} from './likeness.js'
import {type Arguments, fieldAt, hasMoved, keyOf, namesIn, type Sample, unique, valueIn} from './samples.js'
import {argumentOf, constantText, hole, type Leaf} from './tree.js'

/** A value such as `true` fits many arguments by chance. It takes a name that fits too, or edits that move both. */
const CONVINCING = 1.5
/** A runner-up this near is named. */
const CLOSE = 0.25
const NAME_WEIGHT = 2
const FITTING = 0.55

/** What it costs a candidate to be wrong in each way: of a creation, and of an update. */
const PENALTIES = {whileUnset: [0.4, 0.15], unsent: [1, 0.4], other: [3, 1.4]} as const

interface Rated extends Candidate {
  readonly score: number
}

const isUnset = ({values}: Sample, {names}: Candidate) => names.every((name) => (values.get(name) ?? null) === null)
const madeBy = ({apply}: Candidate, sample: Sample, known: Arguments) => apply((name) => valueIn(sample, name, known))

/** azurerm may respell an id, and an update is seen through the store, where Azure may have respelled anything. */
function isSame(made: Json | undefined, {sent, edit}: Sample): boolean {
  if (typeof made !== typeof sent) return sent === undefined && present(made) === undefined
  const [a, b] = [keyOf(present(made)), keyOf(sent)]
  const isLoose = a.length === b.length && (edit !== undefined || a.includes('/subscriptions/'))
  return a === b || (isLoose && a.toLowerCase() === b.toLowerCase())
}

/** azurerm sends nothing for a zero as often as it sends the zero. */
const agrees = (made: Json | undefined, sample: Sample) =>
  isSame(made, sample) || (!made && !sample.sent && (made === undefined || sample.sent === undefined))

/** How unlikely it is that an argument holds this value by chance. */
function rarity(value: Json): number {
  if (typeof value === 'number') return Math.abs(value) > 1 ? 1.5 : 0.5
  const isSwitch = typeof value === 'boolean' || /^"(enabled|disabled)"$/i.test(keyOf(value))
  return isSwitch ? 0.5 : Math.min(2, 1 + keyOf(value).length / 8)
}

/** Each pair of a prediction and an outcome counts once, however many samples repeat it. */
function evidenceFor(candidate: Candidate, samples: readonly Sample[], known: Arguments, isLearned: boolean): number {
  const cells = new Map<string, number>()
  let moves = 0
  for (const sample of samples) {
    const {sent, edit} = sample
    const [made, unset] = [madeBy(candidate, sample, known), isUnset(sample, candidate)]
    const fits = agrees(made, sample)
    if (fits && hasMoved(sample)) moves += candidate.names.map(argumentOf).includes(edit?.alone ?? '') ? 2 : 0.3
    // What is wrong of a whole object is better told key by key.
    if (!fits && !edit && typeof sent === 'object' && !(unset && isJsonList(sent))) return -Infinity
    const cell = `${keyOf(made)} ${keyOf(sent)}`
    if (fits) {
      const gain = sent === undefined || made === undefined ? 0 : isLearned || unset ? 0.5 : rarity(sent)
      cells.set(cell, Math.max(gain, cells.get(cell) ?? 0))
    } else {
      const fault = unset && !isLearned ? 'whileUnset' : sent === undefined && !isLearned ? 'unsent' : 'other'
      cells.set(cell, Math.min(-PENALTIES[fault][edit ? 1 : 0], cells.get(cell) ?? 0))
    }
  }
  const weights = [...cells.values()]
  return weights.some((weight) => weight > 0) ? weights.reduce((a, b) => a + b, Math.min(moves, 2.5)) : -Infinity
}

function ranked(samples: readonly Sample[], place: string, known: Arguments): Rated[] {
  const names = namesIn(samples, known.fields)
  const kinds = new Set(samples.map(({sent}) => keyOf(sent))).size
  const alike = new Map(names.map((name) => [name, likeness(name, place)]))
  const byName = names.toSorted((a, b) => (alike.get(b) ?? 0) - (alike.get(a) ?? 0))
  const shown = [...new Map(samples.map((sample) => [keyOf(sample.sent), sample])).values()]
  const probes = unique([...samples.filter(({edit}) => !edit), ...shown]).filter(({sent}) => sent !== undefined)
  const rate = (isLearned: boolean) => (candidate: Candidate) => {
    const named = Math.max(...candidate.names.map((name) => alike.get(name) ?? 0))
    return {
      ...candidate,
      score: evidenceFor(candidate, samples, known, isLearned) + NAME_WEIGHT * named - candidate.cost,
    }
  }
  const spelled = [
    ...names.flatMap((name) => spellingsOf(name, samples, known)),
    ...templatesFor(byName, samples, known),
  ]
  const isSwitch = [2, 3].includes(kinds) && samples.every(({sent}) => typeof sent !== 'object')
  // Without a fitting name, only an edit of the argument alone can make a switch convincing.
  const movers = samples.filter(hasMoved).map(({edit}) => edit?.alone)
  const deciding = isSwitch ? names.filter((name) => (alike.get(name) ?? 0) > 0.15 || movers.includes(name)) : []
  const conditions = deciding.flatMap((name) => conditionsOf(name, samples, known))
  return [
    ...spelled.filter((one) => probes.some((sample) => isSame(madeBy(one, sample, known), sample))).map(rate(false)),
    ...conditions.flatMap((condition) => switchBy(condition, samples, known)).map(rate(true)),
  ].sort((a, b) => b.score - a.score)
}

/** Whether a value comes from the fixture's own names, or from the emulator. */
const isFixtures = (value: Json | undefined) =>
  /x[\da-f]{6}\b|[\da-f]{8}-[\da-f]{4}-|^"[\w+/]{40,}=*"$/.test(keyOf(value))

/** The value of the argument that would give what was sent. */
function inverted(best: Candidate, sample: Sample): Json | undefined {
  const {sent = null} = sample
  const tried = [sent, false, true, Number(sent), typeof sent === 'object' ? JSON.stringify(sent) : String(sent)]
  return isFixtures(sent)
    ? undefined
    : tried.find((one) =>
        isSame(
          best.apply(() => one),
          sample,
        ),
      )
}

/** Holds the argument's default to what is sent while it is not set. */
function learnDefault(best: Candidate, samples: readonly Sample[], {fields, defaults}: Arguments): void {
  const [name = ''] = best.names
  const field = fieldAt(fields, name)
  if (best.names.length > 1 || field?.computed || field?.fields.size || / [!=]= /.test(best.text)) return
  const unset = samples.filter((sample) => sample.values.get(name) === null)
  const first = unset.filter(({edit}) => !edit)
  if (first.length === 0) {
    const [value] = unset
      .filter((sample) => hasMoved(sample) && sample.sent !== undefined)
      .map((one) => inverted(best, one))
    if (value !== undefined && !defaults.has(name)) defaults.set(name, value)
  } else if (first.every(({sent}) => sent === undefined) && field?.type !== 'bool') {
    // The state may hold a zero, or -1, for what is not sent. An empty value that is sent is a default like any other.
    const {raw} = first[0] ?? {}
    if (raw === undefined || raw === null || best.text !== hole(name)) defaults.delete(name)
    else defaults.set(name, raw)
  } else if (!defaults.has(name) && first.every(({sent}) => sent === false || sent === 0)) {
    const value = first[0] && inverted(best, first[0])
    if (value !== undefined) defaults.set(name, value)
  }
}

/** What azurerm sends in the place of an argument that is not set: another argument, or a value of its own. */
function withFallback(best: Rated, others: readonly Rated[], samples: readonly Sample[], known: Arguments): Rated {
  const [name = ''] = best.names
  const wrong = samples.filter((sample) => !sample.edit && !agrees(madeBy(best, sample, known), sample))
  const [first] = wrong
  if (!first || best.text.includes(' ? ') || wrong.some((sample) => valueIn(sample, name, known) !== undefined)) {
    return best
  }
  const isPlain = ({text, names: [own = '']}: Candidate) => text === hole(own)
  const other = others.find(
    (one) => isPlain(best) && isPlain(one) && wrong.every((sample) => isSame(madeBy(one, sample, known), sample)),
  )
  const value = new Set(wrong.map(({sent}) => keyOf(sent))).size === 1 ? inverted(best, first) : undefined
  if (!other && value === undefined) return best
  return {
    ...best,
    text: best.text.replace(hole(name), () => `coalesce(${hole(name)}, ${other?.text ?? constantText(value)})`),
    names: [...best.names, ...(other?.names ?? [])],
    apply: (valueOf) =>
      best.apply((one) => valueOf(one) ?? (one === name ? (other ? other.apply(valueOf) : value) : undefined)),
  }
}

/** Whether Azure still had the old value after each update that made the argument null. */
function isLeftAlone(best: Candidate, samples: readonly Sample[], known: Arguments): boolean {
  const nulled = samples.filter(
    (sample) =>
      sample.edit?.before !== undefined &&
      best.names.every((name) => sample.values.get(name) === null) &&
      madeBy(best, sample, known) === undefined,
  )
  const isSentAnyway = samples.some((sample) => !sample.edit && isUnset(sample, best) && sample.sent !== undefined)
  return !isSentAnyway && nulled.length > 0 && !nulled.some(hasMoved)
}

/** The test that tells the samples which have a value from the others. `read` are the arguments that the value needs. */
export function guardFor(samples: readonly Sample[], place: string, known: Arguments, read: readonly string[]) {
  const tests = namesIn(samples, known.fields).flatMap((name) => conditionsOf(name, samples, known))
  const rated = [...tests, ...tests.map(negated).map((test) => ({...test, cost: test.cost + 0.2}))].flatMap((test) => {
    const wrong = samples.filter((sample) => madeBy(test, sample, known) !== (sample.sent !== undefined))
    if (wrong.some(({edit}) => !edit)) return []
    const [name = ''] = test.names
    const moves = samples.filter((sample) => hasMoved(sample) && !wrong.includes(sample) && sample.edit?.alone === name)
    const suits = NAME_WEIGHT * likeness(name, place) + (read.includes(argumentOf(name)) ? 1 : 0)
    return [{...test, score: suits + Math.min(moves.length, 1) - test.cost - Math.min(wrong.length / 2, 2)}]
  })
  const [best] = rated.sort((a, b) => b.score - a.score)
  return best && best.score > 0 ? best.text : undefined
}

const SHOWN = 40

export function brief(values: readonly (Json | undefined)[]): string {
  const texts = unique(values.map(constantText)).map((text) => (text.length > SHOWN ? `…${text.slice(-SHOWN)}` : text))
  return texts.slice(0, 3).join(' or ')
}

/** The candidate's text, with what it needs for null, for false, and for a value that is left alone. */
function textOf(best: Candidate, samples: readonly Sample[], place: string, known: Arguments): string {
  const [name = ''] = best.names
  const isWhole = best.text === hole(name)
  const offs = samples.filter((sample) => !sample.edit && madeBy(best, sample, known) === false)
  if (isWhole && offs.length > 0 && offs.every(({sent}) => sent === undefined)) {
    return `optional(${best.text} ? true : null)`
  }
  const takesNull = isWhole || / \? | [!=]= |coalesce|^(present|ref|region)\(|^refs\(«|for item/.test(best.text)
  const mayBeNull = !known.defaults.has(name) && samples.some(({values}) => values.get(name) === null)
  const text = mayBeNull && !takesNull ? `${hole(name)} == null ? null : ${best.text}` : best.text
  // The converter treats a computed argument as live by itself, where that is the whole value.
  const isHandled = place.includes('*') || (isWhole && fieldAt(known.fields, name)?.computed)
  return !isHandled && isLeftAlone(best, samples, known) ? `live(${text})` : text
}

/** A switch whose name does not fit, and that no edit of its own was seen to move. */
function mayBeChance({names: [name = '']}: Candidate, samples: readonly Sample[], place: string): boolean {
  const isSwitch = samples.some(({values}) => typeof values.get(name) === 'boolean')
  const isShown = samples.some((sample) => sample.edit?.alone === name && hasMoved(sample))
  return isSwitch && !isShown && likeness(name, place) < FITTING
}

function leafOf(
  first: Rated,
  others: readonly Rated[],
  samples: readonly Sample[],
  place: string,
  known: Arguments,
): Leaf {
  learnDefault(first, samples, known)
  const best = withFallback(first, others, samples, known)
  const leaf: Leaf = {kind: 'leaf', text: textOf(best, samples, place, known)}
  const rivals = others.filter(({score, names}) => score > best.score - CLOSE && !best.names.includes(names[0] ?? ''))
  const doubts = unique([best, ...rivals].flatMap(({names}) => names.map(argumentOf)))
  const wrong = samples.filter((sample) => !sample.edit && !agrees(madeBy(best, sample, known), sample))
  if (wrong.length === 0) {
    if (mayBeChance(best, samples, place)) return {...leaf, mark: 'this may agree by chance', doubts}
    if (best !== first && fieldAt(known.fields, best.names[0] ?? '')?.computed) {
      return {...leaf, mark: 'it is computed, so null may leave a live value alone'}
    }
    return doubts.length > best.names.length ? {...leaf, mark: `or ${rivals[0]?.text}`, doubts} : leaf
  }
  const expected = samples.filter((sample) => present(madeBy(best, sample, known)))
  const guard = wrong.every(({sent}) => sent === undefined) ? guardFor(expected, place, known, []) : undefined
  if (guard) return {...leaf, guard, mark: 'the condition is a guess'}
  return {...leaf, mark: `sometimes azurerm sent ${brief(wrong.map(({sent}) => sent))} instead`}
}

/** Undefined unless some arguments account for the value. */
export function matchValue(samples: readonly Sample[], place: string, known: Arguments): Leaf | undefined {
  const [best, ...others] = ranked(samples, place, known)
  return best && best.score >= CONVINCING ? leafOf(best, others, samples, place, known) : undefined
}

/** A constant, or a null with all that is known of the value. */
export function unmatched(samples: readonly Sample[]): Leaf {
  const created = samples.filter(({edit}) => !edit).map(({sent}) => sent)
  const movers = unique(samples.flatMap((sample) => (hasMoved(sample) ? (sample.edit?.alone ?? []) : [])))
  const isConstant = created[0] !== undefined && new Set(created.map(keyOf)).size === 1
  if (isConstant && movers.length === 0) {
    const mark = isFixtures(created[0]) ? "this is the fixture's own" : undefined
    return {kind: 'leaf', text: constantText(created[0]), mark}
  }
  const moved = movers.length > 0 ? `; it moves with ${movers.slice(0, 3).join(', ')}` : ''
  return {kind: 'leaf', text: 'null', mark: `azurerm sent ${brief(samples.map(({sent}) => sent))}${moved}`}
}
