import {shortType} from '../catalog/entries.js'
import type {ModuleNode} from '../config/module-tree.js'
import type {Problem} from '../model/diagnostic.js'
import {formerDataSources} from './data/former.js'
import type {CodeSettings} from './settings.js'

// What `--only` and `--skip` name.

interface Labels {
  readonly mode?: 'data' | 'managed'
  readonly type: string
  readonly name: string
}

/** An association follows its owner, so `--only` need not name it. */
export function isSelected(
  block: Labels,
  nodes: readonly ModuleNode[],
  {only = [], skip = []}: CodeSettings,
  followsOwner: boolean,
): boolean {
  const isNamedBy = (pattern: string): boolean =>
    namesAny(
      pattern,
      nodes.flatMap((node) => namesOf(block, node)),
    )
  return !skip.some(isNamedBy) && (only.length === 0 || followsOwner || only.some(isNamedBy))
}

/** A misspelled `--skip` would convert the very thing that it was meant to protect. */
export function idlePatterns(nodes: readonly ModuleNode[], {only = [], skip = []}: CodeSettings): Problem[] {
  const remedy =
    'Name a type (azurerm_subnet), a block (module.network.azurerm_subnet.this) or a module (module.network).'
  return [...only, ...skip]
    .filter((pattern) => !nodes.some((node) => namesAny(pattern, namesIn(node))))
    .map((pattern) => ({code: 'nothing-selected', message: `No block matches "${pattern}".`, remedy}))
}

/** With the blocks that an earlier run converted, so that the same command can be run again. */
function namesIn(node: ModuleNode): string[] {
  const {resources, calls, moved, removed} = node.module
  const former = [...moved, ...removed].flatMap(({from}) => (from.kind === 'resource' ? from.resource : []))
  return [
    ...[...resources.values(), ...former, ...formerDataSources(node.module)].flatMap((block) => namesOf(block, node)),
    ...[...calls.keys()].map((call) => within(node, `module.${call}`)),
  ]
}

/** A type names its resources and its data sources, and `data` before it the latter alone. */
function namesOf({mode, type, name}: Labels, node: ModuleNode): string[] {
  const own =
    mode === 'data' ? [`data.${type}`, within(node, `data.${type}.${name}`)] : [within(node, `${type}.${name}`)]
  return [type, shortType(type), ...own]
}

function within({path}: ModuleNode, name: string): string {
  return [...path.map((call) => `module.${call}`), name].join('.')
}

/** A pattern covers all that lies under it. Its keys are dropped, since a block converts as a whole. */
function namesAny(pattern: string, names: readonly string[]): boolean {
  const wildcard = pattern
    .replaceAll(/\[[^\]]*\]/g, '')
    .replaceAll(/[^\w*]/g, '\\$&')
    .replaceAll('*', '.*')
  const whole = new RegExp(`^${wildcard}(\\..*)?$`)
  return names.some((name) => whole.test(name))
}
