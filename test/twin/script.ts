// Finds out from real azurerm which edits a fixture allows, and what each one does.
import {entryOf} from '../../src/catalog/entries.js'
import {isFold} from '../../src/catalog/entry.js'
import {isWithin} from '../../src/emulator/store.js'
import type {Json, JsonObject} from '../../src/model/json/json.js'
import {armIdsOf} from '../oracle/arm-ids.js'
import type {Deployment} from '../oracle/deployment.js'
import {shortId} from '../oracle/finding.js'
import type {Fixture} from '../oracle/fixture.js'
import {liftedArguments} from '../oracle/lift.js'
import type {Schema} from '../oracle/schema.js'
import {type ArgumentEdit, argumentEdits, corrected, fartherEdits, startingPoints, wordsIn} from './argument-edits.js'
import type {Bench} from './bench.js'
import {type Case, type Judged, replaces, trialOf} from './case.js'
import {type Change, changed, overlap, pathOf, placeOf} from './change.js'
import {clears, type Drift, driftsBetween, flipsOf} from './drift.js'
import {type Answer, answersOf, driftsOf} from './earlier-script.js'
import {type Form, type Program, programsOf} from './forms.js'
import {brief} from './second-plan.js'
import {newSecrets} from './secrets.js'
import type {Outcome, Trial} from './trial.js'
import type {World} from './world.js'

/** azurerm's side of the twin test, for one fixture. */
export interface Script {
  readonly programs: Readonly<Record<Form, Program>>
  /** The instances for which azurerm plans an update with no edit, since the emulator is too shallow for it. */
  readonly restless: readonly string[]
  readonly cases: readonly Judged[]
  /** The edits that azurerm, or the emulator, refused: each with the error. */
  readonly refused: readonly string[]
}

export const WHOLE_CASES: readonly Omit<Case, 'edits'>[] = [
  {title: 'deploy from nothing', lifecycle: 'deploy'},
  {title: 'destroy', lifecycle: 'destroy'},
  {title: 'edit the tags upstream', inputs: {retag_upstream: true}},
  {title: 'replace what is upstream', inputs: {rename_upstream: true}},
  {title: 'delete one while upstream is edited', inputs: {drop_subject: true, retag_upstream: true}},
]

/** How often a group of edits that azurerm refuses is narrowed down. */
const ROUNDS = 3
const REPLACEMENTS_APPLIED = 2

export function sharesOwner({type}: Fixture): boolean {
  const entry = entryOf(type)
  return entry !== undefined && isFold(entry)
}

export function azurermTrial(one: Case, fixture: Fixture, programs: Script['programs']): Trial {
  const seeds = one.subject && !sharesOwner(fixture) ? [`${fixture.type}.${one.subject}`] : []
  const trial = trialOf(one, programs[one.form ?? 'lifted'], fixture.suffix, seeds)
  // azurerm locks by bare name, so all clones would queue behind each write that the emulator lets last.
  return {...trial, takesTurns: true}
}

function describeEdit({kind, subject, steps, from, value}: ArgumentEdit): string {
  const values = {set: ` = ${brief(value)}`, change: `: ${brief(from)} -> ${brief(value)}`}[kind as string] ?? ''
  return `${kind} ${subject}.${pathOf(steps)}${values}`
}

function describeDrift({id, steps, from, value}: Drift): string {
  return `drift ${shortId(id).split('/').slice(1).join('/')} ${pathOf(steps)}: ${brief(from)} -> ${brief(value)}`
}

/** In as few groups as can be, none of which changes one place twice. */
function layered<One extends Change>(changes: readonly One[]): One[][] {
  const layers: One[][] = []
  for (const change of changes.toSorted((a, b) => b.steps.length - a.steps.length)) {
    const free = layers.find((layer) => !layer.some((other) => overlap(change, other)))
    if (free) free.push(change)
    else layers.push([change])
  }
  return layers
}

function groupsOf<One>(all: readonly One[], keyOf: (one: One) => string): One[][] {
  return [...new Set(all.map(keyOf))].map((key) => all.filter((one) => keyOf(one) === key))
}

const thirdsOf = <One>(all: readonly One[]) =>
  groupsOf(all, (one) => String(Math.floor((all.indexOf(one) * 3) / all.length)))

interface Applied extends Judged {
  readonly after: World
}

interface Probed extends Outcome {
  readonly edit: ArgumentEdit
}

class Writer {
  private readonly cases: Judged[] = []
  private readonly refused: string[] = []

  constructor(
    private readonly fixture: Fixture,
    private readonly programs: Script['programs'],
    private readonly bench: Bench,
    private readonly recall?: (one: Case) => Answer | undefined,
  ) {}

  async write(schema: Schema, foreign: readonly Drift[]): Promise<Pick<Script, 'cases' | 'refused'>> {
    const {type, suffix} = this.fixture
    const list = liftedArguments(this.fixture, schema.get(type) ?? new Map())
    const {inputs} = this.programs.lifted
    const edits = argumentEdits(inputs, list, suffix)
    const probed = Promise.all(edits.map((edit) => this.probe(edit))).then((all) => all.flat())
    await Promise.all([
      probed.then((all) => this.appliedCases(all, foreign)),
      probed.then(() => Promise.all(startingPoints(inputs, list).map((starts) => this.fartherCases(starts)))),
      this.wholeCases(),
    ])
    return {cases: this.cases.toSorted((a, b) => a.title.localeCompare(b.title)), refused: this.refused.toSorted()}
  }

  private async wholeCases(): Promise<void> {
    const {inputs} = this.programs.literal
    const possible = WHOLE_CASES.filter((one) => Object.keys(one.inputs ?? {}).every((name) => name in inputs))
    await Promise.all(possible.map((one) => this.attempt({...one, edits: [one.title], form: 'literal', applies: true})))
  }

  /** These are only planned. azurerm names the words that it takes when it is given another. */
  private async fartherCases(starts: readonly ArgumentEdit[]): Promise<void> {
    const isTried = (edit: ArgumentEdit) => this.cases.some(({title}) => title === describeEdit(edit))
    const misspelled = starts.flatMap((start) =>
      typeof start.from === 'string' ? [{...start, value: `${start.from}x`}] : [],
    )
    const [first] = misspelled.some(isTried) ? [] : misspelled
    const {error = ''} = first ? await this.bench.run(this.trialOf(this.caseOf([first]))) : {}
    const edits = starts.flatMap((start) => fartherEdits(start, wordsIn(error))).filter((edit) => !isTried(edit))
    await Promise.all(edits.map((edit) => this.attempt(this.caseOf([edit]))))
  }

  private async appliedCases(probed: readonly Probed[], foreign: readonly Drift[]): Promise<void> {
    const inPlace = probed.filter((one) => !replaces(one)).map(({edit}) => edit)
    const groups = groupsOf(inPlace, ({subject, kind}) => `${subject} ${['take from', 'unset'].includes(kind)}`)
    const isCommon = ({steps}: Change) => Number(['location', 'name'].includes(placeOf(steps)))
    const replacing = probed.filter(replaces).map(({edit}) => edit)
    const sampled = replacing.toSorted((a, b) => isCommon(a) - isCommon(b)).slice(0, REPLACEMENTS_APPLIED)
    const applied = await Promise.all(
      [...groups.flatMap(layered), ...sampled.map((edit) => [edit])].map((group) => this.applyTogether(group, ROUNDS)),
    )
    const updates = probed.filter((one) => Object.keys(one.actions).length > 0 && !replaces(one)).map(({edit}) => edit)
    await this.driftCases(applied.flat(), foreign, updates)
  }

  private async driftCases(applied: readonly Applied[], foreign: readonly Drift[], updates: readonly ArgumentEdit[]) {
    const {world} = this.programs.lifted
    const seen = applied
      .filter((one) => !replaces(one))
      .flatMap(({subject = '', after}) => driftsBetween(world, after).map((drift) => ({...drift, subject})))
    const typeOf = (id: string) => world.store.find(([key]) => key === id)?.[1].type
    const placeIn = ({id, steps}: Drift) => [typeOf(id), steps[0] === 'tags' ? 'tags' : placeOf(steps)].join()
    const caused = [...foreign.map((drift) => ({subject: 'minimal', ...drift})), ...seen]
    const flips = groupsOf(this.flips(), placeIn).flatMap((same) => same.slice(0, 1))
    const others = flips.filter((flip) => !caused.some((drift) => placeIn(drift) === placeIn(flip)))
    const firsts = (all: typeof caused, most: number) =>
      groupsOf(all, placeIn).flatMap((same) =>
        groupsOf(same, ({id}) => id)
          .slice(0, most)
          .flatMap((group) => group.slice(0, 1)),
      )
    const drifts = firsts(
      [...caused, ...others].filter((drift) => drift.value !== undefined || drift.steps[0] === 'tags'),
      2,
    )
    const cleared = firsts(caused.filter(clears), 1).filter((drift) => !drifts.includes(drift))

    const caseOf = (list: typeof drifts, title: string): Case => ({
      title,
      edits: list.map(describeDrift),
      subject: list[0]?.subject,
      drifts: list,
    })
    const outcomes = await Promise.all(drifts.map((drift) => this.attempt(caseOf([drift], describeDrift(drift)))))
    // Among others, the write that they cause would hide that nothing was planned for these.
    await Promise.all(cleared.map((drift) => this.attempt(caseOf([drift], describeDrift(drift)))))
    const sorted = drifts.flatMap((drift, index) => {
      const outcome = outcomes[index]
      return !outcome || outcome.error || replaces(outcome)
        ? []
        : [{...drift, isLeft: Object.keys(outcome.actions).length === 0}]
    })
    const pending = groupsOf(sorted, ({subject, isLeft}) => `${subject} ${isLeft}`).flatMap((group) => {
      const {subject = '', isLeft = false} = group[0] ?? {}
      const title = `drift on ${subject} that azurerm ${isLeft ? 'leaves, then an edit' : 'corrects'}`
      const one = {...caseOf(group, title), applies: true}
      if (!isLeft) return [one]
      // What is left alone must also outlive the next write.
      const own = updates.filter((edit) => edit.subject === subject)
      const edit = own.find(({steps}) => steps[0] === 'tags') ?? own[0]
      const hasTags = 'retag_subjects' in this.programs.literal.inputs
      return [
        ...(hasTags ? [{...one, form: 'literal' as const, inputs: {retag_subjects: true}}] : []),
        ...(edit ? [{...one, form: 'lifted' as const, inputs: this.caseOf([edit]).inputs}] : []),
      ]
    })
    await Promise.all(pending.map((one) => this.applyDrifts(one, ROUNDS)))
  }

  /** Drifts that each make sense may not together. */
  private async applyDrifts(one: Case, rounds: number): Promise<void> {
    const {drifts = []} = one
    const {error} = await this.attempt(one)
    if (!error || rounds === 1 || drifts.length === 1) return
    const title = one.title.replace(/( \(in part\))?$/, ' (in part)')
    const parts = thirdsOf(drifts).map((part) => ({...one, title, drifts: part, edits: part.map(describeDrift)}))
    await Promise.all(parts.map((part) => this.applyDrifts(part, rounds - 1)))
  }

  /** Of the subjects, and of their children that have no block. An association has no resource of its own. */
  private flips(): (Drift & {subject: string})[] {
    const {world} = this.programs.lifted
    const blocks = sharesOwner(this.fixture) ? [] : armIdsOf(world).toSorted((a, b) => b.id.length - a.id.length)
    const ownerOf = (id: string) => blocks.find((one) => isWithin(id, one.id))?.block
    return ['minimal', 'full'].flatMap((subject) =>
      flipsOf(world, (id) => ownerOf(id) === `${this.fixture.type}.${subject}`).map((drift) => ({...drift, subject})),
    )
  }

  private caseOf(edits: readonly ArgumentEdit[]): Case {
    const [first] = edits
    const subject = first?.subject ?? ''
    const inputs: JsonObject = {
      [subject]: edits.reduce<Json | undefined>(changed, this.programs.lifted.inputs[subject]),
    }
    const kinds = [...new Set(edits.map(({kind}) => kind))].sort().join('/')
    const title = first && edits.length === 1 ? describeEdit(first) : `${kinds} ${edits.length} arguments of ${subject}`
    return {title, edits: edits.map(describeEdit), form: 'lifted', subject, inputs}
  }

  private async probe(edit: ArgumentEdit, mayCorrect = true): Promise<Probed[]> {
    const outcome = await this.attempt(this.caseOf([edit]))
    if (!outcome.error) return [{...outcome, edit}]
    const other = mayCorrect && corrected(edit, outcome.error)
    return other ? this.probe(other, false) : []
  }

  private async applyTogether(edits: readonly ArgumentEdit[], rounds: number): Promise<Applied[]> {
    const one = {...this.caseOf(edits), applies: true}
    const {actions, world, error} = await this.attempt(one)
    if (!error && world) return [{...one, actions, after: world}]
    if (!error || rounds === 1 || edits.length === 1) return []
    const unnamed = edits.filter(
      ({steps}) => !new RegExp(String.raw`\b${placeOf(steps).split('.').at(-1)}\b`).test(error),
    )
    const parts = unnamed.length > 0 && unnamed.length < edits.length ? [unnamed] : thirdsOf(edits)
    return (await Promise.all(parts.map((part) => this.applyTogether(part, rounds - 1)))).flat()
  }

  private trialOf(one: Case): Trial {
    return azurermTrial(one, this.fixture, this.programs)
  }

  private async attempt(one: Case): Promise<Outcome> {
    const trial = this.trialOf(one)
    const outcome: Answer = this.recall?.(one) ?? (await this.bench.run(trial))
    const {
      actions,
      error,
      world,
      secrets = world && newSecrets(trial.world, world, this.bench.services.types),
    } = outcome
    if (error) this.refused.push(`${one.title}: ${error.slice(0, 2000)}`)
    else this.cases.push({...one, actions, store: world?.store, secrets})
    return outcome
  }
}

export interface Sources {
  readonly deployment: Deployment
  readonly schema: Schema
  /** Drift that no argument of the type can cause. */
  readonly foreign: readonly Drift[]
}

export async function writeScript(
  fixture: Fixture,
  {deployment, schema, foreign}: Sources,
  bench: Bench,
): Promise<Script> {
  const fresh = programsOf(fixture, deployment, schema)
  // An apply with no edit gives the state its dependencies, which order a destroy.
  const settle = async (form: Form) => {
    const outcome = await bench.run({...fresh[form], suffix: fixture.suffix, mode: 'converge', refreshes: true})
    if (outcome.error || !outcome.world) throw new Error(`azurerm cannot apply the ${form} form: ${outcome.error}`)
    return {program: {...fresh[form], world: outcome.world}, restless: Object.keys(outcome.again ?? {})}
  }
  const [lifted, literal] = await Promise.all([settle('lifted'), settle('literal')])
  const programs = {lifted: lifted.program, literal: literal.program}
  const restless = [...new Set([...lifted.restless, ...literal.restless])]
  return {programs, restless, ...(await new Writer(fixture, programs, bench).write(schema, foreign))}
}

export async function extendScript(fixture: Fixture, earlier: Script, schema: Schema, bench: Bench): Promise<Script> {
  const writer = new Writer(fixture, earlier.programs, bench, answersOf(earlier))
  return {...earlier, ...(await writer.write(schema, driftsOf(earlier)))}
}
