import {addedIn, ifKnown} from '../../idioms/added-arguments.js'
import type {Revisions} from '../../revision.js'

export const revisions: Revisions = {
  nginx_deployment: {
    body: {
      'properties.autoUpgradeProfile': ifKnown(
        'automatic_upgrade_channel',
        '{ upgradeChannel = automatic_upgrade_channel }',
      ),
    },
    defaults: {capacity: 20},
    earlierDefaults: addedIn('3.94.0', 'automatic_upgrade_channel'),
    unsupported: {configuration: 'It is a resource of its own in ARM. Move it to azurerm_nginx_configuration first.'},
  },
}
