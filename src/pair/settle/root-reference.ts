import {formatModuleAddress} from '../../model/address.js'
import {armKey} from '../../model/arm-id.js'
import type {Context} from './context.js'

/** An expression that gives an ARM id in the root: its owner's `id`, or an output of the module that holds the owner. */
export function referenceTo({ownership, survey}: Context, id: string): string | undefined {
  const owner = ownership.ownerOf(id)
  if (!owner || owner.address.module.length === 0) return owner && `${owner.text}.id`
  const module = survey.evaluation.nearestModule(owner.address.module.slice(0, 1))
  const output = [...(module.address.length > 0 ? module.node.module.outputs.keys() : [])].find((name) => {
    const value = module.attribute(name)
    return typeof value === 'string' && armKey(value) === armKey(id)
  })
  return output && `${formatModuleAddress(module.address)}.${output}`
}
