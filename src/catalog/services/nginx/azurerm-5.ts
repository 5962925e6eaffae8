import type {Revisions} from '../../revision.js'

export const revisions: Revisions = {
  nginx_deployment: {body: {'properties.enableDiagnosticsSupport': null}},
}
