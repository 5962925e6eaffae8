import type {Entries, Mapping, ResourceEntry} from '../../entry.js'
import {enabled} from '../../idioms/enabled.js'
import {heldIds, linksInHeldOrder} from '../../idioms/held-order.js'
import {IN_PROGRESS} from '../../idioms/waits.js'
import {within} from '../../idioms/within.js'
import type {Replacements} from '../../replacement.js'

/** A change can take hours to reach every edge. */
const inProfile = (child: string): Pick<ResourceEntry, 'retryOn' | 'timeouts' | 'type'> => ({
  type: `Microsoft.Cdn/profiles${child}@2025-04-15`,
  timeouts: {create: 240, update: 240, delete: 360},
  retryOn: [IN_PROGRESS],
})

/** A profile that is older than log scrubbing has no such object. */
const LOG_SCRUBBING: Mapping = `live(
  present(log_scrubbing_rule) ? {
    state = "Enabled"
    scrubbingRules = [
      for rule in log_scrubbing_rule : { matchVariable = rule.match_variable, selectorMatchOperator = "EqualsAny", state = "Enabled" }
    ]
  } : null,
  current("properties.logScrubbing && {state: 'Disabled'}")
)`

const HEALTH_PROBE: Mapping = `[
  for probe in health_probe : {
    probeProtocol          = probe.protocol
    probeRequestType       = probe.request_type
    probePath              = probe.path
    probeIntervalInSeconds = probe.interval_in_seconds
  }
]`

const PRIVATE_LINK: Mapping = `[
  for link in private_link : {
    privateLink         = { id = link.private_link_target_id }
    groupId             = kept(link.target_type)
    privateLinkLocation = region(link.location)
    requestMessage      = link.request_message
  }
]`

const CACHE: Mapping = `[
  for setting in cache : {
    queryStringCachingBehavior = setting.query_string_caching_behavior
    queryParameters            = kept(present(setting.query_strings) ? join(",", setting.query_strings) : null)
    compressionSettings = {
      isCompressionEnabled   = setting.compression_enabled
      contentTypesToCompress = kept(setting.content_types_to_compress)
    }
  }
]`

/** A set of links. Rule sets run in their order, so those that Azure has keep it. */
const links = (ids: string, property: string): Mapping => `kept(${linksInHeldOrder(`sort(${ids})`, heldIds(property))})`

export const entries: Entries = {
  cdn_frontdoor_profile: {
    ...inProfile(''),
    location: '"global"',
    body: `{
      sku = { name = sku_name }
      properties = {
        originResponseTimeoutSeconds = response_timeout_seconds
        logScrubbing                 = ${LOG_SCRUBBING}
      }
    }`,
    defaults: {response_timeout_seconds: 120},
    attributes: {resource_guid: 'self.output.properties.frontDoorId'},
  },

  cdn_frontdoor_endpoint: {
    ...inProfile('/afdEndpoints'),
    parent: 'cdn_frontdoor_profile_id',
    location: '"global"',
    body: `{ properties = { enabledState = ${enabled('enabled')} } }`,
    defaults: {enabled: true},
    attributes: {host_name: 'self.output.properties.hostName'},
  },

  cdn_frontdoor_origin_group: {
    ...inProfile('/originGroups'),
    parent: 'cdn_frontdoor_profile_id',
    body: `{
      properties = {
        sessionAffinityState = ${enabled('session_affinity_enabled')}
        healthProbeSettings  = kept(one(${HEALTH_PROBE}))
        loadBalancingSettings = {
          additionalLatencyInMilliseconds = load_balancing.additional_latency_in_milliseconds
          sampleSize                      = load_balancing.sample_size
          successfulSamplesRequired       = load_balancing.successful_samples_required
        }
        trafficRestorationTimeToHealedOrNewEndpointsInMinutes = restore_traffic_time_to_healed_or_new_endpoint_in_minutes
      }
    }`,
    watched: ['properties.healthProbeSettings.probePath'],
    defaults: {
      ...within('health_probe', {path: '/', request_type: 'HEAD'}),
      ...within('load_balancing', {
        additional_latency_in_milliseconds: 50,
        sample_size: 4,
        successful_samples_required: 3,
      }),
      restore_traffic_time_to_healed_or_new_endpoint_in_minutes: 10,
      session_affinity_enabled: true,
    },
  },

  cdn_frontdoor_origin: {
    ...inProfile('/originGroups/origins'),
    parent: 'cdn_frontdoor_origin_group_id',
    body: `{
      properties = {
        enabledState                = ${enabled('enabled')}
        hostName                    = host_name
        originHostHeader            = origin_host_header
        httpPort                    = http_port
        httpsPort                   = https_port
        enforceCertificateNameCheck = certificate_name_check_enabled
        priority                    = priority
        weight                      = weight
        sharedPrivateLinkResource   = kept(one(${PRIVATE_LINK}))
      }
    }`,
    watched: [
      'properties.originHostHeader',
      {path: 'properties.sharedPrivateLinkResource', keys: ['groupId', 'privateLink']},
    ],
    defaults: {
      enabled: true,
      http_port: 80,
      https_port: 443,
      priority: 1,
      ...within('private_link', {
        request_message: 'Access request for CDN FrontDoor Private Link Origin',
        target_type: '',
      }),
      weight: 500,
    },
    attributes: {'private_link.location': 'region(item.location)'},
  },

  cdn_frontdoor_route: {
    ...inProfile('/afdEndpoints/routes'),
    parent: 'cdn_frontdoor_endpoint_id',
    body: `{
      properties = {
        enabledState        = ${enabled('enabled')}
        originGroup         = { id = cdn_frontdoor_origin_group_id }
        originPath          = cdn_frontdoor_origin_path
        patternsToMatch     = patterns_to_match
        supportedProtocols  = supported_protocols
        forwardingProtocol  = forwarding_protocol
        httpsRedirect       = ${enabled('https_redirect_enabled')}
        linkToDefaultDomain = ${enabled('link_to_default_domain')}
        customDomains       = ${links('cdn_frontdoor_custom_domain_ids', 'customDomains')}
        ruleSets            = ${links('cdn_frontdoor_rule_set_ids', 'ruleSets')}
        cacheConfiguration  = kept(one(${CACHE}))
      }
    }`,
    watched: [
      'properties.originPath',
      'properties.ruleSets',
      {
        path: 'properties.cacheConfiguration',
        keys: ['contentTypesToCompress', 'queryParameters', 'queryStringCachingBehavior'],
      },
    ],
    defaults: {
      ...within('cache', {
        compression_enabled: false,
        content_types_to_compress: [],
        query_string_caching_behavior: 'IgnoreQueryString',
      }),
      enabled: true,
      forwarding_protocol: 'MatchRequest',
      https_redirect_enabled: true,
      link_to_default_domain: true,
    },
    ignored: {cdn_frontdoor_origin_ids: 'azurerm never sends it. It only makes the route wait for its origins.'},
    awaits: ['cdn_frontdoor_origin_ids'],
  },

  cdn_frontdoor_rule_set: {
    ...inProfile('/ruleSets'),
    parent: 'cdn_frontdoor_profile_id',
    // azurerm never updates one.
    timeouts: {create: 240, delete: 360},
  },
}

export const replacements: Replacements = {
  cdn_frontdoor_origin: {
    replacedWhen: {
      region: {of: 'properties.sharedPrivateLinkResource', is: 'try(value.privateLinkLocation, null)'},
    },
  },
  cdn_frontdoor_profile: {replacedBy: ['sku.name']},
}
