import {nodeAt} from '../../config/module-tree.js'
import {formatAddress} from '../../model/address.js'
import type {Diagnostic} from '../../model/diagnostic.js'
import type {DiagnosticCode} from '../../model/diagnostic-codes.js'
import type {State} from '../../state/state.js'
import type {Links} from '../match/links.js'
import {type Holding, stateAddress} from '../survey/holding.js'
import type {Target} from '../survey/target.js'
import type {Context} from './context.js'
import {respelledReaders} from './respelled-readers.js'

const CONFIRM = 'Run generate without --offline, or azshift verify, before you apply.'

const warning = (code: DiagnosticCode, message: string, remedy: string, more: Partial<Diagnostic> = {}): Diagnostic => {
  return {severity: 'warning', code, message, remedy, ...more}
}

/** What the blocks rest on that was not certain, and what they cannot mend. */
export function cautions(context: Context, found: Links, unconfirmed: readonly Target[], state: State): Diagnostic[] {
  const stranded = unconfirmed
    .filter(({text}) => !context.survey.plan?.changeAt(text)?.imported)
    .map(({text: address}) => {
      const message = 'Its parent has moved without it, so it is imported. If it is new, that import fails the plan.'
      return warning('import-unconfirmed', message, CONFIRM, {address})
    })
  return [
    ...context.answers.diagnostics,
    ...unknownKeys(context, found),
    ...stranded,
    ...missingProvider(context),
    ...unreadModules(context),
    ...secondOwners(context, found),
    ...respelledReaders(context, found.links),
    ...doomedObjects(context, state),
    ...importsRefused(context),
  ]
}

function unknownKeys({survey, verdicts}: Context, {links}: Links): Diagnostic[] {
  const assumed = links.flatMap(({target}) => (target.assumed && target.instance ? target.instance.declaration : []))
  const isUnsure = verdicts.open.some(({kind}) => kind !== 'replaced')
  const unlisted = isUnsure ? [...survey.open].map(({declaration}) => declaration) : []
  return [...new Set([...assumed, ...unlisted])].map(({type, name, place}) => {
    const message = `The keys of ${type}.${name} depend on values that azshift does not have. It tried those in the state.`
    return warning('keys-assumed', message, `Pass any missing variables with --var or --var-file. ${CONFIRM}`, {place})
  })
}

function unreadModules({survey}: Context): Diagnostic[] {
  const {tree} = survey.evaluation
  if (survey.plan || tree.diagnostics.length === 0) return []
  const isUnread = ({address}: Holding) => !nodeAt(tree, address.module)
  const unread = [...survey.staying.values()].find((holding) => holding.routing && isUnread(holding))
  const message = 'Its module was not read, so azshift cannot tell what becomes of it or of its neighbours.'
  return unread
    ? [warning('module-unread', message, 'Run `terraform init`, then generate again.', {address: stateAddress(unread)})]
    : []
}

function missingProvider({survey, verdicts}: Context): Diagnostic[] {
  const isConfigured = survey.evaluation.tree.nodes.some(({module}) =>
    module.providers.some(({block}) => block.labels[0] === 'azurerm'),
  )
  if (isConfigured || survey.plan || !verdicts.forgets.some(({holding}) => holding.routing)) return []
  const message = 'Terraform needs the azurerm provider block to forget an azurerm instance, and the code has none.'
  return [warning('provider-block-missing', message, 'Put it back until these blocks have been applied.')]
}

function secondOwners({survey}: Context, {offers}: Links): Diagnostic[] {
  return offers.flatMap(({target, traits}) => {
    const owner = survey.owners.get(traits.id ?? '')
    if (!owner || target.assumed) return []
    const message = `${target.text} declares the same ARM resource, so creating it will fail.`
    return [
      warning('declared-twice', message, 'Delete one of the two blocks, then run generate again.', {
        address: stateAddress(owner),
      }),
    ]
  })
}

function doomedObjects({verdicts}: Context, {instances}: State): Diagnostic[] {
  const asked = new Set(verdicts.open.map(({holding}) => holding.instance))
  return instances
    .filter((instance) => instance.status !== 'current' && !asked.has(instance))
    .map(({address, status}) => {
      const [message, remedy] =
        status === 'tainted'
          ? ['It is tainted, so the plan replaces it.', 'If it is sound, run `terraform untaint`.']
          : ['A failed replacement left a deposed object here, which the plan destroys.', 'Apply that first.']
      return warning(status === 'tainted' ? status : 'deposed', message, remedy, {address: formatAddress(address)})
    })
}

function importsRefused({routeOptions, verdicts}: Context): Diagnostic[] {
  if (routeOptions.strategy !== 'import' || !verdicts.pairs.some(({route}) => route === 'shipped')) return []
  const message = "The code's own moved blocks come before any import, so the instances that they name are still moved."
  return [{severity: 'note', code: 'moves-shipped', message}]
}
