import {formatAddress, type ResourceAddress, withoutKeys} from '../../model/address.js'
import {groupBy} from '../../model/collections/multimap.js'
import {FORGOTTEN_BY_CHOICE, type Move, type Removal} from '../../model/statements.js'
import type {Context} from '../settle/context.js'
import {beside, PARKED, STAGED} from '../survey/aside.js'
import type {Holding} from '../survey/holding.js'
import {wholeResource} from '../survey/move-index.js'

export const resourceText = (address: ResourceAddress): string => formatAddress(wholeResource(address))

const heldResource = ({address, text}: Holding): string => (address.key === undefined ? text : resourceText(address))

const blockText = (address: ResourceAddress): string => formatAddress(withoutKeys(address))

function countBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, number> {
  const counts = new Map<string, number>()
  for (const key of items.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1)
  return counts
}

/** One block for a whole resource where that is right for every instance, and one for each key otherwise. */
export function shapeMoves({verdicts, shipped, earlier, survey}: Context, holdings: readonly Holding[]): Move[] {
  const held = countBy(holdings, heldResource)
  let leaving: Map<string, number> | undefined
  const arriving = countBy(verdicts.moves, ({to}) => resourceText(to))
  // Terraform rejects a block for a whole resource beside one for an instance of it.
  const keyed = earlier.statements.moves.filter(({from, to}) => from.key !== undefined || to.key !== undefined)
  const byKeyAlready = new Set(keyed.map(({from}) => resourceText(from)))
  const earlierSources = new Map(earlier.statements.moves.map(({from, to}) => [formatAddress(to), formatAddress(from)]))
  const leftByKey = new Set(
    holdings.filter(({via}) => via.length > 0).map(({instance}) => resourceText(instance.address)),
  )

  const direct = verdicts.moves.filter(({holding}) => !holding.obstacle)
  const shaped = [...groupBy(direct, ({holding}) => heldResource(holding))].flatMap(([from, group]) => {
    const each = group.map(({holding, to, why}) => ({from: holding.address, to, why}))
    const [first] = each
    if (!first) return []
    const to = resourceText(first.to)
    const isWhole =
      each.every((move) => move.from.key === move.to.key && resourceText(move.to) === to) &&
      held.get(from) === each.length &&
      arriving.get(to) === each.length &&
      !held.has(to) &&
      !byKeyAlready.has(from) &&
      !leftByKey.has(from) &&
      (earlierSources.get(to) ?? from) === from &&
      !shipped.hasBlock(first.from) &&
      !shipped.moves.sourceOf(wholeResource(first.to))
    if (isWhole) return [{from: wholeResource(first.from), to: wholeResource(first.to), why: first.why}]

    // A move across types hands the whole old resource to azapi, and the plan dies on any instance that it drops there.
    leaving ??= countBy(survey.leaving, heldResource)
    const strandsSiblings = each.filter(changesType).length < (leaving.get(from) ?? 0)
    const namesItsBlock = (move: Move) =>
      move.from.key === undefined && move.to.key === undefined && shipped.hasBlock(move.from)
    return each.flatMap((move) => ((strandsSiblings && changesType(move)) || namesItsBlock(move) ? staged(move) : move))
  })
  return [...shaped, ...detours(verdicts, holdings)]
}

/** Each instance leaves the way of a block that cannot work, even if it goes no further: no plan would run otherwise. */
function detours({moves, forgets}: Context['verdicts'], holdings: readonly Holding[]): Move[] {
  const stopped = holdings.filter(({obstacle}) => obstacle)
  if (stopped.length === 0) return []
  const onward = new Map(moves.map((move) => [move.holding, move]))
  const parked = new Set(forgets.map(({holding}) => holding))
  return stopped.flatMap((holding) => {
    if (!holding.obstacle?.isAvoidable || parked.has(holding)) return []
    const {from} = holding.obstacle
    const stop = beside(from, STAGED)
    const move = onward.get(holding)
    const aside = {from, to: stop, why: "Out of the way of the code's own move, which cannot work."}
    return move ? [aside, {from: stop, to: move.to, why: move.why}] : [aside]
  })
}

const changesType = ({from, to}: Move): boolean => from.type !== to.type

function staged({from, to, why}: Move): Move[] {
  const stop = beside(from, STAGED)
  return [
    {from, to: stop, why: 'In two steps, as Terraform cannot take only this instance straight there.'},
    {from: stop, to, why},
  ]
}

/** `removed` takes no keys, so instances that go without their siblings are first moved to an address of their own. */
export function shapeRemovals(
  {verdicts, shipped}: Context,
  holdings: readonly Holding[],
): {moves: Move[]; removals: Removal[]} {
  const isChosen = ({why}: {why: string}): boolean => why === FORGOTTEN_BY_CHOICE
  // A choice needs a block that records it, even where the code's own would forget the instance.
  const needed = verdicts.forgets.filter((forget) => forget.holding.removal?.destroy !== false || isChosen(forget))
  const moved = new Set([...verdicts.moves.map(({holding}) => holding), ...verdicts.kept])
  const remaining = countBy(
    holdings.filter((holding) => !moved.has(holding)),
    ({address}) => blockText(address),
  )
  const moves: Move[] = []
  const removals = new Map<string, Removal>()

  for (const [block, group] of groupBy(needed, ({holding}) => blockText(holding.address))) {
    const [first] = group
    if (!first) continue
    const {address, removal} = first.holding
    const isMixed = group.some(isChosen) && !group.every(isChosen)
    const isInTheWay = shipped.hasBlock(address) || group.some(({holding}) => holding.obstacle)
    if (remaining.get(block) === group.length && !isMixed && !isInTheWay && !removal) {
      removals.set(block, {from: withoutKeys(address), why: [...new Set(group.map(({why}) => why))].join(' ')})
      continue
    }
    const lot = withoutKeys(beside(address, PARKED))
    for (const {holding, why} of group) moves.push({from: holding.address, to: beside(holding.address, PARKED), why})
    removals.set(formatAddress(lot), {
      from: lot,
      why: 'Forgets the instances that are moved here. No code declares it.',
    })
  }
  return {moves, removals: [...removals.values()]}
}
