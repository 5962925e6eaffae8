import {blockIdOf, nodeAt} from '../../config/module-tree.js'
import {formatAddress} from '../../model/address.js'
import {groupBy} from '../../model/collections/multimap.js'
import type {Inquiry} from '../evidence/inquiry.js'
import type {Finding} from '../verdict.js'

const REMEDY = {
  own:
    'Run azshift finish, which mends it. If the move is not applied yet, convert the old code again, or accept this, ' +
    'apply, and finish before any other edit.',
  downloaded: "Ask the module's maintainers to convert it again with this release of azshift.",
}

/** The hazards of the code, at each instance that the plan leaves in the state. */
export function unsafeEdits({changes, evidence: {tree, hazards = []}}: Inquiry): Finding[] {
  if (!tree || hazards.length === 0) return []
  const byBlock = groupBy(hazards, ({dir, block}) => `${dir} ${block}`)
  return changes.flatMap(({address, after}) => {
    const module = after ? nodeAt(tree, address.module)?.module : undefined
    if (!module) return []
    const remedy = module.downloaded ? REMEDY.downloaded : REMEDY.own
    return (byBlock.get(`${module.dir} ${blockIdOf(address)}`) ?? []).map(({path, message}): Finding => {
      return {code: 'unsafe-edit', address: formatAddress(address), path, message, remedy}
    })
  })
}
