import {foldedInto, setting} from '../../ids/folds.js'
import type {IdRules} from '../../ids/rule.js'

export const ids: IdRules = {
  signalr_service_network_acl: foldedInto('signalR', setting('networkACLs', 'default_action')),
  web_pubsub_network_acl: foldedInto('webPubSub', setting('networkACLs', 'default_action')),
}
