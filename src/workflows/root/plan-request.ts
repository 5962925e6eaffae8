import {createHash} from 'node:crypto'

import type {FileEdit} from '../../model/files/file-edit.js'

export interface PlanRequest {
  /** Edits to plan as if they were written. */
  readonly pending?: readonly FileEdit[]
  /** Files for the copy alone, which need no provider or module that the code does not. */
  readonly additions?: readonly FileEdit[]
  /** Turns off azapi's `ignore_no_op_changes`, so that the plan shows each configured body beside the live one. */
  readonly unsuppressed?: boolean
  /** Lets an `import` have no resource block. Its change then holds the values that Terraform generates one from. */
  readonly generateConfig?: boolean
  /** The plan of the same edits that will probably be asked for next. It may then run beside this one. */
  readonly likelyNext?: () => Promise<Pick<PlanRequest, 'additions' | 'unsuppressed'> | undefined>
}

export function fingerprint(edits: readonly FileEdit[]): string {
  const hash = createHash('sha256')
  for (const {path, after} of edits) hash.update(JSON.stringify([path, after]))
  return hash.digest('hex')
}

/** Equal for two requests when one plan serves both. */
export function planKey(request: PlanRequest): string {
  const {pending = [], additions = [], unsuppressed = false, generateConfig = false} = request
  return `plan ${unsuppressed} ${generateConfig} ${fingerprint([...pending, ...additions])}`
}
