import {attributeOf, type Block, blocksOf, type Expression} from '../hcl/syntax.js'

/** What Terraform itself reads in a resource block. */
export const META_ARGUMENTS: ReadonlySet<string> = new Set(['count', 'depends_on', 'for_each', 'provider'])

export function isRepeated({block}: {readonly block: Block}): boolean {
  return attributeOf(block, 'count') !== undefined || attributeOf(block, 'for_each') !== undefined
}

export function lifecycleArgument(block: Block, name: string): Expression | undefined {
  const [lifecycle] = blocksOf(block, 'lifecycle')
  return lifecycle && attributeOf(lifecycle, name)?.value
}

/** Whether a `removed` block destroys what it names, which it does unless it says otherwise. */
export function destroys(removed: Block): boolean {
  const destroy = lifecycleArgument(removed, 'destroy')
  return !(destroy?.kind === 'literal' && destroy.value === false)
}

/** The paths in a block's `ignore_changes`. `all` is the empty path. */
export function ignoredPaths(block: Block | undefined): string[][] {
  const ignored = block && lifecycleArgument(block, 'ignore_changes')
  if (!ignored) return []
  return ignored.kind === 'tuple' ? ignored.items.map(pathOf) : [[]]
}

function pathOf(entry: Expression): string[] {
  if (entry.kind === 'attribute') return [...pathOf(entry.target), entry.name]
  if (entry.kind === 'index') return [...pathOf(entry.target), ...pathOf(entry.key)]
  if (entry.kind === 'literal') return String(entry.value).split('.')
  return entry.kind === 'variable' ? [entry.name] : ['?']
}
