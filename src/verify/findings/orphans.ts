import {idRuleOf} from '../../catalog/ids/index.js'
import {ignoredPaths} from '../../config/meta-arguments.js'
import {declarationAt} from '../../config/module-tree.js'
import {formatAddress, withoutKeys} from '../../model/address.js'
import {type ArmId, armKey, parseArmId} from '../../model/arm-id.js'
import {groupBy} from '../../model/collections/multimap.js'
import {textAt} from '../../model/json/json-path.js'
import type {ResourceChange} from '../../plan/plan.js'
import {otherIdsOf} from '../../route/arm-identity.js'
import {routeOf} from '../../route/route.js'
import type {Routing} from '../../route/routing.js'
import {afterOf, isAzapiResource, movesAcrossTypes} from '../evidence/evidence.js'
import type {Inquiry} from '../evidence/inquiry.js'
import {isList, isObject, member, type Planned, UNKNOWN} from '../evidence/planned-value.js'
import {isHelper} from '../grade/grade.js'
import {requestOf} from '../request/azapi-request.js'
import type {Finding} from '../verdict.js'

/** What becomes of the instances that a plan forgets. */
export interface Succession {
  readonly findings: Finding[]
  /** From a forgotten instance to the one that holds it from now on. */
  readonly heirs: Map<ResourceChange, ResourceChange>
}

type Search = {heir: ResourceChange} | {problem: string; remedy: string} | 'unchecked'

const NO_OWNER = {
  problem: 'It is forgotten and nothing takes it over, so it would live on unmanaged.',
  remedy: 'Declare it and run azshift generate, or take out its removed block.',
}

/** Forgetting these leaves nothing behind that was theirs. */
const OWNS_NOTHING = /^azapi_(update_resource|resource_action)$/

const plainId = (change: ResourceChange): string | undefined =>
  textAt(change.before, 'id')
    ?.toLowerCase()
    .replace(/^https:\/\//, '')

export function succession(inquiry: Inquiry): Succession {
  const result: Succession = {findings: [], heirs: new Map()}
  const imports = groupBy(
    inquiry.changes.filter(({imported}) => imported),
    plainId,
  )
  for (const change of inquiry.changes) {
    for (const finding of abandonedChildren(change, inquiry)) result.findings.push(finding)
    if (change.action !== 'forget' || isHelper(change) || OWNS_NOTHING.test(change.address.type)) continue

    const address = formatAddress(change.address)
    const search = findHeir(change, imports.get(plainId(change) ?? '') ?? [], inquiry)
    if (search === 'unchecked') inquiry.gaps.note('folded-value', address)
    else if ('heir' in search) result.heirs.set(change, search.heir)
    else result.findings.push({code: 'orphaned', address, message: search.problem, remedy: search.remedy})
  }
  return result
}

/** The instances that a person chose to leave unmanaged, under each address that a finding may give them. */
export function forgottenByChoice(changes: readonly ResourceChange[], chosen: ReadonlySet<string>): Set<string> {
  const isChosen = ({action, address}: ResourceChange): boolean =>
    action === 'forget' && [address, withoutKeys(address)].some((each) => chosen.has(formatAddress(each)))
  return new Set(
    changes
      .filter(isChosen)
      .flatMap(({address, previousAddress = address}) => [address, previousAddress].map(formatAddress)),
  )
}

function findHeir(change: ResourceChange, sameId: readonly ResourceChange[], inquiry: Inquiry): Search {
  const routing = inquiry.owners.routing(change)
  const reimported = sameId.find(({address}) => address.type === change.address.type)
  if (reimported) return {heir: reimported}
  if (routing?.route === 'fold') return findHolder(change, routing, inquiry)

  const id = inquiry.owners.formerId(change)
  const otherIds = otherIdsOf({address: change.address, attributes: change.before ?? {}}).map(({text}) => text)
  const owners = [id, ...otherIds].flatMap((each) => inquiry.owners.of(each))
  const owner = owners.find(({action}) => action !== 'create') ?? sameId[0]
  const heir = owner ?? inlineOwner(parseArmId(id ?? ''), inquiry) ?? inquiry.owners.patchesOf(id ?? '')[0]
  return heir ? {heir} : NO_OWNER
}

/** The parent whose own body declares the child, as a route table's may declare its routes. */
function inlineOwner(child: ArmId | undefined, inquiry: Inquiry): ResourceChange | undefined {
  const property = armKey(child?.type.split('/').at(-1) ?? '')
  return inquiry.owners.of(child?.parentId).find((parent) => {
    const bodies = inquiry.bodies(parent)
    const items = within(member((bodies?.configured ?? bodies?.planned)?.body, 'properties'), property)
    const listed =
      isList(items) && items.some((item) => armKey(String(member(item, 'name'))) === armKey(child?.name ?? ''))
    // Under `ignore_changes` the body only echoes the children, and manages none of them.
    const echoed = inquiry.code.ignoredPaths(parent.address).some((path) => armKey(path.at(-1) ?? '') === property)
    if (listed && !bodies?.configured) inquiry.gaps.note('folded-value', formatAddress(parent.address))
    return listed && !echoed
  })
}

function within(object: Planned, name: string): Planned {
  if (!isObject(object)) return object === UNKNOWN ? object : undefined
  return object[Object.keys(object).find((key) => armKey(key) === armKey(name)) ?? name]
}

function findHolder(change: ResourceChange, {armId, foldedValues}: Routing, inquiry: Inquiry): Search {
  const rule = idRuleOf(change.address.type)
  const property = rule?.kind === 'fold' ? rule.property : ''
  const candidates = [
    ...inquiry.owners.of(armId?.text).filter(isAzapiResource),
    ...inquiry.owners.patchesOf(armId?.text ?? ''),
  ]
  if (!candidates[0]) {
    const problem = `It is forgotten, and no azapi block manages the resource whose ${property} it set.`
    return {problem, remedy: 'Take out its removed block, and keep it on azurerm for as long as its owner is.'}
  }
  const answers = candidates.map((candidate) => {
    const bodies = inquiry.bodies(candidate)
    const {body} = bodies?.configured ?? requestOf(afterOf(candidate))
    const held = holds(
      property.split('.').reduce(within, member(body, 'properties') ?? (body === UNKNOWN ? body : {})),
      foldedValues,
    )
    // With no configured body to go by, this is the live one, of which the configured one is only a part.
    return bodies && !bodies.configured && held ? undefined : held
  })
  const heir = candidates[answers.indexOf(true)]
  if (heir) return {heir}
  if (answers.includes(undefined)) return 'unchecked'
  const owner = formatAddress(candidates[0].address)
  return {
    problem: `It is forgotten, but the body of ${owner} does not hold what it set.`,
    remedy: `Add it to body.properties.${property} there, or take out the removed block.`,
  }
}

/** Undefined when an unknown part, or a fold with no value to look for, leaves it open. */
function holds(part: Planned, wanted: readonly string[]): boolean | undefined {
  const texts = new Set<string | symbol>()
  const gather = (value: Planned): void => {
    if (typeof value !== 'object') texts.add(value === UNKNOWN ? value : armKey(String(value)))
    else for (const [key, each] of Object.entries(value ?? {})) [key, each].forEach(gather)
  }
  gather(part)
  // A key's URL, or a single address, may come with a version or a mask after it.
  const has = (value: string): boolean =>
    texts.has(armKey(value)) ||
    (!value.startsWith('/') &&
      [...texts].some((text) => typeof text === 'string' && `/${text}/`.includes(`/${armKey(value)}/`)))
  if (wanted.length > 0 && wanted.every(has)) return true
  return wanted.length === 0 || texts.has(UNKNOWN) ? undefined : false
}

/** A move carries one ARM resource. The children that azurerm kept as inline blocks each need an owner too. */
function abandonedChildren(change: ResourceChange, inquiry: Inquiry): Finding[] {
  const former = change.previousAddress ?? change.address
  const rule = movesAcrossTypes(change) || change.action === 'forget' ? idRuleOf(former.type) : undefined
  if (rule?.kind !== 'own' || !rule.children) return []
  // Children under `ignore_changes` were someone else's all along, such as a policy's DNS zone group.
  const {formerTree} = inquiry.evidence
  const ignored = ignoredPaths(formerTree && declarationAt(formerTree, former)?.block).map(([name]) => name)
  if (Object.keys(rule.children).every((block) => ignored.includes(block))) return []

  const stored = change.action === 'forget' ? undefined : inquiry.stored(change)
  const routing = stored ? routeOf(stored, {state: inquiry.evidence.state}) : inquiry.owners.routing(change)
  if (!routing) inquiry.gaps.note('inline-children', formatAddress(change.address))
  return (routing?.children ?? [])
    .filter(({text}) => inquiry.owners.of(text).length === 0)
    .map(({type, name}) => ({
      code: 'orphaned',
      address: formatAddress(former),
      path: `${type.split('/').at(-1)}/${name}`,
      message: `Its inline child ${type.split('/').at(-1)}/${name} is an ARM resource of its own, and nothing takes it over.`,
      remedy: 'Declare an azapi_resource for the child, and run azshift generate to import it.',
    }))
}
