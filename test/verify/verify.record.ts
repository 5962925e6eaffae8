import {fixture, GUID, recordPlan, recordState, type Sandbox, withSandbox} from '../support/index.js'
import {ESTATE_PLANS} from './estates.js'

const GROUP = `/subscriptions/${GUID}/resourceGroups/rg/providers`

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

async function deploy(estate: string, afterwards?: (box: Sandbox) => void): Promise<void> {
  await withSandbox({from: fixture(`verify/${estate}/before`)}, async (box) => {
    await box.init()
    await box.apply()
    await box.apply(['-refresh-only'])
    afterwards?.(box)
    recordState(box, fixture(`verify/${estate}`))
  })
}

/** Plans of real azapi against the emulator, which the tests of the grades read. */
export default async function record(): Promise<void> {
  await deploy('writes', meddle)
  await deploy('replacements')
  for (const plan of Object.values(ESTATE_PLANS)) await plan(recordPlan)
}
