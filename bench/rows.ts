import {findBinary} from '../scripts/tools/find.js'
import {type Files, fixture, PAID_FLAGS, type Sandbox, withSandbox} from '../test/support/index.js'
import {flatEstate, upgradedEstate} from './estates.js'
import {type Figure, share, timeAndMemory, timeRatio} from './figures.js'
import {AZSHIFT, lastOutput, medians, probed, timed, type Usage} from './measure.js'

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

async function scan({rounds}: Settings): Promise<Figure[]> {
  return withSandbox({files: await upgradedEstate(INSTANCES)}, async (sandbox) => {
    const [base, run] = await medians(rounds, [
      () => probed(sandbox, ['-e', 'JSON.parse(fs.readFileSync("terraform.tfstate", "utf8"))']),
      () => probed(sandbox, [AZSHIFT, 'scan', '--json', '--state', 'terraform.tfstate']),
    ])
    confirm(lastOutput(sandbox).resources.length === INSTANCES, 'scan did not list every instance')
    return timeAndMemory('scan 100,000 / JSON.parse', 3, run, base)
  })
}

async function generateGrowth({rounds}: Settings): Promise<Figure[]> {
  const job = async (instances: number) => {
    const files = await upgradedEstate(instances)
    return () => onCopy(files, ['generate', '--offline'], ({blocks}) => blocks.moved > instances / 2)
  }
  const [run, base] = await medians(rounds, [await job(INSTANCES), await job(INSTANCES / 10)])
  return timeAndMemory('generate 100,000 / 10,000', 12, run, base)
}

async function convertGrowth({rounds}: Settings): Promise<Figure[]> {
  const job = (blocks: number) => () =>
    onCopy(flatEstate(blocks), ['convert', ...PAID_FLAGS], ({converted}) => converted.length >= blocks)
  const [run, base] = await medians(rounds, [job(BLOCKS), job(BLOCKS / 10)])
  return timeAndMemory('convert 5,000 / 500', 12, run, base)
}

async function convertAgainstPlan({estate, rounds}: Settings): Promise<Figure[]> {
  const plan = async (sandbox: Sandbox) => ({wall: await timed(sandbox, [findBinary('terraform'), 'plan'])})
  const [run, base] = await medians(rounds, [
    () => withSandbox({from: estate}, (sandbox) => probed(sandbox, [AZSHIFT, 'convert'], RAN_TO_THE_END)),
    () => initialised(estate, plan),
  ])
  return [share('convert estate / terraform plan', 50, run.wall, base.wall)]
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
  generate: {needs: [], measure: generateGrowth},
  convert: {needs: [], measure: convertGrowth},
  estate: {needs: ['terraform', 'azurerm'], measure: convertAgainstPlan},
  upgrade: {needs: PLANNERS, measure: upgrade},
  migrate: {needs: PLANNERS, measure: ownTime},
  rehearse: {needs: PLANNERS, measure: rehearsal},
}
