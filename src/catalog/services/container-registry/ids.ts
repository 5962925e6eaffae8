import {type IdRules, keep, own} from '../../ids/rule.js'
import {attribute, ID, named, normalisedLocation} from '../../ids/sources.js'

export const ids: IdRules = {
  container_registry: own({
    childType: 'Microsoft.ContainerRegistry/registries/replications',
    children: {georeplications: named(ID, 'replications', normalisedLocation(attribute('georeplications.location')))},
  }),
  container_registry_task_schedule_run_now: keep('action'),
  container_registry_token_password: keep('secret'),
}
