import {dataSourceOf, dataSourceTypesFor} from '../../catalog/data-sources/index.js'
import {shortType} from '../../catalog/entries.js'
import type {Module, ResourceDeclaration} from '../../config/module-tree.js'
import {stringArgument} from '../../hcl/syntax.js'

/** The labels that a new block does not keep. */
const UNSAID = ['current', 'default', 'example', 'main', 'this']

/** The azurerm data blocks that a module's azapi ones may have been. No `moved` block records that. */
export function formerDataSources({resources}: Module): Pick<ResourceDeclaration, 'mode' | 'name' | 'type'>[] {
  const blocks = [...resources.values()].filter(({mode, type}) => mode === 'data' && type.startsWith('azapi_'))
  return blocks.flatMap(({block, type: source, name: label}) =>
    dataSourceTypesFor(stringArgument(block, 'type')).flatMap((type) => {
      const entry = dataSourceOf(type)?.entry
      const isSame = entry?.source ? entry.source === source : entry?.type === stringArgument(block, 'type')
      const bare = label.replace(`${entry?.role ?? shortType(type)}_`, '')
      const names = isSame ? [label, bare, `this_${bare}`, `${bare}_current`, ...UNSAID] : []
      return names.map((name) => ({mode: 'data' as const, type, name}))
    }),
  )
}
