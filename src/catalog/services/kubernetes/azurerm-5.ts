import type {Revisions} from '../../revision.js'

export const revisions: Revisions = {
  kubernetes_cluster: {defaults: {oidc_issuer_enabled: true}},
}
