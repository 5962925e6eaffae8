import {foldedInto, listItem, setting} from '../../ids/folds.js'
import {type IdRules, own} from '../../ids/rule.js'
import {upTo} from '../../ids/sources.js'

export const ids: IdRules = {
  active_directory_domain_service: own({armId: upTo('domainServices')}),
  active_directory_domain_service_replica_set: foldedInto('domainServices', setting('replicaSets', 'subnet_id')),
  active_directory_domain_service_trust: foldedInto('domainServices', listItem('resourceForestSettings')),
}
