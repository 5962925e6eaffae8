import {formatAddress} from '../../model/address.js'
import {shellWord} from '../../model/text/shell-word.js'
import {backupCommands} from '../../model/text/state-backup.js'
import {type Holding, stateAddress} from '../survey/holding.js'
import type {Context} from './context.js'

/** Commands that change the state, after those that save it. */
export function stateSteps(command: string, {binary}: Pick<Context, 'binary'>): string {
  return [...backupCommands(binary), `${binary} ${command}`].map((line) => `\n  ${line}`).join('')
}

/** The cure for a move that the root cannot overrule. */
export function stepAside(holding: Holding, context: Context): string {
  const {address} = holding.instance
  const aside = formatAddress({...address, name: `${address.name}_aside`})
  const steps = stateSteps(`state mv ${shellWord(stateAddress(holding))} ${shellWord(aside)}`, context)
  return `Save the state, take the instance out of the block's way, and run generate again. Azure is not touched:${steps}`
}

/** Names each block of the code that cannot work, and asks for a change of the state where no block gets round it. */
export function reportObstacles(context: Context, holdings: readonly Holding[]): void {
  const {verdicts} = context
  const reported = new Set<unknown>()
  for (const holding of holdings) {
    if (!holding.obstacle) continue
    const {rule, fault, isAvoidable} = holding.obstacle
    const address = stateAddress(holding)
    if (!isAvoidable) {
      const reason = `A moved block of the code cannot work, and no block in the root can get round it. ${fault}`
      const remedy = stepAside(holding, context)
      const armId = holding.armId?.text
      const decision = {address, armId, fate: 'broken', reason, remedy, candidates: [], choices: []} as const
      verdicts.open.push({kind: 'replaced', holding, decision})
    }
    if (reported.has(rule)) continue
    reported.add(rule)
    verdicts.diagnostics.push({
      severity: isAvoidable ? 'note' : 'warning',
      code: 'wrong-move',
      message: `This moved block does not work as it stands. ${fault}`,
      remedy: isAvoidable ? 'The generated blocks take its instances round it.' : undefined,
      address,
      place: rule.place,
    })
  }
}
