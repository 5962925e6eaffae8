import {foldedInto, setting} from '../../ids/folds.js'
import type {IdRules} from '../../ids/rule.js'

export const ids: IdRules = {
  mssql_job_schedule: foldedInto('jobs', setting('schedule', 'type')),
}
