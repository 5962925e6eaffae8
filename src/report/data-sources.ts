import type {Converted, ConvertedBlock, StayedBlock} from '../convert/outcome.js'

export interface AllBlocks {
  readonly converted: readonly (Pick<ConvertedBlock, 'address' | 'folder' | 'to'> &
    Partial<Pick<ConvertedBlock, 'route'>>)[]
  readonly stayed: readonly StayedBlock[]
}

/** Resources, then data sources: a summary counts both, since either keeps azurerm in use. */
export function allBlocks({
  converted,
  stayed,
  dataSources,
}: Pick<Converted, 'converted' | 'dataSources' | 'stayed'>): AllBlocks {
  return {
    converted: [...converted, ...dataSources.converted.map(({address, folder, to}) => ({address, folder, to: [to]}))],
    stayed: [...stayed, ...dataSources.stayed],
  }
}
