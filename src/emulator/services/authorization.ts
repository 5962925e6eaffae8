import {parseArmId} from '../../model/arm-id.js'
import {textAt} from '../document.js'
import {
  type ArmRequest,
  type EmulatedService,
  failure,
  GUID,
  ok,
  type Resource,
  type ResourceEffect,
} from '../service.js'
import {isWithin, type Store} from '../store.js'

const DEFINITIONS = 'Microsoft.Authorization/roleDefinitions'
const BUILT_IN_ROLES = {
  AcrPull: '7f951dda-4ed3-4680-a7ca-43fe172d538d',
  Contributor: 'b24988ac-6180-42a0-ab88-20f7382dd24c',
  'Network Contributor': '4d97b98b-1d4f-4787-a291-c67834d212e7',
  Owner: '8e3af657-a8ff-443c-a75c-2fe8c4bcb635',
  Reader: 'acdd72a7-3385-48ef-bd42-f606fba81ae7',
}

const scopeOf = (resource: Resource) => parseArmId(resource.id)?.parentId ?? ''

/** ARM gives a role's id under the subscription, at whatever scope it was written or is asked for. */
function roles(path: string, store: Store): Resource[] {
  const subscription = /^\/subscriptions\/([^/]+)/i.exec(path)?.[1] ?? GUID
  const builtIn = Object.entries(BUILT_IN_ROLES).map(([roleName, name]) => ({
    name,
    type: DEFINITIONS,
    properties: {roleName, type: 'BuiltInRole'},
  }))
  const collection = `/subscriptions/${subscription}/providers/${DEFINITIONS}`
  return [...builtIn, ...store.ofType(DEFINITIONS)].map((role) => ({...role, id: `${collection}/${role.name}`}))
}

function listRoles({path, query}: ArmRequest, store: Store) {
  const wanted = /roleName eq '(.*)'/i.exec(query.get('$filter') ?? '')?.[1]?.toLowerCase()
  const isWanted = (role: Resource) => !wanted || textAt(role, 'properties.roleName')?.toLowerCase() === wanted
  return ok({value: roles(path, store).filter(isWanted)})
}

function readRole({path}: ArmRequest, store: Store) {
  const role = store.get(path) ?? roles(path, store).find(({name}) => path.toLowerCase().endsWith(`/${name}`))
  return role && ok(role)
}

function refuseIfLocked({path}: ArmRequest, store: Store) {
  if (/\/Microsoft.Authorization\/locks\//i.test(path)) return undefined
  const covers = (lock: Resource) => isWithin(path, scopeOf(lock)) || isWithin(scopeOf(lock), path)
  const isLocked = store.ofType('Microsoft.Authorization/locks').some(covers)
  return isLocked ? failure(409, 'ScopeLocked', `${path} is under a lock`) : undefined
}

const roleOf = (assignment: Resource) =>
  textAt(assignment, 'properties.roleDefinitionId')?.split('/').at(-1)?.toLowerCase()

/** A role is known by its GUID, under whatever scope it is named. */
function refuseAssignment({before, after}: ResourceEffect) {
  const isOtherRole = before && after && roleOf(before) !== roleOf(after)
  return isOtherRole
    ? failure(400, 'RoleAssignmentUpdateNotPermitted', 'The role of an assignment cannot be changed.')
    : undefined
}

function refuseAssignedRole({before, after}: ResourceEffect, store: Store) {
  const isAssigned =
    !after && store.ofType('Microsoft.Authorization/roleAssignments').map(roleOf).includes(before?.name.toLowerCase())
  return isAssigned ? failure(409, 'RoleDefinitionHasAssignments', 'The role is still assigned.') : undefined
}

/** azurerm waits after an update until these two differ. */
function datesOf({id}: Resource, store: Store) {
  const createdOn = '2026-01-01T00:00:00Z'
  return {properties: {createdOn, updatedOn: store.get(id) ? '2026-01-02T00:00:00Z' : createdOn}}
}

export default {
  types: {
    // What it refuses is a route, since it covers other resources.
    'Microsoft.Authorization/locks': {},
    'Microsoft.Authorization/roleAssignments': {
      fixed: ['properties.principalId'],
      whenFixed: [400, 'RoleAssignmentUpdateNotPermitted'],
      refuses: refuseAssignment,
      status: {PUT: 201},
      computed: (assignment) => ({properties: {scope: scopeOf(assignment)}}),
    },
    [DEFINITIONS]: {
      refuses: refuseAssignedRole,
      computed: datesOf,
      readOnly: ['properties.createdOn', 'properties.updatedOn'],
      status: {PUT: 201},
    },
  },
  routes: [
    {method: 'GET', path: /\/roleDefinitions$/i, answer: listRoles},
    {method: 'GET', path: /\/roleDefinitions\/[^/]+$/i, answer: readRole},
    {method: 'DELETE', path: /^\/subscriptions\//i, answer: refuseIfLocked},
  ],
} satisfies EmulatedService
