import {foldedInto, setting} from '../../ids/folds.js'
import {type IdRules, keep} from '../../ids/rule.js'

export const ids: IdRules = {
  stream_analytics_job_storage_account: foldedInto(
    'streamingJobs',
    setting('jobStorageAccount', 'storage_account_name'),
  ),
  stream_analytics_job_schedule: keep('action'),
}
