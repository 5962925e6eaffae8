import {textOf} from '../../../config/declarations.js'
import {type Block, type ObjectItem, stringArgument} from '../../../hcl/syntax.js'
import {nodesFrom} from '../../analysis/nodes.js'
import {azapiProvider} from '../../draft/azapi-block.js'
import {argumentOf, newArgument, newBlock, withArgument} from '../../draft/block.js'
import {azapiSettings} from '../../module/provider-settings.js'
import {providerBlocks} from '../../module/providers.js'
import type {ModuleScope} from '../../term/module-scope.js'
import {usesAzurerm} from '../azurerm-needs.js'
import type {TestFile} from './test-file.js'

const aliasOf = (block: Block): string | undefined => stringArgument(block, 'alias')

/** A provider's mocks and real configurations in the file. */
const configurations = (test: TestFile, name: string): Block[] => [
  ...test.blocks('mock_provider', name),
  ...test.blocks('provider', name),
]

export const twinOf = (test: TestFile, azurerm: Block): Block | undefined =>
  configurations(test, 'azapi').find((one) => aliasOf(one) === aliasOf(azurerm))

export const isMock = (block: Block | undefined): boolean => block?.type === 'mock_provider'

/** Mocks azapi where azurerm is mocked, and configures it where that is real. */
export function addTwins(test: TestFile, scope: ModuleScope): void {
  for (const azurerm of configurations(test, 'azurerm')) {
    if (twinOf(test, azurerm)) continue
    const {settings, untranslated} = isMock(azurerm) ? mockSettings(azurerm) : azapiSettings(azurerm, scope)
    for (const {message, remedy} of untranslated) test.warn(azurerm, message, remedy)
    const attributes = [...settings].map(([name, value]) => newArgument(name, value))
    const last = test.blocks(azurerm.type).at(-1) ?? azurerm
    test.replace(last, last, newBlock([azurerm.type, 'azapi'], attributes))
  }
  for (const azapi of test.blocks('mock_provider', 'azapi')) {
    if (test.blocks('mock_provider', 'azurerm').some((one) => aliasOf(one) === aliasOf(azapi))) continue
    if (!test.subjects.some(({successors}) => successors.length > 0)) continue
    const message = 'This test mocks azapi and not azurerm, so the converted resources no longer reach Azure.'
    test.warn(azapi, message, 'If they should, override the blocks that were on azapi before, in place of this mock.')
  }
  for (const run of test.blocks('run')) test.replace(run, withAzapiPassed(run, test))
}

function mockSettings({attributes}: Block): ReturnType<typeof azapiSettings> {
  const kept = attributes.filter(({name}) => name === 'alias' || name === 'override_during')
  return {settings: new Map(kept.map(({name, value}) => [name, value])), untranslated: []}
}

/** A run's `providers` are all that it gets. */
function withAzapiPassed(run: Block, test: TestFile): Block {
  const map = argumentOf(run, 'providers')
  const module = test.subjectOf(run)?.node
  if (
    map?.kind !== 'object' ||
    !module ||
    !nodesFrom(module).some((one) => one.module.requiredProviders.has('azapi'))
  ) {
    return run
  }
  const passed = new Set(map.items.map(({key}) => textOf(key)))
  const twins = map.items
    .filter(({key}) => isAzurerm(textOf(key)) && !passed.has(textOf(azapiProvider(key))))
    .map(({key, value}): ObjectItem => ({key: azapiProvider(key), value: azapiProvider(value)}))
  return twins.length === 0 ? run : withProviders(run, [...map.items, ...twins])
}

const isAzurerm = (name: string): boolean => /^azurerm\b/.test(name)

const withProviders = (run: Block, items: readonly ObjectItem[]): Block =>
  withArgument(run, 'providers', {kind: 'object', items, namesProviders: true})

/** Once no module that the file runs has any use for it. */
export function dropAzurerm(test: TestFile): void {
  const isNeeded = test.blocks('run').some((run) => {
    const node = test.subjectOf(run)?.node
    if (!node || usesAzurerm(node)) return true
    return nodesFrom(node).some(
      ({module}) => module.requiredProviders.has('azurerm') || providerBlocks(module, 'azurerm').length > 0,
    )
  })
  if (isNeeded) return
  for (const block of configurations(test, 'azurerm')) test.replace(block)
  for (const run of test.blocks('run')) {
    const map = argumentOf(run, 'providers')
    const kept = map?.kind === 'object' ? map.items.filter(({key}) => !isAzurerm(textOf(key))) : []
    if (map?.kind === 'object' && kept.length < map.items.length) test.replace(run, withProviders(run, kept))
  }
}
