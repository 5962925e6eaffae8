import type {Revisions} from '../../revision.js'

export const revisions: Revisions = {
  recovery_services_vault: {children: {backup_config: null}},
}
