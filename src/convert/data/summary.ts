import {blockIdOf, type Module} from '../../config/module-tree.js'
import {placeIn} from '../../hcl/source-text.js'
import {blocksOf} from '../../hcl/syntax.js'
import {byAddress} from '../../model/address.js'
import type {Place} from '../../model/diagnostic.js'
import {addressOfTarget} from '../draft/azapi-block.js'
import {addressOfBlock} from '../draft/block.js'
import type {DataReplacement, ModuleDraft} from '../draft/draft.js'
import type {Run} from '../run.js'
import type {StayReason} from '../stays.js'
import {azurermDataIn, NOT_IN_CATALOG, obstacleTo} from './obstacles.js'

interface Placed {
  readonly address: string
  readonly place: Place
  /** In a module's repository, the example or submodule that the address starts from, if not from the module. */
  readonly folder?: string
}

export interface ConvertedDataSource extends Placed, Pick<DataReplacement, 'attributes'> {
  readonly to: string
}

export interface DataSources {
  readonly converted: readonly ConvertedDataSource[]
  readonly stayed: readonly (Placed & StayReason)[]
}

export function dataSourcesIn(drafts: readonly ModuleDraft[], run: Run): DataSources {
  const {estate} = run
  const converted = drafts.flatMap(({module, dataSources}) =>
    dataSources.converted.map(({resource, target, attributes}) => ({
      address: estate.addressIn(module, blockIdOf(resource)),
      to: estate.addressIn(module, addressOfTarget(target)),
      attributes,
      place: resource.place,
    })),
  )
  const objections = new Map(drafts.map(({module, dataSources}) => [module, dataSources.stayed]))
  const stayed = estate.modules.flatMap((module) => {
    const own =
      objections.get(module) ??
      azurermDataIn(module).map((resource) => ({resource, ...(obstacleTo(resource, module, run) ?? NOT_IN_CATALOG)}))
    const placed = own.map(({resource, ...stay}) => ({address: blockIdOf(resource), ...stay, place: resource.place}))
    return [...placed, ...inChecks(module)].map((one) => ({...one, address: estate.addressIn(module, one.address)}))
  })
  return {converted: byAddress(converted), stayed: byAddress(stayed)}
}

function inChecks({files}: Module): DataSources['stayed'] {
  const reason = 'It is scoped to a check block, which has no room for the blocks that azapi needs beside it.'
  return files.flatMap((file) =>
    blocksOf(file, 'check')
      .flatMap((check) => blocksOf(check, 'data'))
      .filter(({labels}) => labels[0]?.startsWith('azurerm_'))
      .map((block) => ({
        address: addressOfBlock(block),
        code: 'unsupported' as const,
        reason,
        place: placeIn(file, block.span.start),
      })),
  )
}
