import {findBinary} from '../scripts/tools/find.js'
import {type Files, fixture, PAID_FLAGS, type Sandbox, withSandbox} from '../test/support/index.js'
import {bareState, flatEstate, upgradedEstate} from './estates.js'
import {EXCESSES} from './excesses.js'
import {type Figure, share, timeAndMemory, timeRatio} from './figures.js'
import {AZSHIFT, lastOutput, medians, probed, timed, type Usage} from './measure.js'
import {parsingProgram} from './parsing.js'
import {batchAgainstSingles, migrateAgainstPlan} from './runs.js'

export interface Settings {
  /** A deployed azurerm root, with the emulator's store.json. */
  readonly estate: string
  readonly rounds: number
}

export interface Row {
  /** The binaries and providers that it runs. */
  readonly needs: readonly string[]
  measure(settings: Settings): Promise<Figure[]>
}

const INSTANCES = 100_000
const BLOCKS = 5000
/** For ten times the work. */
const LINEAR = {time: 12, memory: 12}
const PARSE_STATE = ['-e', 'JSON.parse(fs.readFileSync("terraform.tfstate", "utf8"))']
const PLANNERS = ['terraform', 'azurerm', 'azapi']
/** A bad grade or an open decision is still the whole of the work. */
const RAN_TO_THE_END = [0, 3, 4]

function help({rounds}: Settings): Promise<Figure[]> {
  return withSandbox({}, async (sandbox) => {
    const node = (args: string[]) => async () => ({wall: await timed(sandbox, [process.execPath, ...args])})
    const [run, base] = await medians(rounds * 7, [node([AZSHIFT, '--help']), node(['-e', '0'])])
    return [timeRatio('--help / node -e 0', 4, run.wall, base.wall)]
  })
}

let largeEstate: Promise<Files> | undefined

/** Made once for the rows that share it. */
const large = (): Promise<Files> => (largeEstate ??= upgradedEstate(INSTANCES))

async function scan({rounds}: Settings): Promise<Figure[]> {
  const scanOf = (name: string, state: string) =>
    withSandbox({files: {'terraform.tfstate': state}}, async (sandbox) => {
      const [base, run] = await medians(rounds, [
        () => probed(sandbox, PARSE_STATE),
        () => probed(sandbox, [AZSHIFT, 'scan', '--json', '--state', 'terraform.tfstate']),
      ])
      confirm(lastOutput(sandbox).resources.length === INSTANCES, 'scan did not list every instance')
      return timeAndMemory(`scan ${name} / JSON.parse`, {time: 2.5, memory: 3}, run, base)
    })
  return [
    ...(await scanOf('100,000', (await large())['terraform.tfstate'])),
    ...(await scanOf('100,000 bare ids', bareState(INSTANCES))),
  ]
}

async function generate({rounds}: Settings): Promise<Figure[]> {
  const job = (files: Files, instances: number) => () =>
    onCopy(files, ['generate', '--offline'], ({blocks}) => blocks.moved > instances / 2)
  const files = await large()
  const small = await upgradedEstate(INSTANCES / 10)
  const [run, tenth, parsed] = await withSandbox({files}, (sandbox) =>
    medians(rounds, [job(files, INSTANCES), job(small, INSTANCES / 10), () => probed(sandbox, PARSE_STATE)]),
  )
  return [
    ...timeAndMemory('generate 100,000 / JSON.parse', {time: 5, memory: 3}, run, parsed),
    ...timeAndMemory('generate 100,000 / 10,000', LINEAR, run, tenth),
  ]
}

async function convert({rounds}: Settings): Promise<Figure[]> {
  const job = (files: Files, blocks: number) => () =>
    onCopy(files, ['convert', ...PAID_FLAGS], ({converted}) => converted.length >= blocks)
  const files = flatEstate(BLOCKS)
  const parsing = {'main.tf': files['main.tf'], 'parse.mjs': await parsingProgram()}
  const [run, tenth, parsed] = await withSandbox({files: parsing}, async (sandbox) => {
    const parse = async () => {
      const usage = await probed(sandbox, ['parse.mjs', 'main.tf'])
      confirm(lastOutput(sandbox).blocks >= BLOCKS, 'the parser did not read every block')
      return usage
    }
    return medians(rounds, [job(files, BLOCKS), job(flatEstate(BLOCKS / 10), BLOCKS / 10), parse])
  })
  return [
    timeRatio('convert 5,000 / parsing them', 4, run.wall, parsed.wall),
    ...timeAndMemory('convert 5,000 / 500', LINEAR, run, tenth),
  ]
}

function convertAgainstPlan({estate, rounds}: Settings): Promise<Figure[]> {
  return initialised(estate, async (planned) => {
    const [run, base] = await medians(rounds, [
      () => withSandbox({from: estate}, (sandbox) => probed(sandbox, [AZSHIFT, 'convert'], RAN_TO_THE_END)),
      async () => ({wall: await timed(planned, [findBinary('terraform'), 'plan'])}),
    ])
    return [share('convert estate / terraform plan', 25, run.wall, base.wall)]
  })
}

async function limits({rounds}: Settings): Promise<Figure[]> {
  const figures: Figure[] = []
  for (const {name, code, write} of EXCESSES) {
    const [{wall}] = await withSandbox({}, (sandbox) => {
      write(sandbox.root)
      const refusal = async () => {
        const run = {wall: await timed(sandbox, [process.execPath, AZSHIFT, 'convert', '--json'], [1])}
        confirm(lastOutput(sandbox).diagnostics[0].code === code, `${name} was not refused as ${code}`)
        return run
      }
      return medians(rounds, [refusal])
    })
    figures.push({work: `refusing ${name}`, value: wall / 1000, limit: 2, unit: 's'})
  }
  return figures
}

function upgrade(): Promise<Figure[]> {
  return initialised(fixture('generate/upgrade/after'), async (sandbox) => {
    const {plans} = await probed(sandbox, [AZSHIFT, 'generate'], RAN_TO_THE_END)
    confirm(plans > 0, 'generate made no plan')
    return [{work: 'generate on a module upgrade: plans', value: plans, limit: 1, unit: ''}]
  })
}

async function ownTime({estate, rounds}: Settings): Promise<Figure[]> {
  const migrate = (sandbox: Sandbox) => probed(sandbox, [AZSHIFT, 'migrate'], RAN_TO_THE_END)
  const verify = async (sandbox: Sandbox) => {
    await timed(sandbox, [process.execPath, AZSHIFT, 'convert'], RAN_TO_THE_END)
    return probed(sandbox, [AZSHIFT, 'verify'], RAN_TO_THE_END)
  }
  const [verified, migrated] = await medians(rounds, [
    () => initialised(estate, verify),
    () => initialised(estate, migrate),
  ])
  const own = (name: string, {wall, waited}: Usage) =>
    share(`${name}: own time / Terraform's`, 10, wall - waited, waited)
  return [
    own('verify', verified),
    own('migrate', migrated),
    {work: 'migrate: plans', value: migrated.plans, limit: 3, unit: ''},
  ]
}

async function rehearsal({estate, rounds}: Settings): Promise<Figure[]> {
  const rehearse = () => withSandbox({from: estate}, (sandbox) => probed(sandbox, [AZSHIFT, 'rehearse']))
  const [run] = await medians(rounds, [rehearse])
  return [timeRatio('rehearse / its Terraform runs', 1.5, run.wall, run.children)]
}

function onCopy(files: Files, args: string[], isWhole: (result: ReturnType<typeof lastOutput>) => boolean) {
  return withSandbox({files}, async (sandbox) => {
    const usage = await probed(sandbox, [AZSHIFT, ...args, '--json'])
    confirm(isWhole(lastOutput(sandbox)), `${args[0]} left work undone`)
    return usage
  })
}

function initialised<Result>(from: string, work: (sandbox: Sandbox) => Promise<Result>): Promise<Result> {
  return withSandbox({from}, async (sandbox) => {
    await sandbox.init()
    return work(sandbox)
  })
}

/** A run that skipped its work would look fast. */
function confirm(holds: boolean, fault: string): void {
  if (!holds) throw new Error(`Not measured: ${fault}.`)
}

export const ROWS: Readonly<Record<string, Row>> = {
  help: {needs: [], measure: help},
  scan: {needs: [], measure: scan},
  generate: {needs: [], measure: generate},
  convert: {needs: [], measure: convert},
  limits: {needs: [], measure: limits},
  estate: {needs: ['terraform', 'azurerm'], measure: convertAgainstPlan},
  upgrade: {needs: PLANNERS, measure: upgrade},
  migrate: {needs: PLANNERS, measure: ownTime},
  wait: {needs: PLANNERS, measure: migrateAgainstPlan},
  batch: {needs: PLANNERS, measure: batchAgainstSingles},
  rehearse: {needs: PLANNERS, measure: rehearsal},
}
