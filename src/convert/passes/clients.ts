import {basename} from 'node:path'

import {isReadOnly} from '../../hcl/syntax.js'
import {namesReadBy} from '../analysis/reads.js'
import {addressOfBlock} from '../draft/block.js'
import {blocksIn, withAppended} from '../draft/draft.js'
import type {Pass} from '../run.js'

/** Declares each `azapi_client_config` that the new code reads, unless a converted data source has become it. */
export const addClients: Pass = (draft, {module, parents}) => {
  if (parents.clients.length === 0) return draft
  const read = namesReadBy(blocksIn(draft))
  for (const block of blocksIn(draft)) read.delete(addressOfBlock(block))
  const sources = draft.dataSources.converted.map(({resource}) => resource)
  const home = [...draft.replacements, ...sources, ...module.calls.values()].find(({file}) => !isReadOnly(file))
  const clients = parents.clients.filter((client) => read.has(addressOfBlock(client)))
  return withAppended(draft, basename(home?.file.path ?? 'main.tf'), ...clients)
}
