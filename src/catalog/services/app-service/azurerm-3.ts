import {addedIn} from '../../idioms/added-arguments.js'
import {PUBLIC_ACCESS} from '../../idioms/public-access.js'
import type {Revision, Revisions} from '../../revision.js'
import {STACK} from './site-config.js'
import {LINUX_STACK, WINDOWS_IMAGE} from './web-app.js'

const APP_BODY = {
  'properties.publicNetworkAccess': PUBLIC_ACCESS,
  'properties.siteConfig.publicNetworkAccess': PUBLIC_ACCESS,
}

const APP = {
  body: APP_BODY,
  // With no default action Azure denies all that no rule allows, so "Allow" would open the app.
  earlierDefaults: {
    'site_config.minimum_tls_cipher_suite': null,
    ...addedIn('3.64.0', 'public_network_access_enabled'),
    ...addedIn('3.95.0', 'site_config.ip_restriction_default_action', 'site_config.scm_ip_restriction_default_action'),
  },
  defaults: {
    'site_config.minimum_tls_cipher_suite': null,
    virtual_network_backup_restore_enabled: null,
    vnet_image_pull_enabled: null,
  },
} satisfies Revision

const WEB_APP_BODY = {
  ...APP_BODY,
  'properties.siteConfig.autoHealEnabled': 'site_config.auto_heal_enabled',
  'properties.siteConfig.autoHealRules.triggers.slowRequests.path': 'slow.path',
}

const WEB_APP_DEFAULTS = {...APP.defaults, 'site_config.auto_heal_enabled': false}

// The state lists single status codes before ranges, whatever the code's order.
const UNREADABLE = [
  'auth_settings',
  'auth_settings_v2',
  'logs',
  STACK,
  'site_config.auto_heal_setting.trigger.status_code',
]

export const revisions: Revisions = {
  linux_function_app: APP,

  linux_web_app: {
    ...APP,
    body: {
      ...WEB_APP_BODY,
      'properties.siteConfig.linuxFxVersion': `optional(
        ${STACK}.docker_image != null ? "DOCKER|\${${STACK}.docker_image}:\${${STACK}.docker_image_tag}" : ${LINUX_STACK}
      )`,
    },
    defaults: WEB_APP_DEFAULTS,
    unreadable: UNREADABLE,
  },

  service_plan: {defaults: {premium_plan_auto_scale_enabled: null}},

  windows_function_app: APP,

  windows_web_app: {
    ...APP,
    body: {
      ...WEB_APP_BODY,
      'properties.siteConfig.pythonVersion': `${STACK}.python_version`,
      'properties.siteConfig.windowsFxVersion': `(
        ${STACK}.docker_container_name == null ? ${WINDOWS_IMAGE} :
        ${STACK}.docker_container_registry == null ? "DOCKER|\${image}" : "DOCKER|\${${STACK}.docker_container_registry}/\${image}"
      )`,
    },
    locals: {image: `"\${${STACK}.docker_container_name}:\${${STACK}.docker_container_tag}"`},
    defaults: WEB_APP_DEFAULTS,
    unreadable: UNREADABLE,
  },
}
