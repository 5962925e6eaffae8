import {readFile} from 'node:fs/promises'
import {join} from 'node:path'

import {formatAddress, parseAddress, withoutKeys} from '../../model/address.js'
import {decodeText} from '../../model/files/decode-text.js'
import type {FileEdit} from '../../model/files/file-edit.js'
import {
  type Choice,
  isChoice,
  type MapEntry,
  type PairMap,
  parsePairMap,
  printPairMap,
} from '../../pair/answers/pair-map.js'
import {decisionText} from '../../report/generate-decisions.js'
import {counted} from '../../report/terminal.js'
import type {OpenDecision} from '../../workflows/generate/draft.js'
import type {GenerateResult} from '../../workflows/generate/generate.js'
import {confirm, type Option, paint, pickOne, say} from './prompts.js'

const ANSWERS_FILE = 'azshift.map'

const CHOICE_NAMES: Record<Choice, string> = {
  keep: 'Keep it: declare it in the root, in azshift.kept.tf',
  forget: 'Forget it: leave it in Azure, and stop managing it',
  destroy: 'Let the plan destroy it',
}

const LATER = Symbol('later')
const ALL_LATER = Symbol('all later')

/** The user's answers on doubtful pairs and dropped resources: those in the root's map, and those of this run. */
export class WizardAnswers {
  readonly #entries: MapEntry[] = []
  readonly #asked = new Set<string>()

  private constructor(
    readonly path: string,
    private readonly stored: string | undefined,
    private readonly earlier: readonly MapEntry[],
  ) {}

  static async in(dir: string): Promise<WizardAnswers> {
    const path = join(dir, ANSWERS_FILE)
    const stored = await readFile(path).then(decodeText, () => undefined)
    return new WizardAnswers(path, stored, stored === undefined ? [] : parsePairMap(stored, path).entries)
  }

  get map(): PairMap | undefined {
    const entries = [...this.earlier, ...this.#entries]
    return entries.length > 0 ? {entries} : undefined
  }

  /** Adds to a map that is there, which may have the user's comments. */
  get edits(): FileEdit[] {
    const {path, stored, map} = this
    if (!map || this.#entries.length === 0) return []
    const added = this.#entries.map(({from, to}) => `${from} -> ${to}\n`).join('')
    const isLines = stored !== undefined && !stored.trimStart().startsWith('{')
    return [{path, before: stored, after: isLines ? `${stored.trimEnd()}\n${added}` : printPairMap(map)}]
  }

  /** Asks about each open decision once. Returns whether any was answered, so that the blocks need making again. */
  async ask({doubtful, dropped, replaced}: GenerateResult): Promise<boolean> {
    const open = [...doubtful, ...replaced, ...dropped].filter(({address}) => !this.#asked.has(address))
    const before = this.#entries.length
    for (const [at, decision] of open.entries()) {
      if (this.#asked.has(decision.address)) continue
      this.#asked.add(decision.address)
      say(decisionText({...decision, candidates: [], hcl: undefined}, paint))
      const rest = open.slice(at + 1).filter(({address}) => !this.#asked.has(address))
      const answer = await pickOne(`What of it? (${at + 1} of ${open.length})`, this.#optionsFor(decision, rest.length))
      if (answer === ALL_LATER) for (const {address} of rest) this.#asked.add(address)
      if (typeof answer !== 'string') continue
      this.#entries.push({from: decision.address, to: answer})
      if (isChoice(answer)) await this.#offerForSiblings(decision, answer, rest)
    }
    return this.#entries.length > before
  }

  /** Enter alone never destroys, and never guesses at a pair. */
  #optionsFor({candidates, choices}: OpenDecision, others: number): Option<string | symbol>[] {
    const taken = new Set(this.#entries.map(({to}) => to))
    return [
      {name: 'Decide later', value: LATER},
      ...candidates.filter((to) => !taken.has(to)).map((to) => ({name: `It became ${to}`, value: to})),
      ...choices.map((choice) => ({name: CHOICE_NAMES[choice], value: choice})),
      ...(others > 0 ? [{name: `Decide this and the other ${others} later`, value: ALL_LATER}] : []),
    ]
  }

  async #offerForSiblings({address}: OpenDecision, choice: Choice, rest: readonly OpenDecision[]): Promise<void> {
    const block = blockOf(address)
    const siblings = rest.filter((other) => other.choices.includes(choice) && blockOf(other.address) === block)
    const question = `The same for this block's ${counted(siblings.length, 'other instance')}?`
    if (siblings.length === 0 || !(await confirm(question, choice !== 'destroy'))) return
    for (const sibling of siblings) {
      this.#asked.add(sibling.address)
      this.#entries.push({from: sibling.address, to: choice})
    }
  }
}

function blockOf(address: string): string {
  const parsed = parseAddress(address)
  return parsed ? formatAddress(withoutKeys(parsed)) : address
}
