import type {Revisions} from '../../revision.js'

export const revisions: Revisions = {
  // A machine that starts from an existing disk reports these at their defaults too.
  linux_virtual_machine: {attributes: {patch_assessment_mode: null, patch_mode: null}},
}
