import {inProperties, type Replacements} from '../../replacement.js'

export const replacements: Replacements = {
  virtual_desktop_application_group: {replacedBy: inProperties('applicationGroupType', 'hostPoolArmPath')},
  virtual_desktop_host_pool: {replacedBy: inProperties('hostPoolType', 'personalDesktopAssignmentType')},
}
