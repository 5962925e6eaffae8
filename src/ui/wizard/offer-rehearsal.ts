import {unitConfigIn} from '../../terraform/terragrunt/folders.js'
import type {ConvertSettings} from '../../workflows/convert/convert.js'
import {canRehearseOn} from '../../workflows/rehearse/environment.js'
import {rehearse} from '../../workflows/rehearse/rehearse.js'
import type {RehearseResult} from '../../workflows/rehearse/result.js'
import type {RootOptions} from '../../workflows/root/options.js'
import {confirm} from './prompts.js'

export interface GuidedRehearsal {
  readonly rehearsed: RehearseResult
}

const QUESTION = 'There is no state to plan against. Rehearse the migration on an emulator? It takes some minutes.'

/** Undefined if the user declines, or this system or folder cannot be rehearsed. */
export async function offerRehearsal(options: ConvertSettings & RootOptions): Promise<GuidedRehearsal | undefined> {
  if (!canRehearseOn(process.platform) || unitConfigIn(options.dir) || !(await confirm(QUESTION))) return undefined
  return {rehearsed: await rehearse(options)}
}
