// The twin test: after the move, every edit must do what it did under azurerm. docs/testing.md says how it works.
import {isDeepStrictEqual} from 'node:util'

import pLimit from 'p-limit'

import type {Leeway} from '../../src/emulator/compare/compare-stores.js'
import type {SetMembers} from '../../src/emulator/compare/difference.js'
import {GUID} from '../../src/emulator/service.js'
import {loadServices} from '../../src/emulator/services.js'
import {setMembersOf} from '../oracle/compare-outputs.js'
import type {Fixture} from '../oracle/fixture.js'
import {azurermSchema, type Schema} from '../oracle/schema.js'
import {Bench, type BenchOptions} from './bench.js'
import {type Case, type Judged, trialOf} from './case.js'
import {withoutMoves} from './code.js'
import {type Compared, comparedIn} from './compared.js'
import {type Deal, dealt, type Place, thinned} from './deal.js'
import {carriedOver} from './drift.js'
import type {Form, Program} from './forms.js'
import {gapsIn, refusedEdits} from './gaps.js'
import {isDoubt, judge, type Mismatch, secondPlanMismatches, storeMismatches} from './judge.js'
import {azurermTrial, type Script, sharesOwner} from './script.js'
import {type ScriptOptions, scriptsFor} from './scripts.js'
import {newSecrets} from './secrets.js'
import {type Conversion, convertModule, convertRoot, finishRoot, type Style} from './stages.js'
import type {Outcome} from './trial.js'

export interface TwinOptions extends Pick<ScriptOptions, 'cache'>, Partial<BenchOptions>, Omit<Deal, 'name'> {
  /** Runs only the module, converted in this style. */
  readonly style?: Style
  /** Runs only these cases. */
  readonly only?: (one: Case) => boolean
  /** Changes the converted code, to test the test. */
  readonly spoil?: (code: string, fixture: Fixture) => string
  /** Is shown each converted program. */
  readonly onCode?: (fixture: Fixture, place: string, code: string) => void
  /** Is given each verdict as soon as it is reached. */
  readonly onVerdict?: (verdict: Verdict) => void
}

export interface Finding extends Mismatch {
  /** The case's title, or the step that was no case. */
  readonly title: string
  readonly edits: readonly string[]
  /** Such as `lifted, finished`. */
  readonly place: string
}

export interface Verdict {
  readonly fixture: Fixture
  readonly findings: Finding[]
  /** What stayed on azurerm beside the subjects, and why. A subject that stays is a finding. */
  readonly stayed: Set<string>
  readonly compared: Compared[]
  /** The edits that azurerm, or the emulator, refused: each with the error. */
  readonly refused: readonly string[]
  /** What the fixture has that was not compared, in words. */
  readonly gaps: string[]
  trials: number
  /** The edits that `most` kept from being planned alone. */
  skipped: number
}

interface Twin extends Place, Pick<Conversion, 'converted'> {
  readonly program: Program
  readonly restless: readonly string[]
  /** What differed before any edit. It is reported once. */
  readonly known: readonly Mismatch[]
}

const placeOf = ({form, stage}: Place) => `${form}, ${stage}`
const converting = pLimit(1)
/** Enough to fill the shards, and few enough that verdicts come all through a run. */
const TYPES_AT_ONCE = 40

const emptyVerdict = (fixture: Fixture): Verdict => ({
  fixture,
  findings: [],
  stayed: new Set(),
  compared: [],
  refused: [],
  gaps: [],
  trials: 0,
  skipped: 0,
})

const failure = (title: string, error: string): Finding => ({
  aspect: 'error',
  at: '',
  ours: error,
  title,
  edits: [],
  place: '',
})

/** An input that holds the id of another block leaves nothing to order a deployment or a destroy by, under azurerm too. */
function liftsReferences({inputs, world}: Program): boolean {
  const given = JSON.stringify(inputs)
  const others = world.resources.filter(({mode, type}) => mode === 'managed' && type !== 'azurerm_resource_group')
  return others.some(({instances}) => instances.some(({attributes}) => given.includes(JSON.stringify(attributes.id))))
}

class Comparison {
  readonly verdict: Verdict
  private readonly twins: Twin[] = []

  constructor(
    private readonly fixture: Fixture,
    private readonly script: Script,
    private readonly leeway: Leeway,
    private readonly bench: Bench,
    private readonly options: TwinOptions,
  ) {
    this.verdict = emptyVerdict(fixture)
  }

  async run(): Promise<void> {
    const {lifted, literal} = this.script.programs
    const inModule = (form: Form, program: Program) =>
      this.settle({form, stage: 'module'}, program, () => convertModule(program, this.options.style))
    const roots = this.options.style ? [] : [this.inRoot('lifted', lifted), this.inRoot('literal', literal)]
    await Promise.all([...roots, inModule('lifted', lifted), inModule('literal', literal)])
    this.twins.sort((a, b) => placeOf(a).localeCompare(placeOf(b)))
    const deal = {...this.options, name: this.fixture.name}
    const wanted = this.script.cases.filter((one) => this.options.only?.(one) ?? true)
    const cases = thinned(wanted, deal)
    this.verdict.skipped = wanted.length - cases.length
    const ordered = liftsReferences(lifted) ? this.twins.filter(({form}) => form === 'literal') : this.twins
    const placesFor = (one: Judged) => dealt(one, one.lifecycle && ordered.length > 0 ? ordered : this.twins, deal)
    await Promise.all(cases.flatMap((one) => placesFor(one).map((twin) => this.compare(one, twin))))
    const {findings, trials} = this.verdict
    if (trials + findings.length === 0 && !this.options.only) {
      findings.push(failure('the test', 'No edit was compared.'))
    }
  }

  private async inRoot(form: Form, program: Program): Promise<void> {
    const moved = await this.settle({form, stage: 'moved'}, program, () => convertRoot(program))
    if (!moved) return
    const {twin, conversion} = moved
    await this.settle({form, stage: 'finished'}, twin.program, () => finishRoot(conversion, twin.program.world))
  }

  /** Applies a conversion, which must change nothing in Azure and leave an empty plan. */
  private async settle(place: Place, before: Program, work: () => Promise<Conversion>) {
    const step = {title: place.stage === 'finished' ? 'finish' : 'the move', edits: []}
    const conversion = await this.bench.after(() => converting(work)).catch((error: Error) => error)
    if (conversion instanceof Error) {
      return void this.report(step, place, [{aspect: 'error', at: '', ours: conversion.stack ?? conversion.message}])
    }
    const {converted, stayed, imports} = conversion
    for (const {address, reason} of place.stage === 'finished' ? [] : stayed) {
      if (this.isSubject(address)) this.report(step, place, [{aspect: 'stays', at: address, ours: reason}])
      else this.verdict.stayed.add(`${address}: ${reason}`)
    }
    const code = this.options.spoil?.(conversion.code, this.fixture) ?? conversion.code
    this.options.onCode?.(this.fixture, placeOf(place), code)
    if (!converted.some(({address}) => this.isSubject(address))) {
      const isExplained = stayed.some(({address}) => this.isSubject(address))
      return void this.report(
        step,
        place,
        isExplained ? [] : [{aspect: 'stays', at: this.fixture.type, ours: 'with no reason'}],
      )
    }

    const {suffix} = this.fixture
    // A module that builds an id from a group's name gains this input, which its consumers must pass.
    const inputs = {...before.inputs, ...(code.includes('variable "subscription_id"') && {subscription_id: GUID})}
    const outcome = await this.bench.run({...before, inputs, code, imports, suffix, mode: 'converge', refreshes: true})
    const {world, error, actions, again = {}} = outcome
    if (error !== undefined || !world) return void this.report(step, place, [{aspect: 'error', at: '', ours: error}])
    const known = storeMismatches(this.script.programs[place.form].world.store, world.store, this.leeway)
    const lost = Object.entries(actions)
      .filter(([at, action]) => ['delete', 'replace'].includes(action) && !at.startsWith('terraform_data.'))
      .map(([at, ours]): Mismatch => ({aspect: 'action', at, azurerm: 'nothing', ours}))
    this.report(step, place, [...lost, ...known, ...secondPlanMismatches(outcome, this.script.restless)])
    const restless = [...this.script.restless, ...Object.keys(again)]
    const twin = {...place, converted, known, restless, program: {...before, inputs, code: withoutMoves(code), world}}
    this.twins.push(twin)
    return {twin, conversion}
  }

  private isSubject(address: string): boolean {
    return this.fixture.subjects.some(({labels}) => labels.join('.') === address)
  }

  private async compare(one: Judged, twin: Twin): Promise<void> {
    const found = await this.tryOn(one, twin)
    if (!found) return
    const isInDoubt = !one.applies && found.length > 0 && found.every(isDoubt)
    this.report(one, twin, isInDoubt ? await this.applyAlone(one, twin, found) : found)
    this.verdict.compared.push(...comparedIn(one, twin.stage))
    this.verdict.trials += 1
  }

  /** Undefined if the case's subject has stayed on azurerm. */
  private async tryOn(
    one: Judged,
    {converted, program, restless, stage, known}: Twin,
  ): Promise<Mismatch[] | undefined> {
    const subject = `${this.fixture.type}.${one.subject}`
    const blocks = converted.find(({address}) => address === subject)?.to
    const isSliced = one.subject !== undefined && !sharesOwner(this.fixture)
    if (isSliced && !blocks) return undefined
    const theirs = this.script.programs[one.form ?? 'lifted'].world
    const drifts = one.drifts?.map((drift) => carriedOver(drift, theirs, program.world))
    const trial = trialOf({...one, drifts}, program, this.fixture.suffix, isSliced ? (blocks ?? []) : [])
    const isGuarded = stage !== 'moved'
    const outcome = await this.bench.run({...trial, mode: one.applies ? 'converge' : 'plan', takesTurns: !isGuarded})
    const found = judge(one, outcome, {converted, isGuarded, ...this.leeway, world: program.world, restless})
    const old = new Set(known.map((mismatch) => JSON.stringify(mismatch)))
    return found.filter((mismatch) => !old.has(JSON.stringify(mismatch)))
  }

  /** Only one twin plans an update, which may or may not change something. */
  private async applyAlone(planned: Judged, twin: Twin, doubts: readonly Mismatch[]): Promise<Mismatch[]> {
    const one = {...planned, applies: true}
    const trial = azurermTrial(one, this.fixture, this.script.programs)
    const theirs: Outcome =
      Object.keys(one.actions).length > 0 ? await this.bench.run(trial) : {actions: {}, world: trial.world}
    const {world, error} = theirs
    if (error !== undefined || !world) {
      return doubts.map((doubt) => ({...doubt, azurerm: `${doubt.azurerm} that fails`}))
    }
    const secrets = newSecrets(trial.world, world, this.leeway.types)
    const ours = await this.tryOn({...one, store: world.store, secrets}, twin)
    const others = ours?.filter((mismatch) => !isDoubt(mismatch)) ?? []
    const isUnseen = !isDeepStrictEqual(world.dataPlane, trial.world.dataPlane) || Boolean(theirs.operations?.length)
    return [...doubts.map((doubt) => ({...doubt, endsAlike: others.length === 0 && !isUnseen})), ...others]
  }

  private report({title, edits}: Pick<Case, 'edits' | 'title'>, place: Place, mismatches: readonly Mismatch[]): void {
    this.verdict.findings.push(...mismatches.map((mismatch) => ({...mismatch, title, edits, place: placeOf(place)})))
  }
}

/** What azurerm holds in sets, before or after any edit. */
function setsIn({type}: Fixture, {programs, cases}: Script, schema: Schema): SetMembers {
  const instances = cases.map(({inputs, subject = ''}) => ({attributes: inputs?.[subject] ?? {}}))
  return setMembersOf({resources: [...programs.lifted.world.resources, {type, instances}]}, schema)
}

/** No fixture's failure stops another. */
export async function runTwins(fixtures: readonly Fixture[], options: TwinOptions = {}): Promise<Verdict[]> {
  const {log = () => {}, cache, jobs, reruns = cache === 'fresh'} = options
  const [services, schema] = await Promise.all([loadServices(), azurermSchema()])
  const bench = new Bench(services, {log, jobs, reruns})
  const scripts = scriptsFor(fixtures, {bench, services, log, cache})
  const inTurn = pLimit(TYPES_AT_ONCE)

  async function verdictOn(fixture: Fixture, script: Error | Script | undefined): Promise<Verdict> {
    if (!script || script instanceof Error) {
      return {...emptyVerdict(fixture), findings: [failure('azurerm', String(script?.message))]}
    }
    const sets = setsIn(fixture, script, schema)
    const comparison = new Comparison(fixture, script, {sets, types: services.types}, bench, options)
    await inTurn(() => comparison.run()).catch((error: Error) => {
      comparison.verdict.findings.push(failure('the test', error.stack ?? error.message))
    })
    return {...comparison.verdict, gaps: gapsIn(fixture, script, schema), refused: refusedEdits(script)}
  }
  const verdicts = await Promise.all(
    fixtures.map(async (fixture, index) => {
      const verdict = await verdictOn(fixture, await scripts[index]?.catch((error: Error) => error))
      options.onVerdict?.(verdict)
      return verdict
    }),
  ).finally(() => bench.close())
  if (bench.recalled > 0) log(`${bench.recalled} trials were the same as in an earlier run, and were not run again.`)
  return verdicts
}
