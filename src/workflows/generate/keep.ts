import {KeepWriter} from '../../blocks/keep.js'
import {AZAPI_REQUIREMENT, requireAzapi} from '../../blocks/require-azapi.js'
import type {Renderer} from '../../blocks/templates.js'
import {keptEdits} from '../../blocks/write.js'
import type {Evaluation} from '../../config/evaluate/evaluation.js'
import {blockIdOf} from '../../config/module-tree.js'
import {splitVersionedType} from '../../model/arm-id.js'
import type {FileEdit} from '../../model/files/file-edit.js'
import type {Json} from '../../model/json/json.js'
import type {Pairing} from '../../pair/pair.js'
import {referenceTo} from '../../pair/settle/root-reference.js'
import {beside, STAGED} from '../../pair/survey/aside.js'
import {AZAPI_RESOURCE, type Holding} from '../../pair/survey/holding.js'
import {isSecretName} from '../../plan/secrets.js'
import {SensitiveIds} from '../../route/sensitive-ids.js'
import type {Root} from '../root/root.js'

const isAzapi = ({address}: Holding): boolean => address.type === AZAPI_RESOURCE

/** Gives instances that the code has dropped a place in the root. */
export class Keeper {
  private constructor(
    private readonly evaluation: Evaluation,
    private readonly writer: KeepWriter,
  ) {}

  static async open(root: Root, {context}: Pairing, render: Renderer): Promise<Keeper> {
    const {scrub} = await root.secrets()
    const state = await root.state()
    const sensitive = SensitiveIds.of(state)
    const isHidden = (text: string): boolean => scrub(text) !== text || sensitive.holds(text)
    const {evaluation} = context.survey
    const inRoot = state.instances.flatMap(({address}) => (address.module.length === 0 ? blockIdOf(address) : []))
    const writer = new KeepWriter({
      taken: [...evaluation.tree.root.module.resources.keys(), ...inRoot],
      render,
      referenceTo: (id) => referenceTo(context, id),
      isSecret: (name, value) => holdsSecret(name, value, isHidden),
    })
    return new Keeper(evaluation, writer)
  }

  /** HCL for a person to paste. */
  advise(holding: Holding): string {
    const lacksAzapi = isAzapi(holding) && !this.evaluation.tree.root.module.requiredProviders.has('azapi')
    return `${lacksAzapi ? `# Add to required_providers: ${AZAPI_REQUIREMENT}\n` : ''}${this.#hclFor(holding)}`
  }

  edits(holdings: readonly Holding[]): FileEdit[] {
    const {module} = this.evaluation.tree.root
    const needs = holdings.some(isAzapi) ? requireAzapi(module) : {edits: [], blocks: []}
    return [...needs.edits, ...keptEdits(module, [...needs.blocks, ...holdings.map((one) => this.#hclFor(one))])]
  }

  #hclFor({address, instance, armId, obstacle}: Holding): string {
    const declared = this.evaluation.instanceAt(address)?.argument('type')
    const type = [instance.attributes.type, declared].find((text) => typeof text === 'string' && text.includes('@'))
    const {apiVersion} = splitVersionedType(typeof type === 'string' ? type : '')
    return this.writer.write({instance, from: obstacle ? beside(address, STAGED) : address, armId, apiVersion})
  }
}

function holdsSecret(name: string, value: Json | undefined, isHidden: (text: string) => boolean): boolean {
  if (typeof value === 'string') return isSecretName(name) || isHidden(value)
  if (typeof value !== 'object' || value === null) return false
  return Object.entries(value).some(([key, item]) => holdsSecret(Array.isArray(value) ? name : key, item, isHidden))
}
