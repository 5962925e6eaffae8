import {type IdRules, own} from '../../ids/rule.js'

export const ids: IdRules = {
  // Named like an association, but an ARM resource of its own.
  vmware_netapp_volume_attachment: own(),
}
