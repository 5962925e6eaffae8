import {type ArmId, armKey} from '../../model/arm-id.js'
import {groupBy} from '../../model/collections/multimap.js'
import {idOf, type Link} from '../match/links.js'
import {AZAPI_RESOURCE} from '../survey/holding.js'
import type {Survey} from '../survey/survey.js'
import type {Target} from '../survey/target.js'
import {BodyText, inlineNames} from './body-search.js'

const UPDATE_RESOURCE = 'azapi_update_resource'

/** Who will own each ARM id once the blocks are applied, and what the owner's body holds. */
export class Ownership {
  readonly #linked: Map<string | undefined, Target>
  readonly #bodies = new Map<string, BodyText>()
  readonly #inline = new Map<string, Set<string>>()
  #patches: Map<string, Target[]> | undefined

  constructor(
    private readonly survey: Survey,
    links: readonly Link[],
  ) {
    this.#linked = new Map(links.map((link) => [idOf(link), link.target]))
  }

  ownerOf(id: string): Target | undefined {
    const staying = this.survey.owners.get(armKey(id))
    return staying ? this.survey.targetAt(staying.address) : this.#linked.get(armKey(id))
  }

  /** The azapi instances that write to a resource: its owner, and any `azapi_update_resource`. */
  writersOf(id: string): Target[] {
    const owner = this.ownerOf(id)
    this.#patches ??= groupBy(this.#updateResources(), (patch) =>
      (patch.textArgument('resource_id') ?? patch.id)?.toLowerCase(),
    )
    return [...(owner?.address.type === AZAPI_RESOURCE ? [owner] : []), ...(this.#patches.get(armKey(id)) ?? [])]
  }

  /** Undefined when it cannot be told. */
  holds(writer: Target, property: string, values: readonly string[]): boolean | undefined {
    const key = `${writer.text} ${property}`
    const body = this.#bodies.get(key) ?? new BodyText(writer.argument('body'), property)
    this.#bodies.set(key, body)
    return body.holds(values)
  }

  /** The parent whose body lists this child inline. */
  inlinerOf(child: ArmId): Target | undefined {
    const parent = this.ownerOf(child.parentId)
    if (parent?.address.type !== AZAPI_RESOURCE) return undefined
    const key = `${parent.text} ${armKey(child.type)}`
    const names = this.#inline.get(key) ?? inlineNames(parent.argument('body'), child)
    this.#inline.set(key, names)
    return names.has(armKey(child.name)) ? parent : undefined
  }

  #updateResources(): Target[] {
    const applied = [...this.survey.staying.values()].filter(({address}) => address.type === UPDATE_RESOURCE)
    return [
      ...applied.map(({address}) => this.survey.targetAt(address)),
      ...this.survey.vacancies(new Set([UPDATE_RESOURCE])),
    ]
  }
}
