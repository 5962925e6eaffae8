import type {GapCode} from '../../model/diagnostic-codes.js'
import type {Gap} from '../verdict.js'

const SECOND_PLAN =
  'Save a second plan with ARM_IGNORE_NO_OP_CHANGES=false, and pass it with --unsuppressed-plan. ' +
  'If a provider block sets ignore_no_op_changes, set it to false for that plan.'

const GAPS: Record<GapCode, {message: string; remedy?: string}> = {
  'latent-loss': {message: 'Latent loss: the plan hides what the code leaves out of a body.', remedy: SECOND_PLAN},
  'unknown-body': {
    message: 'Latent loss, where a body depends on values that only an apply will tell.',
    remedy: 'Compare these bodies with the live resources yourself.',
  },
  'latent-replacement': {
    message: 'Whether the next edit sets off replace_triggers_refs, where no plan shows the body in the code.',
    remedy: 'Compare the watched paths with the live resources yourself.',
  },
  'folded-value': {message: "Whether the owner's body holds what a forgotten instance set."},
  'inline-children': {
    message: 'Whether each inline child of a moved resource, such as a replica, has a new owner.',
    remedy: 'Pass the state that the plan was made from with --state.',
  },
  'partial-live-body': {
    message: 'What a PUT does to settings that azapi never managed: it reads a whole body only on a move or an import.',
  },
  'unmanaged-setting': {
    message:
      "Whether these live settings, which azapi never managed and its next PUT leaves out, are Azure's defaults.",
    remedy: 'If someone chose them, set them in the body.',
  },
  'write-only-body': {
    message: 'Whether a PUT sends what is live, where Azure does not show it: secrets, site settings.',
  },
  'assumed-default': {
    message:
      "Whether these settings are Azure's defaults here. Recordings show that they are, but only for another SKU or kind.",
    remedy: 'Set them in the body to be sure.',
  },
  'other-api-version': {
    message:
      'What a PUT does to these settings, which only one of two API versions has: the one that azapi read with, or the one in the code.',
    remedy: 'To check and manage them, give the resource an API version that has them, and import it.',
  },
  'omitted-children': {
    message: 'Whether a PUT keeps these children, which its body leaves out. Azure is expected to keep them.',
  },
  'unknown-output': {message: 'Whether these outputs keep their values, which only the apply will tell.'},
  versions: {
    message: 'The version of azapi, which a saved plan does not record. The grades hold for 2.12.',
  },
}

/** Gathers the checks that could not run. */
export class Gaps {
  readonly #subjects = new Map<string, Set<string>>()

  note(code: GapCode, subject?: string): void {
    const subjects = this.#subjects.get(code) ?? new Set<string>()
    this.#subjects.set(code, subject === undefined ? subjects : subjects.add(subject))
  }

  list(): Gap[] {
    return (Object.keys(GAPS) as GapCode[]).flatMap((code) => {
      const subjects = this.#subjects.get(code)
      return subjects ? [{code, ...GAPS[code], subjects: [...subjects]}] : []
    })
  }
}
