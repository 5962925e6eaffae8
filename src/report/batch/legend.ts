import {ROUTES} from '../../route/routing.js'
import type {BatchResult} from '../../workflows/batch/result.js'
import {ROUTE_MEANINGS} from '../scan.js'
import {gradeLegend} from '../verdict-wording.js'
import {rowsOf, type Status} from './rows.js'

const STATUS_MEANINGS: Partial<Record<Status, string>> = {
  decide: 'something needs your decision',
  held: 'this state passed, but another of its root did not, so it is unedited',
}

/** What the table's words mean: only those that it uses. */
export function legendOf(result: BatchResult): string[] {
  const rows = rowsOf(result)
  const states = result.roots.flatMap(({workspaces}) => workspaces)
  const routes = result.step === 'scan' ? ROUTES : []
  return [
    ...Object.entries(STATUS_MEANINGS).flatMap(([word, meaning]) =>
      rows.some(({status}) => status === word) ? `${word}: ${meaning}` : [],
    ),
    ...gradeLegend(states.map(({grade}) => grade)),
    ...routes.flatMap((route) =>
      states.some(({summary}) => summary.includes(` ${route}`)) ? `${route}: ${ROUTE_MEANINGS[route]}` : [],
    ),
  ]
}
