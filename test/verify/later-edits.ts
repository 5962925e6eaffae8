import {expect} from 'chai'

import {fixture, GUID, readFiles, Sandbox} from '../support/index.js'

export const FOLDER = fixture('verify/later-edits')
const GROUP = `/subscriptions/${GUID}/resourceGroups/rg`

export const DOOMED = ['named', 'omitted', 'placed', 'reordered', 'triggered']

export async function openEstate(): Promise<Sandbox> {
  const files = Object.entries(readFiles(FOLDER)).filter(([name]) => name.endsWith('.tf'))
  const box = await Sandbox.open({files: Object.fromEntries(files), providers: ['azapi']})
  const put = (type: string, names: string[], body) => {
    for (const name of names) box.arm.store.put(`${GROUP}/providers/Microsoft.${type}/${name}`, body)
  }
  const location = 'westeurope'
  box.arm.store.put(GROUP, {location})
  const disk = {creationData: {createOption: 'Empty'}, diskSizeGB: 8, networkAccessPolicy: 'AllowAll'}
  put('Compute/disks', ['omitted', 'stated', 'source'], {location, properties: disk})
  put('Compute/disks', ['looked_up', 'looked_up_in_part'], {location, properties: {...disk, hyperVGeneration: 'V2'}})
  const emailReceivers = ['a', 'b'].map((name) => ({name, emailAddress: `${name}@example.com`}))
  put('Insights/actionGroups', ['reordered', 'sorted'], {
    location: 'global',
    properties: {groupShortName: 'v1', enabled: true, emailReceivers},
  })
  put('ManagedIdentity/userAssignedIdentities', ['SUCCEEDED', 'pinned', 'triggered', 'steady', 'placed'], {location})
  put('Network/virtualNetworks', ['vnet'], {location})
  put('Network/virtualNetworks/vnet/subnets', ['nulled', 'left_alone'], {
    properties: {
      addressPrefix: '10.1.0.0/24',
      routeTable: {id: `${GROUP}/providers/Microsoft.Network/routeTables/hub`},
    },
  })
  put('Storage/storageAccounts', ['account'], {location})
  put('Storage/storageAccounts/account/blobServices/default/containers', ['rekeyed'], {
    properties: {metadata: {note: 'MARKER-in-azure'}},
  })
  await box.init()
  return box
}

/** What the verdict must say, whether its plans are fresh or recorded. */
export function itJudgesTheEstate(verdict): void {
  const label = ({address}) => address.split('.')[1]
  const resource = (name) => verdict().resources.find((each) => label(each) === name)
  const found = (code) => verdict().findings.filter((each) => each.code === code)
  const writesOf = (code, name) => found(code).find((each) => label(each) === name).writes

  it('finds each resource that the next edit replaces', () => {
    expect(found('latent-replacement').map(label)).to.have.members(DOOMED)
  })

  it('gives the path and the value that set it off', () => {
    expect(writesOf('latent-replacement', 'omitted')).to.deep.equal([
      {path: 'body.properties.networkAccessPolicy', kind: 'dropped', live: 'AllowAll'},
    ])
    expect(writesOf('latent-replacement', 'reordered')[0]).to.include({path: 'body.properties.emailReceivers'})
    expect(writesOf('latent-replacement', 'named')).to.deep.equal([{path: 'name', kind: 'unknown', live: 'SUCCEEDED'}])
  })

  it('checks a body whose lookup is known at plan time', () => {
    expect(found('latent-loss').map(label)).to.include('looked_up_in_part').and.not.to.include('looked_up')
    expect(writesOf('latent-loss', 'looked_up_in_part')[0].path).to.equal('body.properties.hyperVGeneration')
    expect(verdict().notChecked.map(({code}) => code)).not.to.include('unknown-body')
  })

  it('knows that only ignore_changes keeps a live value over a null', () => {
    expect(resource('nulled').grade).to.equal('change')
    expect(resource('nulled').writes[0]).to.include({path: 'body.properties.routeTable', kind: 'dropped'})
    expect(resource('nulled').causes[0].remedy).to.contain('body.properties.routeTable to lifecycle.ignore_changes')
    expect(resource('left_alone').grade).to.equal('clean')
  })

  it('sees that a sensitive_body changes a live value, and shows neither', () => {
    expect(resource('rekeyed').grade).to.equal('change')
    expect(JSON.stringify(verdict())).not.to.contain('MARKER')
  })
}
