// Azure lists the categories that are off after those that are on, and azapi compares such a list item by item. Its own
// list settings cost a write after a move. So the body states the idle categories too, as a lookup finds them.
import type {Lookup, Mapping} from '../../entry.js'

export const idle = (list: 'logs' | 'metrics'): Mapping => `distinct(try(lookup.idle_categories.output.${list}, []))`

/** `logs` and `metrics` are the blocks that the code has. azurerm leaves the list `leftAlone` as it is while there are none. */
export function idleCategories(logs: Mapping, metrics: Mapping, leftAlone?: 'logs' | 'metrics'): Lookup {
  const others = (names: Mapping, key: string) => `!contains(\`\${jsonencode(${names})}\`, ${key})`
  const groups = `[for log in ${logs} : log.category_group if log.category_group != null && (log.category == null || log.category == "")]`
  const categories = `[for log in ${logs} : log.category if log.category != null]`
  const query = (list: string, condition: string) => `"properties.${list}[?!enabled && ${condition}] || \`[]\`"`
  const unlessNone = (list: string, blocks: Mapping, idleOnes: Mapping) =>
    list === leftAlone ? `present(${blocks}) ? (${idleOnes}) : "properties.${list} || \`[]\`"` : idleOnes
  // Azure refuses a request that has both categories and groups of them.
  const byGroup = query('logs', `categoryGroup && ${others(groups, 'categoryGroup')}`)
  const byCategory = query('logs', `category && ${others(categories, 'category')}`)
  const idleLogs = `length(${groups}) > 0 ? ${byGroup} : length(${categories}) > 0 ? ${byCategory} : "properties.logs[?!enabled] || \`[]\`"`
  const idleMetrics = query('metrics', others(`[for entry in ${metrics} : entry.category]`, 'category'))
  return {
    source: 'azapi_resource',
    arguments: `{
      type             = "Microsoft.Insights/diagnosticSettings@2021-05-01-preview"
      name             = name
      parent_id        = target_resource_id
      ignore_not_found = true
      response_export_values = {
        logs    = ${unlessNone('logs', logs, idleLogs)}
        metrics = ${unlessNone('metrics', metrics, idleMetrics)}
      }
    }`,
  }
}
