import type {Revisions} from '../../revision.js'

export const revisions: Revisions = {
  private_link_service: {
    body: {'properties.enableProxyProtocol': 'proxy_protocol_enabled'},
    defaults: {proxy_protocol_enabled: false},
  },
}
