import {formatAddress} from '../../model/address.js'
import {stateAddress} from '../survey/holding.js'
import type {PlanFacts} from '../survey/plan-facts.js'
import type {Context} from './context.js'

/** Names whatever the plan destroys or replaces that nothing else has accounted for. */
export function reportPlannedLosses({survey, verdicts}: Context, {plan}: PlanFacts, hasOurBlocks: boolean): void {
  const paired = new Set(verdicts.pairs.map(({from}) => from))
  const holdings = new Map([...survey.staying.values(), ...survey.leaving].map((one) => [stateAddress(one), one]))
  const accounted = new Set([
    ...[...verdicts.open.map(({holding}) => holding), ...verdicts.letGo, ...verdicts.kept].map(stateAddress),
    ...verdicts.forgotten.map(({address}) => address),
    ...verdicts.diagnostics.flatMap(({code, address}) => (code === 'other-destroyed' && address ? address : [])),
    ...(hasOurBlocks ? [] : paired),
  ])

  for (const {action, address, previousAddress, replacePaths} of plan.changes) {
    const text = formatAddress(previousAddress ?? address)
    const holding = holdings.get(text)
    if ((action !== 'delete' && action !== 'replace') || accounted.has(text)) continue
    if (!holding || holding.instance.status === 'tainted' || holding.instance.hasDeposed) continue
    const fate = action === 'delete' ? 'destroyed' : 'replaced'
    const causes = [...new Set(replacePaths.map(([attribute]) => attribute))].join(' and ')
    const reason = `The plan has it ${fate}${causes && `, because of its ${causes}`}.`
    const remedy = 'azshift verify gives the cause and the cure.'
    if (!paired.has(text)) {
      verdicts.diagnostics.push({severity: 'warning', code: 'plan-destroys', message: reason, remedy, address: text})
      continue
    }
    const decision = {
      address: text,
      armId: holding.armId?.text,
      fate,
      reason,
      remedy,
      candidates: [],
      choices: [],
    } as const
    verdicts.open.push({kind: 'replaced', holding, decision})
  }
}
