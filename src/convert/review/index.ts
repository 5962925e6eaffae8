import type {ModuleNode, ModuleTree} from '../../config/module-tree.js'
import {plainTags, statedExports, watchedPaths} from './arguments.js'
import {parentAsId, validatedIds} from './id-inputs.js'
import {childrenAsSubmodules, primaryAsThis, standardFiles} from './layout.js'
import {discreteOutputs} from './outputs.js'
import {onlyAzapi} from './providers.js'
import type {Breach, Rule} from './rule.js'
import {ignoredAsInput, typesAsInput, waitsAsInputs} from './standard-inputs.js'

/** No test of the code can tell whether a form keeps the live names, so the conversion's own word is taken. */
const standardInterfaces: Rule = {
  id: 'RMFR4',
  asks: 'The standard interfaces in their azapi forms',
  breachesIn: () => [],
}

// The rules are tested on the code as it will be written, and share nothing with the passes that aim to meet them.
const RULES: readonly Rule[] = [
  discreteOutputs,
  onlyAzapi,
  statedExports,
  watchedPaths,
  typesAsInput,
  waitsAsInputs,
  ignoredAsInput,
  plainTags,
  parentAsId,
  childrenAsSubmodules,
  primaryAsThis,
  validatedIds,
  standardFiles,
  standardInterfaces,
]

export interface PlacedBreach extends Breach {
  /** Of the module. */
  readonly dir: string
}

export interface RuleVerdict extends Pick<Rule, 'asks' | 'id'> {
  /** Empty if the rule is met. */
  readonly breaches: readonly PlacedBreach[]
}

export interface Reviewed {
  /** The module and its submodules. */
  readonly modules: readonly ModuleTree[]
  readonly examples: readonly ModuleTree[]
  /** What the conversion knows of a rule that it left unmet. At the same place, its reason is the better one. */
  readonly known: readonly (PlacedBreach & {readonly rule: string})[]
}

function ownNodes(trees: readonly ModuleTree[]): Map<string, ModuleNode> {
  const nodes = trees.flatMap((tree) => tree.nodes).filter(({module}) => !module.downloaded)
  return new Map(nodes.map((node) => [node.module.dir, node]))
}

export function reviewRules({modules, examples, known}: Reviewed): RuleVerdict[] {
  const own = ownNodes(modules)
  const all = ownNodes([...modules, ...examples])
  return RULES.map((rule) => {
    const nodes = rule.reachesExamples ? all : own
    const given = known.filter((one) => one.rule === rule.id && nodes.has(one.dir))
    const isKnown = ({dir, address}: PlacedBreach): boolean =>
      given.some((one) => one.dir === dir && one.address === address)
    const found = [...nodes].flatMap(([dir, node]) => rule.breachesIn(node).map((breach) => ({dir, ...breach})))
    const breaches = [
      ...given.map(({dir, address, reason}) => ({dir, address, reason})),
      ...found.filter((one) => !isKnown(one)),
    ]
    return {id: rule.id, asks: rule.asks, breaches}
  })
}
