import {basename} from 'node:path'

import {blockIdOf} from '../../config/module-tree.js'
import {armKey} from '../../model/arm-id.js'
import {armTypeOf, azapiResourcesOf, type Breach, type Rule} from './rule.js'

export const primaryAsThis: Rule = {
  id: 'TFRMNFR2',
  asks: 'The primary resource named this',
  breachesIn({module}) {
    const resources = azapiResourcesOf(module)
    const isOnAzurerm = [...module.resources.values()].some(
      ({mode, type}) => mode === 'managed' && type.startsWith('azurerm_'),
    )
    if (resources.some(({name}) => name === 'this') || (resources.length === 0 && !isOnAzurerm)) return []
    return [{address: 'azapi_resource.this', reason: 'No azapi resource has that name.'}]
  },
}

export const childrenAsSubmodules: Rule = {
  id: 'TFRMNFR1',
  asks: 'Each child resource in a submodule',
  breachesIn({module}) {
    const typed = azapiResourcesOf(module)
      .filter(({type}) => type !== 'azapi_resource_action')
      .map((resource) => ({resource, type: armKey(armTypeOf(resource, module) ?? '')}))
    const primary = typed.find(({resource}) => resource.name === 'this')?.type
    const reason =
      'A module cannot move its instances into a submodule without destroying them, so it is left in place.'
    return typed
      .filter(({type}) => primary && type.startsWith(`${primary}/`))
      .map(({resource}) => ({address: blockIdOf(resource), reason}))
  },
}

/** By the first word of a file's name. `moved`, `removed` and the like have no file of their own. */
const HOMES: Readonly<Record<string, string>> = {
  data: 'main',
  locals: 'locals',
  module: 'main',
  output: 'outputs',
  resource: 'main',
  terraform: 'terraform',
  variable: 'variables',
}
const FILE_NAME = /^(terraform|(locals|main|outputs|variables)(\.[a-z\d_]+)?)\.tf$/

export const standardFiles: Rule = {
  id: 'TFNFR39',
  asks: 'The standard files, each with its own kind of block',
  breachesIn({module: {files}}) {
    const missing = ['main.tf', 'outputs.tf', 'terraform.tf', 'variables.tf']
      .filter((name) => !files.some(({path}) => basename(path) === name))
      .map((address) => ({address, reason: 'The module has no such file.'}))
    const faulty = files.flatMap(({path, blocks}): Breach[] => {
      const address = basename(path)
      if (!FILE_NAME.test(address)) return [{address, reason: 'That is no standard name.'}]
      const [prefix] = address.split('.')
      const strays = new Set(blocks.map(({type}) => type).filter((type) => (HOMES[type] ?? prefix) !== prefix))
      return strays.size > 0
        ? [{address, reason: `It holds blocks that belong elsewhere: ${[...strays].join(', ')}.`}]
        : []
    })
    return [...missing, ...faulty]
  },
}
