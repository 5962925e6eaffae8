import {inProperties} from '../../replacement.js'
import type {Revisions} from '../../revision.js'

export const revisions: Revisions = {
  private_link_service: {
    body: {'properties.enableProxyProtocol': 'enable_proxy_protocol'},
    defaults: {enable_proxy_protocol: false},
    replacedBy: inProperties(
      'loadBalancerFrontendIpConfigurations',
      'ipConfigurations.*.name',
      'ipConfigurations.*.properties.primary',
    ),
  },
}
