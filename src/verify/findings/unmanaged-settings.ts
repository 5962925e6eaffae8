import type {ResourceChange} from '../../plan/plan.js'
import type {Inquiry} from '../evidence/inquiry.js'
import {formatPath} from '../evidence/planned-value.js'
import {compareRequests, type Request} from '../request/azapi-request.js'
import {sendsRequest} from '../request/stored-only.js'

/**
 * Names what the next PUT would drop from a resource that azapi already had, and that its state never knew. Azure may
 * have filled that in after azapi's own last PUT, so it is no finding against a plan that leaves the resource alone.
 */
export function noteUnmanagedSettings(change: ResourceChange, inquiry: Inquiry): void {
  const bodies = inquiry.probed(change) && !sendsRequest(change) ? inquiry.bodies(change) : undefined
  const configured = bodies?.configured
  if (!configured) return
  const lostFrom = (held: Request): string[] =>
    compareRequests(held, configured)
      .differences.filter(({kind}) => kind === 'dropped' || kind === 'changed')
      .map(({path}) => formatPath(path))
  const found = lostFrom(bodies.settled)
  for (const path of lostFrom(bodies.live).filter((each) => !found.includes(each))) {
    inquiry.noteGapAt('unmanaged-setting', change, path)
  }
}
