import type {Revisions} from '../../revision.js'

export const revisions: Revisions = {
  container_app_environment: {defaults: {logs_destination: ''}},
}
