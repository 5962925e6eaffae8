import type {Json} from '../../../model/json/json.js'
import type {Mapping, ResourceEntry, Watches} from '../../entry.js'
import {locationLookup} from '../../idioms/lookups.js'
import {orOff} from '../../idioms/unset.js'
import {within} from '../../idioms/within.js'
import {words} from '../../idioms/words.js'

type ProbeType = 'Liveness' | 'Readiness' | 'Startup'

/** What Azure has for this probe of the container, since azurerm leaves a path alone while it is null. */
function livePath(type: ProbeType): Mapping {
  const paths = `properties.template.containers[].{name: name, path: probes[?type=='${type}'].httpGet.path | [0]}`
  return `try([for found in current("${paths}", "${type.toLowerCase()}Paths") : found.path if found.name == container.name][0], null)`
}

function probes(type: ProbeType): Mapping {
  return `[
    for probe in container.${type.toLowerCase()}_probe : {
      type                = "${type}"
      initialDelaySeconds = probe.initial_delay
      periodSeconds       = probe.interval_seconds
      timeoutSeconds      = probe.timeout
      failureThreshold    = probe.failure_count_threshold
      ${type === 'Readiness' ? 'successThreshold = probe.success_count_threshold' : ''}
      tcpSocket = upper(probe.transport) == "TCP" ? { host = probe.host, port = probe.port } : null
      httpGet = upper(probe.transport) == "TCP" ? null : {
        scheme      = upper(probe.transport)
        host        = probe.host
        port        = probe.port
        path        = probe.path != null ? probe.path : ${livePath(type)}
        httpHeaders = [for header in probe.header : { name = header.name, value = header.value }]
      }
    }
  ]`
}

// azapi compares only the keys that a body has, so a list that is empty is stated all the same.
function containers(block: string, ownKeys = ''): Mapping {
  return `[
    for container in template.${block} : {
      name      = container.name
      image     = container.image
      command   = kept(container.command)
      args      = kept(container.args)
      resources = { cpu = container.cpu, memory = container.memory }
      env = kept([
        for variable in container.env : {
          name      = variable.name
          value     = variable.secret_name == null ? variable.value : null
          secretRef = variable.secret_name
        }
      ])
      volumeMounts = kept([for mount in container.volume_mounts : { volumeName = mount.name, mountPath = mount.path, subPath = mount.sub_path }])
      ${ownKeys}
    }
  ]`
}

function scaleRules(block: string, kind: string, keys: string): Mapping {
  return `[
    for rule in template.${block}_scale_rule : {
      name = rule.name
      ${kind} = {
        ${keys}
        auth = [for auth in rule.authentication : { secretRef = auth.secret_name, triggerParameter = auth.trigger_parameter }]
      }
    }
  ]`
}

const CONCURRENCY = 'metadata = { concurrentRequests = tostring(rule.concurrent_requests) }'

export const FOLDED_DOMAINS = `[
  for domain in container_app_custom_domain : {
    name          = domain.name
    bindingType   = domain.container_app_environment_certificate_id == null ? "Disabled" : domain.certificate_binding_type
    certificateId = domain.container_app_environment_certificate_id
  }
]`

// Azure capitalises the transport, which azurerm takes in lower case.
const INGRESS = `one([
  for entry in ingress : {
    external              = entry.external_enabled
    targetPort            = entry.target_port
    exposedPort           = entry.exposed_port
    transport             = title(entry.transport)
    allowInsecure         = entry.allow_insecure_connections
    clientCertificateMode = entry.client_certificate_mode
    traffic = [
      for share in entry.traffic_weight : {
        weight         = share.percentage
        latestRevision = share.latest_revision
        revisionName   = share.latest_revision ? null : "\${name}--\${share.revision_suffix}"
        label          = kept(share.label)
      }
    ]
    ipSecurityRestrictions = [
      for rule in entry.ip_security_restriction : {
        name           = rule.name
        action         = rule.action
        ipAddressRange = rule.ip_address_range
        description    = rule.description
      }
    ]
    customDomains = written(container_app_custom_domain) ? ${FOLDED_DOMAINS} : live(null)
    corsPolicy = kept(one([
      for policy in entry.cors : {
        allowedOrigins   = policy.allowed_origins
        allowedMethods   = policy.allowed_methods
        allowedHeaders   = policy.allowed_headers
        exposeHeaders    = policy.exposed_headers
        allowCredentials = policy.allow_credentials_enabled
        maxAge           = policy.max_age_in_seconds
      }
    ]))
  }
])`

function probeDefaults(block: string, own: Record<string, Json>): Record<string, Json> {
  const all = {failure_count_threshold: 3, host: '', interval_seconds: 10, timeout: 1, ...own}
  return within(`template.container.${block}`, all)
}

// Azure refuses a new revision under a suffix that one has had, so a suffix is sent only while it is not the live one.
const NEW_SUFFIX = `(
  template.revision_suffix == null ? null :
  template.revision_suffix == current("properties.template.revisionSuffix") ? null : template.revision_suffix
)`

const CONTAINER_KEYS = words('args command host httpHeaders image probes secretRef subPath value volumeName')

const WATCHED: Watches['watched'] = [
  'properties.configuration.dapr.appId',
  {
    path: 'properties.configuration.ingress',
    keys: words(`
      allowedHeaders allowedMethods allowedOrigins clientCertificateMode description exposeHeaders ipAddressRange label
      targetPort
    `),
  },
  {path: 'properties.configuration.registries', keys: ['server']},
  {path: 'properties.configuration.secrets', keys: ['keyVaultUrl', 'name'], mayHoldSecrets: true},
  {path: 'properties.template.containers', keys: CONTAINER_KEYS, mayHoldSecrets: true},
  {path: 'properties.template.initContainers', keys: CONTAINER_KEYS, mayHoldSecrets: true},
  'properties.template.scale.minReplicas',
  {path: 'properties.template.scale.rules', keys: ['name', 'secretRef']},
  'properties.template.terminationGracePeriodSeconds',
  {path: 'properties.template.volumes', keys: ['mountOptions', 'storageType']},
]

export const CONTAINER_APP: ResourceEntry = {
  type: 'Microsoft.App/containerApps@2025-07-01',
  retryOn: ['ContainerAppOperationInProgress'],
  // The lookup is unknown while the environment has a change pending, which must not replace the app.
  location: 'locationOf(container_app_environment_id, unmanaged(lookup.environment.output.location))',
  body: `{
    properties = {
      managedEnvironmentId = container_app_environment_id
      workloadProfileName  = ${orOff('workload_profile_name', 'properties.workloadProfileName', "'Consumption'")}
      configuration = {
        activeRevisionsMode  = revision_mode
        maxInactiveRevisions = max_inactive_revisions
        ingress              = kept(${INGRESS})
        dapr = kept(one([
          for sidecar in dapr : { enabled = true, appId = sidecar.app_id, appPort = sidecar.app_port, appProtocol = sidecar.app_protocol }
        ]))
        registries = [
          for source in registry : {
            server            = source.server
            identity          = source.identity
            username          = source.username
            passwordSecretRef = source.password_secret_name
          }
        ]
        secrets = [for entry in secret : { name = entry.name, identity = entry.identity, keyVaultUrl = entry.key_vault_secret_id }]
      }
      template = {
        revisionSuffix                = optional(${NEW_SUFFIX})
        terminationGracePeriodSeconds = template.termination_grace_period_seconds == 0 ? null : template.termination_grace_period_seconds
        initContainers                = ${containers('init_container')}
        containers                    = ${containers('container', `probes = kept(concat(${probes('Liveness')}, ${probes('Readiness')}, ${probes('Startup')}))`)}
        volumes = [
          for volume in template.volume : {
            name         = volume.name
            storageType  = volume.storage_type
            storageName  = volume.storage_name
            mountOptions = volume.mount_options
          }
        ]
        scale = {
          minReplicas     = template.min_replicas == 0 ? null : template.min_replicas
          maxReplicas     = template.max_replicas
          cooldownPeriod  = template.cooldown_period_in_seconds
          pollingInterval = template.polling_interval_in_seconds
          rules = concat(
            ${scaleRules('azure_queue', 'azureQueue', 'queueName = rule.queue_name\nqueueLength = rule.queue_length')},
            ${scaleRules('custom', 'custom', 'type = rule.custom_rule_type\nmetadata = rule.metadata\nidentity = rule.identity_id')},
            ${scaleRules('http', 'http', CONCURRENCY)},
            ${scaleRules('tcp', 'tcp', CONCURRENCY)},
          )
        }
      }
    }
  }`,
  secretBody: `{
    properties = { configuration = { secrets = [for entry in secret : { name = entry.name, value = entry.value }] } }
  }`,
  deepMaps: {
    path: 'properties.template.scale.rules',
    when: 'present(template.custom_scale_rule)',
    query: 'properties.template.scale.rules[].custom.metadata.*[]',
    hasOtherKeys: 'length(answer) != length(flatten([for rule in stated : try(keys(rule.custom.metadata), [])]))',
  },
  watched: WATCHED,
  defaults: {
    ...probeDefaults('liveness_probe', {initial_delay: 1}),
    ...probeDefaults('readiness_probe', {initial_delay: 0, success_count_threshold: 3}),
    ...probeDefaults('startup_probe', {initial_delay: 0}),
    'dapr.app_port': 0,
    'dapr.app_protocol': 'http',
    'ingress.allow_insecure_connections': false,
    'ingress.cors.allow_credentials_enabled': false,
    'ingress.cors.max_age_in_seconds': 0,
    'ingress.exposed_port': 0,
    'ingress.external_enabled': false,
    'ingress.ip_security_restriction.description': '',
    'ingress.traffic_weight.latest_revision': false,
    'ingress.transport': 'auto',
    max_inactive_revisions: 0,
    'registry.identity': '',
    'registry.password_secret_name': '',
    'registry.username': '',
    'secret.identity': '',
    'secret.key_vault_secret_id': '',
    'template.container.env.value': '',
    'template.container.volume_mounts.sub_path': '',
    'template.cooldown_period_in_seconds': 300,
    'template.custom_scale_rule.identity_id': '',
    'template.http_scale_rule.authentication.trigger_parameter': '',
    'template.init_container.cpu': 0,
    'template.init_container.env.value': '',
    'template.init_container.memory': '',
    'template.init_container.volume_mounts.sub_path': '',
    'template.max_replicas': 10,
    'template.polling_interval_in_seconds': 30,
    'template.tcp_scale_rule.authentication.trigger_parameter': '',
    'template.volume.storage_type': 'EmptyDir',
  },
  lookups: {
    environment: locationLookup('Microsoft.App/managedEnvironments@2025-07-01', 'container_app_environment_id'),
  },
  attributes: {
    'ingress.fqdn': 'self.output.properties.configuration.ingress.fqdn',
    latest_revision_fqdn: 'self.output.properties.latestRevisionFqdn',
    latest_revision_name: 'self.output.properties.latestRevisionName',
    location: 'region(self.location)',
    outbound_ip_addresses: 'self.output.properties.outboundIpAddresses',
    custom_domain_verification_id: 'sensitive(self.output.properties.customDomainVerificationId)',
  },
}
