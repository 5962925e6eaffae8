import {foldedInto, link, listItem} from '../../ids/folds.js'
import {type IdRules, keep} from '../../ids/rule.js'

export const ids: IdRules = {
  virtual_machine_gallery_application_assignment: foldedInto(
    'virtualMachines',
    link('applicationProfile', 'gallery_application_version_id'),
  ),
  virtual_machine_implicit_data_disk_from_source: foldedInto('virtualMachines', listItem('storageProfile.dataDisks')),
  managed_disk_sas_token: keep('secret'),
}
