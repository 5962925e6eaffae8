import {fixture, GUID, recordPlan, recordState, type Sandbox, withSandbox} from '../support/index.js'

const GROUP = `/subscriptions/${GUID}/resourceGroups/rg/providers`
const UNSUPPRESSED = {env: {ARM_IGNORE_NO_OP_CHANGES: 'false'}}

const planFile = (estate: string, name: string) => fixture(`verify/${estate}/plans/${name}.json`)

/** What people and other tools did after the estate was deployed. */
function meddle({arm: {store}}: Sandbox): void {
  const identities = `${GROUP}/Microsoft.ManagedIdentity/userAssignedIdentities`
  store.patch(`${identities}/drifted`, {tags: {owner: 'someone'}})
  store.patch(`${identities}/retagged`, {tags: {portal: 'yes'}})
  store.patch(`${GROUP}/Microsoft.Network/virtualNetworks/vnet/subnets/native`, {
    properties: {networkSecurityGroup: {id: `${GROUP}/Microsoft.Network/networkSecurityGroups/guarded`}},
  })
  store.patch(`${GROUP}/Microsoft.Network/networkSecurityGroups/carried`, {properties: {flushConnection: true}})
  const properties = {
    size: 3,
    colour: 'teal',
    verbose: false,
    notes: '',
    adminPassword: 'MARKER-under-a-secret-name',
    backend: 'Server=db;Password=MARKER-in-a-connection-string',
    appSettings: [{name: 'PLAIN', value: 'MARKER-in-free-text'}],
    echo: 'made with MARKER-from-a-variable',
  }
  store.put(`${GROUP}/Contoso.Widgets/widgets/widget`, {location: 'westeurope', properties})
  for (const name of ['same', 'other']) {
    store.put(`${GROUP}/Contoso.Widgets/gadgets/${name}`, {properties: {size: 3, colour: 'teal'}})
  }
}

async function deploy(estate: string, afterwards?: (box: Sandbox) => Promise<void>): Promise<void> {
  await withSandbox({from: fixture(`verify/${estate}/before`)}, async (box) => {
    await box.init()
    await box.apply()
    await box.apply(['-refresh-only'])
    await afterwards?.(box)
    recordState(box, fixture(`verify/${estate}`))
  })
}

function planning(estate: string, work: (box: Sandbox) => Promise<void>): Promise<void> {
  return withSandbox({from: fixture(`verify/${estate}`)}, async (box) => {
    await box.init()
    await work(box)
  })
}

async function recordBoth(box: Sandbox, estate: string): Promise<void> {
  await recordPlan(box, planFile(estate, 'plan'))
  box.write({'override.tf': estate === 'writes' ? 'provider "azapi" {\n  ignore_no_op_changes = false\n}\n' : ''})
  await recordPlan(box, planFile(estate, 'unsuppressed'), UNSUPPRESSED)
}

/** Plans of real azapi against the emulator, which the tests of the grades read. */
export default async function record(): Promise<void> {
  await deploy('writes', async (box) => {
    meddle(box)
    await recordPlan(box, planFile('writes', 'baseline'))
  })
  await planning('writes', (box) => recordBoth(box, 'writes'))

  await deploy('replacements')
  await planning('replacements', (box) => recordBoth(box, 'replacements'))

  await planning('traps', async (box) => {
    await recordBoth(box, 'traps')
    box.arm.refuseApiVersions((version, path) => path.endsWith('/acrone') && version.endsWith('-preview'))
    await recordPlan(box, planFile('traps', 'failed'), {fails: true})
  })
  await withSandbox({from: fixture('verify/writes'), binary: 'tofu'}, async (box) => {
    box.write({'main.tf': box.read('before/main.tf'), 'moves.tf': ''})
    await box.init()
    await recordPlan(box, planFile('writes', 'targeted-tofu'), {args: ['-target=azurerm_resource_group.this']})
  })
}
