import type {Revisions} from '../../revision.js'

export const revisions: Revisions = {
  user_assigned_identity: {body: {'properties.isolationScope': null}},
}
