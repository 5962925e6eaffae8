import {isSecretName} from '../../plan/secrets.js'
import {changedValues} from '../compare/differences.js'
import {Concealment} from '../evidence/concealment.js'
import type {Inquiry} from '../evidence/inquiry.js'
import type {Finding} from '../verdict.js'

/** Outputs are compared exactly: what reads them is not Azure, and may mind a change of case or a null. */
export function changedOutputs(inquiry: Inquiry): Finding[] {
  const {plan} = inquiry.evidence
  // A plan that stopped early lists the outputs that it never reached as deleted.
  if (plan.status === 'failed') return []
  return plan.outputs.flatMap((output): Finding[] => {
    if (output.action === 'no-op' || (output.action === 'create' && output.before === undefined)) return []
    const address = `output.${output.name}`
    const differences = changedValues(output)
    const known = differences.filter(({kind}) => kind !== 'unknown')
    if (known.length < differences.length) inquiry.gaps.note('unknown-output', address)
    if (known.length === 0) return []

    const concealment = new Concealment(inquiry.secrets, [output], isSecretName(output.name))
    const writes = known.map((each) => concealment.write(each))
    const distinct = new Map(writes.map((write) => [write.path, {...write, path: write.path || output.name}]))
    const message = `The output ${output.action === 'delete' ? 'goes away' : 'changes'}, and other states or scripts may read it.`
    return [
      {code: 'output-changed', address, message, remedy: 'Give it its old value.', writes: [...distinct.values()]},
    ]
  })
}
