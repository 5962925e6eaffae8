import {isDeepStrictEqual} from 'node:util'

import type {JsonObject} from '../../model/json/json.js'
import {at, dropNulls, merge, objectsAt, textAt, without} from '../document.js'
import {
  type ArmRequest,
  type EmulatedService,
  failure,
  guidFor,
  ok,
  type Resource,
  type ResourceEffect,
} from '../service.js'
import type {Store} from '../store.js'

const MACHINE = /\/providers\/Microsoft\.Compute\/virtualMachines\/[^/]+$/i
const WINDOWS = 'properties.osProfile.windowsConfiguration'
const OS_DISK = 'properties.storageProfile.osDisk'
const UNNAMED = '_OsDisk_1_'

function osDiskDefaults(machine: Resource): JsonObject {
  const {id, name} = machine
  const diskName = textAt(machine, `${OS_DISK}.name`) || `${name}${UNNAMED}${guidFor(id, 'osDisk').replaceAll('-', '')}`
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

const LINKS = [
  'capacityReservation.capacityReservationGroup',
  'host',
  'hostGroup',
  'proximityPlacementGroup',
  'virtualMachineScaleSet',
]

/** A reference with no id takes the link away: azurerm sends one for that, and its tests read back none. */
function withLinksTakenAway(body: JsonObject): JsonObject {
  const emptied = LINKS.filter((link) => isDeepStrictEqual(at(body, `properties.${link}`), {}))
  return merge(body, {properties: Object.fromEntries(emptied.map((link) => [link.split('.')[0], null]))})
}

/**
 * A PUT of a machine that exists works as a PATCH: what it leaves out, or sends as null, stays as it is (Microsoft Learn,
 * "PUT calls for creation or updates on compute resources"). Its tags are Resource Manager's, and are replaced.
 */
function putMachine({path, body}: ArmRequest, store: Store) {
  const sent = withLinksTakenAway(dropNulls(heeded(body)))
  return ok(store.get(path) ? store.patch(path, {tags: null, ...sent}) : store.put(path, sent))
}

function patchMachine({path, body}: ArmRequest, store: Store) {
  return store.get(path) && ok(store.patch(path, withLinksTakenAway(body)))
}

/** Only a GET that asks for the user data has it. */
function getMachine({path, query}: ArmRequest, store: Store) {
  const machine = store.get(path)
  const userData = at(store.provenance.get(path.toLowerCase())?.sent, 'properties.userData')
  return machine && query.get('$expand') === 'userData' ? ok(merge(machine, {properties: {userData}})) : undefined
}

function capitalised(machine: Resource, link: string, part: RegExp) {
  const id = textAt(machine, `properties.${link}.id`)
  return id ? {id: id.replace(part, (text) => text.toUpperCase())} : undefined
}

/** Azure makes a disk of its own from an image, unless the machine's is ephemeral. */
function madeDiskId(machine: Resource): string | undefined {
  const isMade =
    textAt(machine, `${OS_DISK}.createOption`) === 'FromImage' && !at(machine, `${OS_DISK}.diffDiskSettings`)
  return isMade ? textAt(machine, `${OS_DISK}.managedDisk.id`) : undefined
}

function makeOsDisk(machine: Resource, store: Store): void {
  const id = madeDiskId(machine)
  if (!id || store.get(id)) return
  const stated = (path: string) => at(machine, `${OS_DISK}.${path}`)
  const keys = stated('managedDisk.diskEncryptionSet.id')
  store.make(id, {
    location: machine.location,
    sku: {name: stated('managedDisk.storageAccountType')},
    properties: {
      creationData: {createOption: 'FromImage'},
      diskSizeGB: stated('diskSizeGB'),
      encryption: keys && {diskEncryptionSetId: keys, type: 'EncryptionAtRestWithCustomerKey'},
      osType: stated('osType'),
    },
  })
}

/** A machine reports the size that its OS disk has, which is where azurerm changes it. */
function reportSize(disk: Resource, store: Store): void {
  const diskSizeGB = at(disk, 'properties.diskSizeGB')
  for (const machine of store.ofType('Microsoft.Compute/virtualMachines')) {
    const isOwn = textAt(machine, `${OS_DISK}.managedDisk.id`)?.toLowerCase() === disk.id.toLowerCase()
    if (!isOwn || at(machine, `${OS_DISK}.diskSizeGB`) === diskSizeGB) continue
    const resized = merge(machine, {properties: {storageProfile: {osDisk: {diskSizeGB}}}})
    store.load([[machine.id.toLowerCase(), resized as Resource]])
  }
}

/** A disk outlives its machine, unless it was attached with `deleteOption = "Delete"`. */
function deleteDisks(machine: Resource, store: Store): void {
  for (const disk of [at(machine, OS_DISK), ...objectsAt(machine, 'properties.storageProfile.dataDisks')]) {
    const id = textAt(disk, 'managedDisk.id')
    if (id && textAt(disk, 'deleteOption') === 'Delete') store.delete(id)
  }
}

/** A name that Azure chose would be a new one each time, though here it is not. */
function refuseLeftOverDisk({before, after}: ResourceEffect, _: Store, earlier: Store) {
  const id = !before && after && textAt(after, `${OS_DISK}.name`)?.includes(UNNAMED) === false && madeDiskId(after)
  const message = `Disk ${id} already exists. Only CreateOption.Attach is supported.`
  return id && earlier.get(id) ? failure(409, 'OperationNotAllowed', message) : undefined
}

function refuseShrinking({before, after, request}: ResourceEffect) {
  const size = (disk?: JsonObject) => Number(at(disk, 'properties.diskSizeGB'))
  const shrinks = after && size(request.body) < size(before)
  return shrinks ? failure(400, 'BadRequest', 'The size of a disk can only be increased.') : undefined
}

export default {
  types: {
    'Microsoft.Compute/availabilitySets': {
      uses: ['properties.proximityPlacementGroup.id'],
      whenInUse: [409, 'OperationNotAllowed'],
      fixed: ['properties.platformFaultDomainCount', 'properties.platformUpdateDomainCount'],
      defaults: {sku: {name: 'Classic'}},
    },
    'Microsoft.Compute/disks': {
      uses: ['properties.diskAccessId', 'properties.encryption.diskEncryptionSetId'],
      whenInUse: [409, 'OperationNotAllowed'],
      fixed: [
        'zones',
        ...['createOption', 'imageReference.id', 'logicalSectorSize', 'sourceResourceId', 'sourceUri'].map(
          (key) => `properties.creationData.${key}`,
        ),
      ],
      refuses: refuseShrinking,
      written: reportSize,
      defaults: {properties: {diskSizeGB: 32, diskIOPSReadWrite: 500, diskMBpsReadWrite: 60}},
      computed: (disk) => ({
        properties: {
          diskState: 'Unattached',
          osType: textAt(disk, 'properties.osType') || null,
          uniqueId: guidFor(disk.id, 'uniqueId'),
        },
      }),
    },
    'Microsoft.Compute/proximityPlacementGroups': {
      whenInUse: [409, 'OperationNotAllowed'],
      defaults: {properties: {proximityPlacementGroupType: 'Standard'}},
    },
    'Microsoft.Compute/virtualMachines': {
      written: makeOsDisk,
      deleted: deleteDisks,
      uses: [
        `${OS_DISK}.managedDisk.id`,
        'properties.availabilitySet.id',
        'properties.networkProfile.networkInterfaces.id',
        'properties.proximityPlacementGroup.id',
        'properties.storageProfile.dataDisks.managedDisk.id',
      ],
      whenMissing: [404, 'NotFound'],
      fixed: [
        'zones',
        `${OS_DISK}.name`,
        'properties.availabilitySet.id',
        'properties.osProfile.adminUsername',
        'properties.osProfile.computerName',
        'properties.osProfile.linuxConfiguration.ssh.publicKeys.keyData',
        ...['id', 'offer', 'publisher', 'sku'].map((key) => `properties.storageProfile.imageReference.${key}`),
      ],
      refuses: refuseLeftOverDisk,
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
    'Microsoft.Compute/virtualMachines/extensions': {
      replacedByPatch: ['properties.settings'],
      fixed: ['properties.publisher'],
      writeOnly: ['properties.protectedSettings'],
    },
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
    {method: 'PATCH', path: MACHINE, answer: patchMachine},
    {method: 'GET', path: MACHINE, answer: getMachine},
  ],
} satisfies EmulatedService
