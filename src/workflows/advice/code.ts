import {Evaluation} from '../../config/evaluate/evaluation.js'
import {readRootVariables} from '../../config/evaluate/root-variables.js'
import type {ModuleTree} from '../../config/module-tree.js'
import {formatAddress} from '../../model/address.js'
import type {Root} from '../root/root.js'

/** The code under this run's variables, with what the state holds at each address. */
export async function evaluationOf(root: Root, tree: ModuleTree): Promise<Evaluation> {
  const instances = (await root.stateIfAny())?.instances.filter(({status}) => status !== 'deposed')
  const stored = new Map(instances?.map(({address, attributes}) => [formatAddress(address), attributes]))
  return new Evaluation(tree, {
    variables: await readRootVariables(tree.root.module, root.options),
    workspace: await root.workspace(),
    stored: (address) => stored.get(formatAddress(address)),
  })
}
