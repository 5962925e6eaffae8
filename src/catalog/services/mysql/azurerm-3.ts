import {addedIn} from '../../idioms/added-arguments.js'
import {inProperties} from '../../replacement.js'
import type {Revisions} from '../../revision.js'

export const revisions: Revisions = {
  mysql_flexible_server: {
    body: {
      'properties.storage.logOnDisk': 'live(null)',
      'properties.version': 'live(version)',
    },
    earlierDefaults: addedIn('3.75.0', 'storage.io_scaling_enabled'),
    replacedOnceSet: inProperties('administratorLogin', 'version'),
  },
}
