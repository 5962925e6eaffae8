import type {JsonObject} from '../../../../src/model/json/json.js'
import {at, merge, objectsAt, textAt, without} from '../document.js'
import {guidFor, ok, type Request, type Resource, type Service} from '../service.js'
import type {Store} from '../store.js'

const MACHINE = /\/providers\/Microsoft\.Compute\/virtualMachines\/[^/]+$/i
const WINDOWS = 'properties.osProfile.windowsConfiguration'

function osDiskDefaults({id, name}: Resource): JsonObject {
  const diskName = `${name}_OsDisk_1_${guidFor(id, 'osDisk').replaceAll('-', '')}`
  const managedDisk = {id: id.replace(/virtualMachines\/.*/i, `disks/${diskName}`)}
  return {name: diskName, diskSizeGB: 30, deleteOption: 'Detach', managedDisk}
}

function machineDefaults(machine: Resource): JsonObject {
  const patchSettings = {assessmentMode: 'ImageDefault', patchMode: 'AutomaticByOS'}
  const osProfile = at(machine, WINDOWS) && {windowsConfiguration: {patchSettings}}
  return {properties: {osProfile, storageProfile: {osDisk: osDiskDefaults(machine)}}}
}

/** Azure takes an empty patch setting for none, and an attached disk's SKU from the disk, whatever it is sent. */
function heeded(body: JsonObject): JsonObject {
  const patching = ['assessmentMode', 'patchMode'].map((key) => `${WINDOWS}.patchSettings.${key}`)
  const empty = patching.filter((path) => at(body, path) === '')
  return [...empty, 'properties.storageProfile.dataDisks.managedDisk.storageAccountType'].reduce(without, body)
}

function dataDisks(machine: Resource, store: Store): JsonObject[] {
  return objectsAt(machine, 'properties.storageProfile.dataDisks').map((attached) => {
    const disk = store.get(textAt(attached, 'managedDisk.id') ?? '')
    const managedDisk = {storageAccountType: at(disk, 'sku.name')}
    return merge(attached, {diskSizeGB: at(disk, 'properties.diskSizeGB'), managedDisk, toBeDetached: false})
  })
}

/** A machine keeps its identity, its applications and what it was provisioned with when a PUT leaves them out. */
function putMachine({path, body}: Request, store: Store) {
  const before = store.provenance.get(path.toLowerCase())?.sent
  const osProfile = at(before, 'properties.osProfile')
  const kept = {
    identity: before?.identity,
    properties: {
      applicationProfile: at(before, 'properties.applicationProfile'),
      osProfile: osProfile && {adminPassword: at(osProfile, 'adminPassword'), customData: at(osProfile, 'customData')},
    },
  }
  return ok(store.put(path, merge(kept, heeded(body))))
}

/** Only a GET that asks for the user data has it. */
function getMachine({path, query}: Request, store: Store) {
  const machine = store.get(path)
  const userData = at(store.provenance.get(path.toLowerCase())?.sent, 'properties.userData')
  return machine && query.get('$expand') === 'userData' ? ok(merge(machine, {properties: {userData}})) : undefined
}

function capitalised(machine: Resource, link: string, part: RegExp) {
  const id = textAt(machine, `properties.${link}.id`)
  return id ? {id: id.replace(part, (text) => text.toUpperCase())} : undefined
}

export default {
  types: {
    'Microsoft.Compute/availabilitySets': {defaults: {sku: {name: 'Classic'}}},
    'Microsoft.Compute/disks': {
      defaults: {properties: {diskSizeGB: 32, diskIOPSReadWrite: 500, diskMBpsReadWrite: 60}},
      computed: (disk) => ({
        properties: {
          diskState: 'Unattached',
          osType: textAt(disk, 'properties.osType') || null,
          uniqueId: guidFor(disk.id, 'uniqueId'),
        },
      }),
    },
    'Microsoft.Compute/proximityPlacementGroups': {defaults: {properties: {proximityPlacementGroupType: 'Standard'}}},
    'Microsoft.Compute/virtualMachines': {
      defaults: machineDefaults,
      computed: (machine, store) => ({
        properties: {
          // The recordings show these parts of an id in capitals.
          availabilitySet: capitalised(machine, 'availabilitySet', /[^/]+$/),
          proximityPlacementGroup: capitalised(machine, 'proximityPlacementGroup', /(?<=resourceGroups\/)[^/]+/i),
          storageProfile: {dataDisks: dataDisks(machine, store)},
          vmId: guidFor(machine.id, 'vmId'),
        },
      }),
      writeOnly: [
        'properties.osProfile.adminPassword',
        'properties.osProfile.customData',
        'properties.osProfile.windowsConfiguration.additionalUnattendContent.content',
        'properties.userData',
      ],
    },
    'Microsoft.Compute/virtualMachines/extensions': {writeOnly: ['properties.protectedSettings']},
    'Microsoft.Compute/virtualMachines/runCommands': {
      writeOnly: [
        'properties.errorBlobManagedIdentity',
        'properties.outputBlobManagedIdentity',
        'properties.protectedParameters',
        'properties.runAsPassword',
        'properties.source.scriptUriManagedIdentity',
      ],
    },
  },
  routes: [
    {method: 'PUT', path: MACHINE, answer: putMachine},
    {method: 'GET', path: MACHINE, answer: getMachine},
  ],
} satisfies Service
