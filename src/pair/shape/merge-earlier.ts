import {formatAddress, withoutKeys} from '../../model/address.js'
import type {Diagnostic} from '../../model/diagnostic.js'
import type {Move, Removal, Statements} from '../../model/statements.js'
import type {Context} from '../settle/context.js'
import {STAGED} from '../survey/aside.js'
import type {Earlier} from '../survey/earlier.js'
import type {Holding} from '../survey/holding.js'
import type {Ties} from '../tie/ties.js'
import {mergeImports} from './merge-imports.js'
import {resourceText} from './shape-blocks.js'

const moveText = ({from, to}: Move): string => `${formatAddress(from)} ${formatAddress(to)}`

const isWhole = ({from, to}: Move): boolean => from.key === undefined && to.key === undefined

/** The first step of a journey, with the second if the first only stages it. Other states may start further along. */
const ownSteps = (moves: readonly Move[]): Move[] => moves.slice(0, moves[0]?.to.name.endsWith(STAGED) ? 2 : 1)

/** This state's blocks, with every earlier block that another state may still need and this one does not contradict. */
export function mergeEarlier(
  context: Context,
  holdings: readonly Holding[],
  moves: Move[],
  removals: Removal[],
  ties: Ties,
): Statements {
  return {
    moves: mergeMoves(context, holdings, moves),
    removals: mergeRemovals(context, removals),
    imports: mergeImports(context, holdings, ties),
  }
}

/** Where a chain of earlier blocks gets there too, other states may be part of the way along it. */
function alongEarlierChain(move: Move, earlier: Earlier): Move[] {
  const {moves = [], to = move.from} = earlier.journeyOf(move.from) ?? {}
  const [first, second] = moves
  const isSameWay = first && second && isWhole(first) === isWhole(move) && formatAddress(to) === formatAddress(move.to)
  return isSameWay ? moves : [move]
}

function mergeMoves(
  {earlier, shipped, survey, verdicts}: Context,
  holdings: readonly Holding[],
  wanted: Move[],
): Move[] {
  if (earlier.statements.moves.length === 0) return wanted
  const fresh = [...new Set(wanted.flatMap((move) => alongEarlierChain(move, earlier)))]
  const repeated = new Set(fresh.map(moveText))
  const destinations = new Set(fresh.map(({to}) => formatAddress(to)))
  const wholeSources = new Set(fresh.filter(isWhole).map(({from}) => formatAddress(from)))
  const inUse = new Set(
    holdings.flatMap(({address, instance, via}) =>
      [address, ...(via.length > 0 ? [instance.address] : [])].flatMap((at) =>
        ownSteps(earlier.journeyOf(at)?.moves ?? []),
      ),
    ),
  )
  const isContradicted = (move: Move): boolean =>
    inUse.has(move) ||
    destinations.has(formatAddress(move.to)) ||
    wholeSources.has(resourceText(move.from)) ||
    shipped.clashesWith(move) ||
    (isWhole(move) ? shipped.hasBlock(move.from) : survey.evaluation.declares(move.from) === true)

  const others = earlier.statements.moves.filter((move) => !repeated.has(moveText(move)))
  const retired = new Set(others.filter(isContradicted))
  verdicts.diagnostics.push(...retirementNote([...retired]))
  return [...fresh, ...others.filter((move) => !retired.has(move))]
}

function retirementNote([first, ...others]: readonly Move[]): Diagnostic[] {
  if (!first) return []
  const more = others.length > 0 ? ` and ${others.length} more` : ''
  const message = `Earlier moved blocks no longer fit, and are taken out: ${formatAddress(first.from)}${more}.`
  const remedy = 'If other states use this root, run generate for each of them again.'
  return [{severity: 'note', code: 'moves-retired', message, remedy}]
}

/** Without its `removed` block another state's instance would be destroyed, so one goes only when it must. */
function mergeRemovals({earlier, shipped, verdicts}: Context, fresh: Removal[]): Removal[] {
  const {removals, imports} = earlier.statements
  if (removals.length === 0) return fresh
  const repeated = new Set(fresh.map(({from}) => formatAddress(from)))
  const servesOthers = imports.some(({ids}) => ids.some((entry) => !earlier.holder.owns(entry)))
  const nowMoved = new Set(
    servesOthers ? [] : verdicts.moves.map(({holding}) => formatAddress(withoutKeys(holding.address))),
  )
  const stillForgotten = new Set(verdicts.open.map(({holding}) => formatAddress(withoutKeys(holding.address))))
  const isNeeded = ({from}: Removal): boolean => {
    const text = formatAddress(from)
    if (repeated.has(text) || shipped.hasBlock(from) || shipped.removalOf(from)) return false
    return !nowMoved.has(text) || stillForgotten.has(text)
  }
  return [...fresh, ...removals.filter(isNeeded)]
}
