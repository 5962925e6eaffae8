import type {ConvertContext} from '../../convert/settings.js'
import type {Price} from '../../convert/stays.js'
import {formatAddress, parseAddress, withoutKeys} from '../../model/address.js'
import type {Acceptance} from '../../verify/accept/acceptance.js'
import {type Grade, isWorse} from '../../verify/verdict.js'
import {type AcceptSettings, readAcceptances} from '../root/acceptances.js'
import {hasConsumers} from './consumers.js'
import type {OpenedRoot} from './deployment.js'

/** A price is paid by a flag, or by an entry for the new block in the acceptance file. A module with no state pays all. */
export async function paymentsOf(
  opened: readonly OpenedRoot[],
  settings: AcceptSettings & {readonly allow?: Grade},
): Promise<ConvertContext['pays']> {
  const payers = await Promise.all(
    opened
      .filter((one) => !hasConsumers(one))
      .map(async ({root: {dir, options}, tree}) => {
        const {all} = await readAcceptances(dir, {accept: [...(options.accept ?? []), ...(settings.accept ?? [])]})
        const allowsWrites = !isWorse('rewrite', options.allow ?? settings.allow ?? 'state-only')
        return {tree, terms: new Set([...all.map(termOf), ...(allowsWrites ? ['rewrite'] : [])])}
      }),
  )
  return (price: Price, module, blocks) =>
    payers.every(
      ({tree, terms}) =>
        terms.has(price) ||
        tree.nodes
          .filter((node) => node.module.dir === module.dir)
          .map(({path}) => path.map((call) => `module.${call}.`).join(''))
          .every((within) => blocks.every((block) => terms.has(`${price} ${within}${block}`))),
    )
}

function termOf(acceptance: Acceptance): string {
  if (typeof acceptance === 'string') return acceptance
  const address = parseAddress(acceptance.address)
  return `${acceptance.code} ${address ? formatAddress(withoutKeys(address)) : acceptance.address}`
}
