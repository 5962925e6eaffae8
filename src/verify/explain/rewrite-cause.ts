import {exactDifferences} from '../compare/differences.js'
import type {Inquiry} from '../evidence/inquiry.js'
import {formatPath, type Step} from '../evidence/planned-value.js'
import type {Bodies} from '../request/bodies.js'
import type {Cause} from '../verdict.js'

const MOST_PATHS = 3

/** Why azapi sends a PUT that changes no live value. `names` are the arguments that the plan changes. */
export function rewriteCause(names: readonly string[], bodies: Bodies, {secrets}: Inquiry): Cause {
  const settings = names.filter((name) => !['body', 'type', 'output', 'id'].includes(name))
  if (bodies.hasSensitiveBody) settings.push('sensitive_body')
  if (settings.length > 0) {
    return {code: 'setting', message: `azapi sends a PUT for a change of ${settings.join(', ')}.`}
  }
  const paths = respelledPaths(bodies).slice(0, MOST_PATHS)
  const where = paths.length > 0 ? `: ${secrets.scrub(paths.join(', '))}` : ''
  return {
    code: 'respelled',
    message: `azapi sends a PUT for a value that is only spelled, typed or ordered differently${where}.`,
    remedy: 'Write it as terraform plan shows the live one, or accept the PUT with --allow rewrite.',
  }
}

/** A list is named whole, since another order makes each of its items differ. */
function respelledPaths({live, planned}: Bodies): string[] {
  const upToList = (path: readonly Step[]): readonly Step[] => {
    const item = path.findIndex((step) => typeof step !== 'string')
    return item < 0 ? path : path.slice(0, item)
  }
  const changed = exactDifferences(live.body, planned.body, ['body']).filter(({kind}) => kind === 'changed')
  return [...new Set(changed.map(({path}) => formatPath(upToList(path))))]
}
