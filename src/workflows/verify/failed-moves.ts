import {formatAddress} from '../../model/address.js'
import type {Diagnostic} from '../../model/diagnostic.js'
import {Shipped} from '../../pair/survey/shipped.js'
import type {Evidence} from '../../verify/evidence/evidence.js'

/** azapi's error for a move in two hops names neither the instance nor the block, so the code has to. */
export function withMovesNamed(evidence: Evidence): Evidence {
  const {plan, state, tree} = evidence
  const failure = plan.errors.find(({code}) => code === 'move-unplannable')
  if (!failure || !state || !tree) return evidence
  const blocks = new Shipped(tree, () => false)
  const named = state.instances.flatMap(({address}): Diagnostic[] => {
    const hop = blocks.unplannableHop(blocks.moves.follow(address).hops)
    return hop ? [{...failure, address: formatAddress(address), place: hop.rule.place}] : []
  })
  if (named.length === 0) return evidence
  return {...evidence, plan: {...plan, errors: [...named, ...plan.errors.filter(({code}) => code !== failure.code)]}}
}
