import {type IdRules, own} from '../../ids/rule.js'
import {attribute, firstOf, named, upTo} from '../../ids/sources.js'

export const ids: IdRules = {
  automation_job_schedule: own({
    armId: firstOf(
      attribute('resource_manager_id'),
      named(upTo('automationAccounts'), 'jobSchedules', attribute('job_schedule_id')),
      upTo('jobSchedules'),
    ),
  }),
}
