import {type Sandbox, succeeded, withSandbox} from '../../support/index.js'
import type {Case} from './cases.js'
import {arrivalHcl, azurermState, editedBlock, PROVIDERS, resourceHcl} from './root.js'
import {ACCOUNT, GROUP, NETWORK} from './shapes.js'

/** What one apply did to one resource. */
export interface Applied {
  readonly methods: readonly string[]
  readonly stored: object
}

export interface Observation {
  readonly case: Case
  readonly before: object
  readonly first: Applied
  readonly next: Applied
}

async function deploy(box: Sandbox, cases: readonly Case[]): Promise<void> {
  const {store} = box.arm
  for (const id of [GROUP, NETWORK, ACCOUNT]) store.put(id, {location: 'westeurope'})
  const owned = cases.map((each) => (each.former ? resourceHcl(each, each.former) : ''))
  box.write({'providers.tf': PROVIDERS, 'main.tf': `resource "terraform_data" "anchor" {}\n${owned.join('')}`})
  await box.init()
  await box.apply()
  for (const {id, live} of cases) store.put(id, live as never)

  const state = JSON.parse(box.read('terraform.tfstate'))
  const moved = cases.filter(({origin}) => origin === 'moved').map(azurermState)
  state.resources = [...state.resources.filter(({name}) => name !== 'anchor'), ...moved]
  box.write({
    'terraform.tfstate': JSON.stringify(state),
    'main.tf': cases.map((each) => resourceHcl(each, each.block) + arrivalHcl(each)).join(''),
  })
  await box.init()
}

const storedIn = (box: Sandbox, {id}: Case) => JSON.parse(JSON.stringify(box.arm.store.get(id) ?? {}))

async function applied(box: Sandbox, cases: readonly Case[]): Promise<Applied[]> {
  const earlier = box.arm.writes.length
  const run = await box.terraform(['apply', '-no-color', '-auto-approve', '-parallelism=64'])
  const writes = box.arm.writes.slice(earlier)
  // azapi fails after its PUT when that changes an `output` which it had planned as known. The store still tells.
  if (writes.length === 0) succeeded(run)
  return cases.map((each) => ({
    methods: writes.filter(({path}) => path.toLowerCase() === each.id.toLowerCase()).map(({method}) => method),
    stored: storedIn(box, each),
  }))
}

/** Puts all the cases in one root, lets `examine` look at it, and then applies it and a later edit of each resource. */
export function tryOut<Result>(cases: readonly Case[], examine: (box: Sandbox) => Promise<Result>) {
  return withSandbox({providers: ['azapi', 'azurerm']}, async (box) => {
    box.arm.allowOverlappingWrites()
    await deploy(box, cases)
    const before = cases.map((each) => storedIn(box, each))
    const result = await examine(box)
    const first = await applied(box, cases)
    box.write({'main.tf': cases.map((each) => resourceHcl(each, editedBlock(each))).join('')})
    const next = await applied(box, cases)
    const observations = cases.map((each, at): Observation => ({
      case: each,
      before: before[at],
      first: first[at]!,
      next: next[at]!,
    }))
    return {result, observations}
  })
}
