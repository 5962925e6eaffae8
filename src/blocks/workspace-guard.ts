import {printExpression} from '../hcl/print.js'
import {attributeOf, type Block, stringArgument, stringOf} from '../hcl/syntax.js'
import {sortedBy} from '../model/collections/ordering.js'
import {quoteHcl} from '../model/text/hcl-string.js'

/** The `for_each` and `id` of an import that runs only in the workspaces that it has an id for. */
export function guardFor(ids: ReadonlyMap<string, string>): {forEach: string; id: string} {
  const entries = sortedBy(ids, ([workspace]) => workspace).map((entry) => entry.map(quoteHcl))
  const [[workspace, id] = []] = entries
  if (entries.length === 1 && id) return {forEach: `terraform.workspace == ${workspace} ? toset(["once"]) : []`, id}
  const lines = entries.map(([name, each]) => `${name} = [${each}]\n`).join('')
  return {forEach: `lookup({\n${lines}}, terraform.workspace, [])`, id: 'each.value'}
}

/** The id for each workspace; undefined if the block has no guard as `guardFor` writes them. */
export function readGuard(block: Block): Map<string, string> | undefined {
  const guard = attributeOf(block, 'for_each')?.value
  let entries: (string | undefined)[][] = []
  if (guard?.kind === 'conditional' && guard.condition.kind === 'binary') {
    const {left, operator, right} = guard.condition
    if (operator !== '==' || printExpression(left) !== 'terraform.workspace') return undefined
    entries = [[stringOf(right), stringArgument(block, 'id')]]
  } else if (guard?.kind === 'call' && guard.args[0]?.kind === 'object') {
    entries = guard.args[0].items.map(({key, value}) => [
      stringOf(key),
      stringOf(value.kind === 'tuple' ? value.items[0] : value),
    ])
  }
  const ids = new Map(entries.flatMap(([workspace, id]) => (workspace && id ? [[workspace, id] as const] : [])))
  return ids.size > 0 && ids.size === entries.length ? ids : undefined
}
