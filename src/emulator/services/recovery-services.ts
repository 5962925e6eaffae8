import type {JsonObject} from '../../model/json/json.js'
import {textAt} from '../document.js'
import {
  type ArmRequest,
  type EmulatedService,
  failure,
  guidFor,
  ok,
  type Reply,
  type ResourceEffect,
} from '../service.js'
import type {Store} from '../store.js'

const VAULTS = 'Microsoft.RecoveryServices/vaults'
const CONTAINERS = `${VAULTS}/backupFabrics/protectionContainers`

/** Azure gives a bare time of day a date. Its own is the day of the request, and this one never changes. */
function writePolicy({path, text}: ArmRequest, store: Store): Reply {
  const dated: JsonObject = JSON.parse(text.replaceAll(/"(\d\d:\d\d:\d\dZ)"/g, '"2018-07-30T$1"'))
  return ok(store.put(path, dated))
}

function register({path, body, headers}: ArmRequest, store: Store): Reply {
  const location = `https://${headers.host}${path}/operationResults/${guidFor(path, 'operation')}`
  return {...ok(store.put(path, body)), headers: {location}}
}

const IMMUTABILITY = 'properties.securitySettings.immutabilitySettings.state'

/** From the comments in azurerm's source, which makes two writes for this. The error's code is model-labelled. */
function refuseSuddenLock({before, after}: ResourceEffect): Reply | undefined {
  const isSudden =
    textAt(after, IMMUTABILITY) === 'Locked' && (textAt(before, IMMUTABILITY) ?? 'Disabled') === 'Disabled'
  return isSudden ? failure(400, 'InvalidParameter', 'Only a vault that is Unlocked can be Locked.') : undefined
}

export default {
  types: {
    [VAULTS]: {
      presumed: ['backupPolicies'],
      refuses: refuseSuddenLock,
      defaults: {properties: {securitySettings: {immutabilitySettings: {state: 'Disabled'}}}},
      singletons: {
        'backupconfig/vaultconfig': {properties: {enhancedSecurityState: 'Enabled', softDeleteFeatureState: 'Enabled'}},
        'replicationVaultSettings/default': {},
      },
    },
    [`${VAULTS}/backupPolicies`]: {
      defaults: (policy) => {
        const isForMachines = textAt(policy, 'properties.backupManagementType') === 'AzureIaasVM'
        return {properties: {protectedItemsCount: 0, instantRpRetentionRangeInDays: isForMachines ? 2 : undefined}}
      },
    },
    [CONTAINERS]: {computed: () => ({properties: {registrationStatus: 'Registered'}})},
    [`${CONTAINERS}/protectedItems`]: {
      uses: ['properties.policyId'],
      defaults: {properties: {protectionState: 'IRPending'}},
      readOnly: ['properties.friendlyName', 'properties.virtualMachineId', 'properties.workloadType'],
    },
  },
  routes: [
    {method: 'PUT', path: /\/Microsoft\.RecoveryServices\/vaults\/[^/]+\/backupPolicies\/[^/]+$/i, answer: writePolicy},
    {
      method: 'PUT',
      path: /\/backupFabrics\/Azure\/protectionContainers\/[^/]+(\/protectedItems\/[^/]+)?$/i,
      answer: register,
    },
    {
      method: 'GET',
      path: /\/(backupOperations|(protectionContainers|protectedItems)\/[^/]+\/operationResults)\/[^/]+$/i,
      answer: () => ok({status: 'Succeeded'}),
    },
  ],
} satisfies EmulatedService
