import {type IdRules, keep, own} from '../../ids/rule.js'

export const ids: IdRules = {
  // Named like an association, but an ARM resource of its own.
  spring_cloud_app_cosmosdb_association: own(),
  spring_cloud_app_mysql_association: own(),
  spring_cloud_app_redis_association: own(),
  spring_cloud_active_deployment: keep('action'),
}
