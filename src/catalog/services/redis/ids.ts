import {fold, type IdRules, own} from '../../ids/rule.js'
import {attribute, ID, under, upTo, whenSet} from '../../ids/sources.js'

export const ids: IdRules = {
  managed_redis: own({
    childType: 'Microsoft.Cache/redisEnterprise/databases',
    children: {default_database: whenSet('default_database', under(ID, 'databases/default'))},
  }),
  managed_redis_geo_replication: fold(under(upTo('redisEnterprise'), 'databases/default'), {
    property: 'geoReplication',
    values: under(attribute('linked_managed_redis_ids'), 'databases/default'),
  }),
  redis_cache: own({
    childType: 'Microsoft.Cache/redis/patchSchedules',
    children: {patch_schedule: whenSet('patch_schedule', under(ID, 'patchSchedules/default'))},
  }),
}
