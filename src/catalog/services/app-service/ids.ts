import {foldedInto, setting} from '../../ids/folds.js'
import {type IdRules, keep, own} from '../../ids/rule.js'
import {under, upTo} from '../../ids/sources.js'

export const ids: IdRules = {
  app_service_slot_virtual_network_swift_connection: own({armId: under(upTo('slots'), 'networkConfig/virtualNetwork')}),
  app_service_source_control: own({armId: under(upTo('sites'), 'sourcecontrols/web')}),
  app_service_source_control_slot: own({armId: under(upTo('slots'), 'sourcecontrols/web')}),
  app_service_virtual_network_swift_connection: own({armId: under(upTo('sites'), 'networkConfig/virtualNetwork')}),
  // From 2024-11-01, outboundVnetRouting takes the place of vnetRouteAllEnabled and its like.
  linux_function_app: own({reshaped: true}),
  linux_web_app: own({reshaped: true}),
  windows_function_app: own({reshaped: true}),
  windows_web_app: own({reshaped: true}),
  app_service_certificate_binding: foldedInto('hostNameBindings', setting('thumbprint', 'thumbprint')),
  app_service_active_slot: keep('action'),
  function_app_active_slot: keep('action'),
  web_app_active_slot: keep('action'),
  app_service_source_control_token: keep('secret'),
  source_control_token: keep('secret'),
}
