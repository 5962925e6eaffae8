// Written by scripts/azapi-types.js. Do not edit.

export const AZAPI_VERSION = '2.12'

/**
 * The ARM types that azapi has a schema for, by namespace, each with its stable version. `!` marks a type with no PUT,
 * and `+` a version after which there is a preview.
 */
export const AZAPI_TYPES: Readonly<Record<string, string>> = {
  'ArizeAi.ObservabilityEval': `
    organizations@2024-10-01+`,
  'Astronomer.Astro': `
    organizations@2024-08-27+`,
  'Commvault.ContentStore': `
    cloudAccounts cloudAccounts/plans cloudAccounts/protectionGroups !cloudAccounts/protectionGroups/protectedItems
    cloudAccounts/roleMappings cloudAccounts/storages`,
  'Dell.Storage': `
    filesystems@2025-03-21+`,
  'Dynatrace.Observability': `
    monitors@2024-04-24 monitors/monitoredSubscriptions@2024-04-24 monitors/singleSignOnConfigurations@2024-04-24
    monitors/tagRules@2024-04-24`,
  'GitHub.Network': `
    networkSettings@2024-04-02`,
  'Informatica.DataManagement': `
    organizations@2025-11-27 organizations/serverlessRuntimes@2025-11-27`,
  'LambdaTest.HyperExecute': `
    organizations@2024-02-01+`,
  'Microsoft.AAD': `
    domainServices@2025-06-01+ domainServices/ouContainer@2025-06-01+`,
  'microsoft.aadiam': `
    azureADMetrics diagnosticSettings@2017-04-01+ privateLinkForAzureAd@2020-03-01+
    privateLinkForAzureAd/privateEndpointConnections@2020-03-01 !privateLinkForAzureAd/privateLinkResources`,
  'Microsoft.Addons': `
    supportProviders/supportPlanTypes@2018-03-01`,
  'Microsoft.Advisor': `
    !advisorScore assessments configurations@2025-01-01+ !metadata !recommendations
    recommendations/suppressions@2025-01-01+ !resiliencyReviews !triageRecommendations !triageResources`,
  'Microsoft.AgFoodPlatform': `
    farmBeats farmBeats/dataConnectors farmBeats/extensions farmBeats/privateEndpointConnections
    !farmBeats/privateLinkResources farmBeats/solutions !farmBeatsExtensionDefinitions !farmBeatsSolutionDefinitions`,
  'Microsoft.AgriculturePlatform': `
    agriServices`,
  'Microsoft.AlertsManagement': `
    actionRules@2021-08-08+ !alerts issues prometheusRuleGroups@2023-03-01 !smartGroups tenantActivityLogAlerts`,
  'microsoft.alertsManagement': `
    smartDetectorAlertRules@2021-04-01`,
  'Microsoft.AnalysisServices': `
    servers@2017-08-01`,
  'Microsoft.ApiCenter': `
    !deletedServices services@2024-03-01+ services/metadataSchemas@2024-03-01+ services/workspaces@2024-03-01+
    services/workspaces/apis@2024-03-01+ services/workspaces/apis/deployments@2024-03-01+
    services/workspaces/apis/versions@2024-03-01+ services/workspaces/apis/versions/definitions@2024-03-01+
    services/workspaces/apiSources services/workspaces/environments@2024-03-01+`,
  'Microsoft.ApiManagement': `
    gateways@2024-05-01+ gateways/configConnections@2024-05-01+ gateways/hostnameBindings !locations/deletedservices
    service@2024-05-01+ service/api-version-sets@2018-01-01+ service/apis@2024-05-01+
    service/apis/diagnostics@2024-05-01+ service/apis/diagnostics/loggers@2018-01-01 service/apis/issues@2024-05-01+
    service/apis/issues/attachments@2024-05-01+ service/apis/issues/comments@2024-05-01+
    service/apis/operations@2024-05-01+ service/apis/operations/policies@2024-05-01+
    service/apis/operations/tags@2024-05-01+ service/apis/policies@2024-05-01+ service/apis/releases@2024-05-01+
    service/apis/resolvers@2024-05-01+ service/apis/resolvers/policies@2024-05-01+ service/apis/schemas@2024-05-01+
    service/apis/tagDescriptions@2024-05-01+ service/apis/tags@2024-05-01+ service/apis/tools
    service/apis/wikis@2024-05-01+ service/apiVersionSets@2024-05-01+ service/authorizationProviders@2024-05-01+
    service/authorizationProviders/authorizations@2024-05-01+
    service/authorizationProviders/authorizations/accessPolicies@2024-05-01+ service/authorizationServers@2024-05-01+
    service/backends@2024-05-01+ service/caches@2024-05-01+ service/certificates@2024-05-01+ service/clientApplications
    service/clientApplications/productLinks service/contentTypes@2024-05-01+
    service/contentTypes/contentItems@2024-05-01+ service/diagnostics@2024-05-01+ service/diagnostics/loggers@2018-01-01
    service/documentations@2024-05-01+ service/gateways@2024-05-01+ service/gateways/apis@2024-05-01+
    service/gateways/certificateAuthorities@2024-05-01+ service/gateways/hostnameConfigurations@2024-05-01+
    service/groups@2024-05-01+ service/groups/users@2024-05-01+ service/identityProviders@2024-05-01+ !service/issues
    service/loggers@2024-05-01+ service/namedValues@2024-05-01+ service/notifications@2024-05-01+
    service/notifications/recipientEmails@2024-05-01+ service/notifications/recipientUsers@2024-05-01+
    service/openidConnectProviders@2024-05-01+ service/policies@2024-05-01+ service/policyFragments@2024-05-01+
    service/policyRestrictions@2024-05-01+ service/portalconfigs@2024-05-01+ service/portalRevisions@2024-05-01+
    service/portalsettings@2024-05-01+ service/privateEndpointConnections@2024-05-01+ !service/privateLinkResources
    service/products@2024-05-01+ service/products/apiLinks@2024-05-01+ service/products/apis@2024-05-01+
    service/products/groupLinks@2024-05-01+ service/products/groups@2024-05-01+ service/products/policies@2024-05-01+
    service/products/tags@2024-05-01+ service/products/wikis@2024-05-01+ service/properties@2019-01-01
    service/schemas@2024-05-01+ !service/settings service/subscriptions@2024-05-01+ service/tags@2024-05-01+
    service/tags/apiLinks@2024-05-01+ service/tags/operationLinks@2024-05-01+ service/tags/productLinks@2024-05-01+
    service/templates@2024-05-01+ service/tenant@2024-05-01+ service/users@2024-05-01+ !service/users/subscriptions
    !service/workspaceLinks service/workspaces@2024-05-01+ service/workspaces/apis@2024-05-01+
    service/workspaces/apis/diagnostics@2024-05-01+ service/workspaces/apis/operations@2024-05-01+
    service/workspaces/apis/operations/policies@2024-05-01+ service/workspaces/apis/policies@2024-05-01+
    service/workspaces/apis/releases@2024-05-01+ service/workspaces/apis/schemas@2024-05-01+
    service/workspaces/apiVersionSets@2024-05-01+ service/workspaces/backends@2024-05-01+
    service/workspaces/certificates@2024-05-01+ service/workspaces/diagnostics@2024-05-01+
    service/workspaces/groups@2024-05-01+ service/workspaces/groups/users@2024-05-01+
    service/workspaces/loggers@2024-05-01+ service/workspaces/namedValues@2024-05-01+
    service/workspaces/notifications@2024-05-01+ service/workspaces/notifications/recipientEmails@2024-05-01+
    service/workspaces/notifications/recipientUsers@2024-05-01+ service/workspaces/policies@2024-05-01+
    service/workspaces/policyFragments@2024-05-01+ service/workspaces/products@2024-05-01+
    service/workspaces/products/apiLinks@2024-05-01+ service/workspaces/products/groupLinks@2024-05-01+
    service/workspaces/products/policies@2024-05-01+ service/workspaces/schemas@2024-05-01+
    service/workspaces/subscriptions@2024-05-01+ service/workspaces/tags@2024-05-01+
    service/workspaces/tags/apiLinks@2024-05-01+ service/workspaces/tags/operationLinks@2024-05-01+
    service/workspaces/tags/productLinks@2024-05-01+`,
  'Microsoft.App': `
    agents@2026-01-01 agents/connectors@2026-01-01 agentSpaces@2026-01-01 agentSpaces/connectors@2026-01-01 builders
    builders/builds connectedEnvironments@2026-01-01 connectedEnvironments/certificates@2026-01-01
    connectedEnvironments/daprComponents@2026-01-01 connectedEnvironments/storages@2026-01-01 containerApps@2026-01-01
    containerApps/authConfigs@2026-01-01 !containerApps/builds !containerApps/detectorProperties
    !containerApps/detectorProperties/revisions !containerApps/detectors !containerApps/functions
    !containerApps/labelHistory !containerApps/patches containerApps/resiliencyPolicies !containerApps/revisions
    !containerApps/revisions/functions !containerApps/revisions/replicas containerApps/sourcecontrols@2026-01-01
    jobs@2026-01-01 !jobs/detectorProperties !jobs/detectors !jobs/executions logicApps@2026-01-01 !logicApps/workflows
    managedEnvironments@2026-01-01 managedEnvironments/certificates@2026-01-01
    managedEnvironments/daprComponents@2026-01-01 managedEnvironments/daprComponents/resiliencyPolicies
    managedEnvironments/daprSubscriptions !managedEnvironments/detectorProperties !managedEnvironments/detectors
    managedEnvironments/dotNetComponents managedEnvironments/httpRouteConfigs@2026-01-01
    managedEnvironments/javaComponents@2026-01-01 managedEnvironments/maintenanceConfigurations@2026-01-01
    managedEnvironments/managedCertificates@2026-01-01 managedEnvironments/privateEndpointConnections@2026-01-01
    managedEnvironments/storages@2026-01-01 sessionPools@2026-01-01`,
  'Microsoft.AppComplianceAutomation': `
    reports@2024-06-27 reports/evidences@2024-06-27 reports/scopingConfigurations@2024-06-27 !reports/snapshots
    reports/webhooks@2024-06-27`,
  'Microsoft.AppConfiguration': `
    configurationStores@2024-06-01+ configurationStores/keyValues@2024-06-01+
    !configurationStores/networkSecurityPerimeterConfigurations
    configurationStores/privateEndpointConnections@2024-06-01+ !configurationStores/privateLinkResources
    configurationStores/replicas@2024-06-01+ configurationStores/snapshots@2024-06-01+
    !locations/deletedConfigurationStores`,
  'Microsoft.AppLink': `
    appLinks appLinks/appLinkMembers`,
  'Microsoft.AppPlatform': `
    Spring@2023-12-01+ Spring/apiPortals@2023-12-01+ Spring/apiPortals/domains@2023-12-01+ Spring/apms@2023-12-01+
    Spring/applicationAccelerators@2023-12-01+ Spring/applicationAccelerators/customizedAccelerators@2023-12-01+
    !Spring/applicationAccelerators/predefinedAccelerators Spring/applicationLiveViews@2023-12-01+
    Spring/apps@2023-12-01+ Spring/apps/bindings@2023-12-01+ Spring/apps/deployments@2023-12-01+
    Spring/apps/domains@2023-12-01+ Spring/buildServices@2023-12-01+ Spring/buildServices/agentPools@2023-12-01+
    Spring/buildServices/builders@2023-12-01+ Spring/buildServices/builders/buildpackBindings@2023-12-01+
    Spring/buildServices/builds@2023-12-01+ !Spring/buildServices/builds/results
    !Spring/buildServices/supportedBuildpacks !Spring/buildServices/supportedStacks Spring/certificates@2023-12-01+
    Spring/configServers@2023-12-01+ Spring/configurationServices@2023-12-01+ Spring/containerRegistries@2023-12-01+
    Spring/DevToolPortals@2023-12-01+ Spring/eurekaServers Spring/gateways@2023-12-01+
    Spring/gateways/domains@2023-12-01+ Spring/gateways/routeConfigs@2023-12-01+ Spring/jobs
    Spring/monitoringSettings@2023-12-01+ Spring/serviceRegistries@2023-12-01+ Spring/storages@2023-12-01+`,
  'Microsoft.Attestation': `
    attestationProviders@2021-06-01+ attestationProviders/privateEndpointConnections@2021-06-01+`,
  'Microsoft.Authorization': `
    accessReviewHistoryDefinitions accessReviewScheduleDefinitions accessReviewScheduleDefinitions/instances
    !accessReviewScheduleDefinitions/instances/decisions accessReviewScheduleSettings !attributeNamespaces
    !dataPolicyManifests denyAssignments locks@2020-05-01 policyAssignments@2026-07-01 policyDefinitions@2026-07-01
    policyDefinitions/versions@2026-07-01 policyEnrollments policyExemptions policySetDefinitions@2026-07-01
    policySetDefinitions/versions@2026-07-01 privateLinkAssociations@2020-05-01
    resourceManagementPrivateLinks@2020-05-01 !roleAssignmentApprovals roleAssignmentApprovals/stages
    roleAssignments@2022-04-01 !roleAssignmentScheduleInstances roleAssignmentScheduleRequests !roleAssignmentSchedules
    roleDefinitions@2022-04-01+ !roleEligibilityScheduleInstances roleEligibilityScheduleRequests
    !roleEligibilitySchedules !roleManagementAlertConfigurations !roleManagementAlertDefinitions !roleManagementAlerts
    !roleManagementAlerts/alertIncidents !roleManagementPolicies roleManagementPolicyAssignments variables
    variables/values`,
  'Microsoft.Automanage': `
    accounts !bestPractices !bestPractices/versions configurationProfileAssignments@2022-05-04
    !configurationProfileAssignments/reports configurationProfilePreferences configurationProfiles@2022-05-04
    configurationProfiles/versions@2022-05-04 !servicePrincipals`,
  'Microsoft.Automation': `
    automationAccounts@2024-10-23 automationAccounts/certificates@2024-10-23 automationAccounts/compilationjobs
    automationAccounts/configurations@2024-10-23 automationAccounts/connections@2024-10-23
    automationAccounts/connectionTypes@2024-10-23 automationAccounts/credentials@2024-10-23
    automationAccounts/hybridRunbookWorkerGroups@2024-10-23
    automationAccounts/hybridRunbookWorkerGroups/hybridRunbookWorkers@2024-10-23 automationAccounts/jobs@2024-10-23
    automationAccounts/jobSchedules@2024-10-23 automationAccounts/modules@2024-10-23
    automationAccounts/nodeConfigurations@2024-10-23 !automationAccounts/nodes
    automationAccounts/powerShell72Modules@2023-11-01 automationAccounts/privateEndpointConnections@2024-10-23
    automationAccounts/python2Packages@2024-10-23 automationAccounts/python3Packages@2024-10-23
    automationAccounts/runbooks@2024-10-23 automationAccounts/runbooks/draft@2024-10-23
    automationAccounts/runtimeEnvironments@2024-10-23 automationAccounts/runtimeEnvironments/packages@2024-10-23
    automationAccounts/schedules@2024-10-23 automationAccounts/softwareUpdateConfigurations@2024-10-23
    automationAccounts/sourceControls@2024-10-23 automationAccounts/sourceControls/sourceControlSyncJobs@2024-10-23
    automationAccounts/variables@2024-10-23 automationAccounts/watchers@2024-10-23
    automationAccounts/webhooks@2024-10-23`,
  'Microsoft.AVS': `
    privateClouds@2025-09-01 privateClouds/addons@2025-09-01 privateClouds/authorizations@2025-09-01
    privateClouds/cloudLinks@2025-09-01 privateClouds/clusters@2025-09-01 privateClouds/clusters/datastores@2025-09-01
    !privateClouds/clusters/hosts privateClouds/clusters/placementPolicies@2025-09-01
    !privateClouds/clusters/virtualMachines privateClouds/globalReachConnections@2025-09-01
    privateClouds/hcxEnterpriseSites@2025-09-01 privateClouds/iscsiPaths@2025-09-01 privateClouds/licenses@2025-09-01
    !privateClouds/maintenances !privateClouds/provisionedNetworks privateClouds/pureStoragePolicies@2025-09-01
    privateClouds/scriptExecutions@2025-09-01 !privateClouds/scriptPackages !privateClouds/scriptPackages/scriptCmdlets
    !privateClouds/workloadNetworks privateClouds/workloadNetworks/dhcpConfigurations@2025-09-01
    privateClouds/workloadNetworks/dnsServices@2025-09-01 privateClouds/workloadNetworks/dnsZones@2025-09-01
    !privateClouds/workloadNetworks/gateways privateClouds/workloadNetworks/portMirroringProfiles@2025-09-01
    privateClouds/workloadNetworks/publicIPs@2025-09-01 privateClouds/workloadNetworks/segments@2025-09-01
    !privateClouds/workloadNetworks/virtualMachines privateClouds/workloadNetworks/vmGroups@2025-09-01`,
  'Microsoft.AwsConnector': `
    accessAnalyzerAnalyzers@2024-12-01 acmCertificateSummaries@2024-12-01 apiGatewayRestApis@2024-12-01
    apiGatewayStages@2024-12-01 appSyncGraphqlApis@2024-12-01 autoScalingAutoScalingGroups@2024-12-01
    cloudFormationStacks@2024-12-01 cloudFormationStackSets@2024-12-01 cloudFrontDistributions@2024-12-01
    cloudTrailTrails@2024-12-01 cloudWatchAlarms@2024-12-01 codeBuildProjects@2024-12-01
    codeBuildSourceCredentialsInfos@2024-12-01 configServiceConfigurationRecorders@2024-12-01
    configServiceConfigurationRecorderStatuses@2024-12-01 configServiceDeliveryChannels@2024-12-01
    databaseMigrationServiceReplicationInstances@2024-12-01 daxClusters@2024-12-01
    dynamoDBContinuousBackupsDescriptions@2024-12-01 dynamoDBTables@2024-12-01 ec2AccountAttributes@2024-12-01
    ec2Addresses@2024-12-01 ec2FlowLogs@2024-12-01 ec2Images@2024-12-01 ec2Instances@2024-12-01
    ec2InstanceStatuses@2024-12-01 ec2Ipams@2024-12-01 ec2KeyPairs@2024-12-01 ec2NetworkAcls@2024-12-01
    ec2NetworkInterfaces@2024-12-01 ec2RouteTables@2024-12-01 ec2SecurityGroups@2024-12-01 ec2Snapshots@2024-12-01
    ec2Subnets@2024-12-01 ec2Volumes@2024-12-01 ec2VPCEndpoints@2024-12-01 ec2VPCPeeringConnections@2024-12-01
    ec2Vpcs@2024-12-01 ecrImageDetails@2024-12-01 ecrRepositories@2024-12-01 ecsClusters@2024-12-01
    ecsServices@2024-12-01 ecsTaskDefinitions@2024-12-01 efsFileSystems@2024-12-01 efsMountTargets@2024-12-01
    eksClusters@2024-12-01 eksNodegroups@2024-12-01 elasticBeanstalkApplications@2024-12-01
    elasticBeanstalkConfigurationTemplates@2024-12-01 elasticBeanstalkEnvironments@2024-12-01
    elasticLoadBalancingV2Listeners@2024-12-01 elasticLoadBalancingV2LoadBalancers@2024-12-01
    elasticLoadBalancingV2TargetGroups@2024-12-01 elasticLoadBalancingV2TargetHealthDescriptions@2024-12-01
    emrClusters@2024-12-01 guardDutyDetectors@2024-12-01 iamAccessKeyLastUseds@2024-12-01
    iamAccessKeyMetadata@2024-12-01 iamGroups@2024-12-01 iamInstanceProfiles@2024-12-01 iamMFADevices@2024-12-01
    iamPasswordPolicies@2024-12-01 iamPolicyVersions@2024-12-01 iamRoles@2024-12-01 iamServerCertificates@2024-12-01
    iamVirtualMFADevices@2024-12-01 kmsAliases@2024-12-01 kmsKeys@2024-12-01 lambdaFunctionCodeLocations@2024-12-01
    lambdaFunctions@2024-12-01 lightsailBuckets@2024-12-01 lightsailInstances@2024-12-01 logsLogGroups@2024-12-01
    logsLogStreams@2024-12-01 logsMetricFilters@2024-12-01 logsSubscriptionFilters@2024-12-01
    macie2JobSummaries@2024-12-01 macieAllowLists@2024-12-01 networkFirewallFirewallPolicies@2024-12-01
    networkFirewallFirewalls@2024-12-01 networkFirewallRuleGroups@2024-12-01 openSearchDomainStatuses@2024-12-01
    organizationsAccounts@2024-12-01 organizationsOrganizations@2024-12-01 rdsDBClusters@2024-12-01
    rdsDBInstances@2024-12-01 rdsDBSnapshotAttributesResults@2024-12-01 rdsDBSnapshots@2024-12-01
    rdsEventSubscriptions@2024-12-01 rdsExportTasks@2024-12-01 redshiftClusterParameterGroups@2024-12-01
    redshiftClusters@2024-12-01 route53DomainsDomainSummaries@2024-12-01 route53HostedZones@2024-12-01
    route53ResourceRecordSets@2024-12-01 s3AccessControlPolicies@2024-12-01 s3AccessPoints@2024-12-01
    s3BucketPolicies@2024-12-01 s3Buckets@2024-12-01 s3ControlMultiRegionAccessPointPolicyDocuments@2024-12-01
    sageMakerApps@2024-12-01 sageMakerNotebookInstanceSummaries@2024-12-01 secretsManagerResourcePolicies@2024-12-01
    secretsManagerSecrets@2024-12-01 snsSubscriptions@2024-12-01 snsTopics@2024-12-01 sqsQueues@2024-12-01
    ssmInstanceInformations@2024-12-01 ssmParameters@2024-12-01 ssmResourceComplianceSummaryItems@2024-12-01
    wafv2LoggingConfigurations@2024-12-01 wafWebACLSummaries@2024-12-01`,
  'Microsoft.AzureActiveDirectory': `
    b2cDirectories@2021-04-01+ ciamDirectories guestUsages@2021-04-01+`,
  'Microsoft.AzureArcData': `
    dataControllers@2026-01-01+ dataControllers/activeDirectoryConnectors@2026-01-01+ postgresInstances@2026-01-01+
    sqlManagedInstances@2026-01-01+ sqlManagedInstances/failoverGroups@2026-01-01+ sqlServerEsuLicenses@2026-01-01+
    sqlServerInstances@2026-01-01+ sqlServerInstances/availabilityGroups@2026-01-01+
    sqlServerInstances/databases@2026-01-01+ sqlServerLicenses@2026-01-01+`,
  'Microsoft.AzureBridge.Admin': `
    activations@2016-01-01 activations/downloadedProducts@2016-01-01 !activations/products`,
  'Microsoft.AzureData': `
    sqlServerRegistrations sqlServerRegistrations/sqlServers`,
  'Microsoft.AzureDataTransfer': `
    connections@2025-05-21+ connections/flows@2025-05-21+ pipelines@2025-05-21+ pipelines/flowProfiles`,
  'Microsoft.AzureFleet': `
    fleets@2024-11-01+`,
  'Microsoft.AzureLargeInstance': `
    azureLargeInstances@2024-04-10+ azureLargeStorageInstances@2024-04-10+`,
  'Microsoft.AzurePlaywrightService': `
    accounts@2024-12-01 !accounts/quotas !locations/quotas`,
  'Microsoft.AzureResilienceManagement': `
    drills !drills/drillResources !drills/drillRuns !drills/drillRuns/chaosJobs
    !drills/drillRuns/chaosJobs/chaosJobChildJobs !drills/drillRuns/chaosJobs/chaosJobResources
    !drills/drillRuns/drillRunChildJobs !drills/drillRuns/drillRunResources goalAssignments
    !goalAssignments/goalResources goalTemplates recoveryPlans !recoveryPlans/recoveryJobs
    !recoveryPlans/recoveryJobs/recoveryChildJobs !recoveryPlans/recoveryJobs/recoveryJobResources
    !recoveryPlans/recoveryResources !unifiedResilienceItems usagePlans usagePlans/enrollments`,
  'Microsoft.AzureSphere': `
    catalogs@2024-04-01 !catalogs/certificates catalogs/images@2024-04-01 catalogs/products@2024-04-01
    catalogs/products/deviceGroups@2024-04-01 catalogs/products/deviceGroups/deployments@2024-04-01
    catalogs/products/deviceGroups/devices@2024-04-01`,
  'Microsoft.AzureStack': `
    !cloudManifestFiles linkedSubscriptions registrations@2022-06-01 registrations/customerSubscriptions@2022-06-01
    !registrations/products`,
  'Microsoft.AzureStackHCI': `
    clusters@2026-04-30+ clusters/arcSettings@2026-04-30+ clusters/arcSettings/extensions@2026-04-30+
    clusters/deploymentSettings@2026-04-30+ clusters/jobs !clusters/publishers !clusters/publishers/offers
    !clusters/publishers/offers/skus clusters/securitySettings@2026-04-30+ clusters/updates@2026-04-30+
    clusters/updates/updateRuns@2026-04-30+ clusters/updateSummaries@2026-04-30+ devicePools edgeDevices@2026-04-30+
    edgeDevices/jobs@2026-04-30+ edgeMachines edgeMachines/disks edgeMachines/disks/jobs
    edgeMachines/disks/privilegedJobs edgeMachines/gpus edgeMachines/gpus/jobs edgeMachines/jobs
    !edgeMachines/networkAdapters edgeMachines/networkAdapters/jobs edgeMachines/updates edgeMachines/volumes
    galleryImages@2024-01-01+ loadBalancers !locations/osImages !locations/platformUpdates !locations/updateContents
    !locations/validatedSolutionRecipes logicalNetworks@2024-01-01+ marketplaceGalleryImages@2024-01-01+ natGateways
    natGateways/inboundRules networkInterfaces@2024-01-01+ networkSecurityGroups networkSecurityGroups/securityRules
    publicIPAddresses snapshots storageContainers@2024-01-01+ virtualHardDisks@2024-01-01+
    virtualMachineInstances@2024-01-01+ !virtualMachineInstances/attestationStatus
    virtualMachineInstances/guestAgents@2024-01-01+ !virtualMachineInstances/hybridIdentityMetadata virtualMachines
    virtualMachines/extensions virtualMachines/guestAgents virtualMachines/hybridIdentityMetadata virtualNetworks
    virtualNetworks/subnets`,
  'Microsoft.Backup.Admin': `
    backupLocations@2018-09-01 !backupLocations/backups`,
  'Microsoft.BareMetalInfrastructure': `
    bareMetalInstances@2023-04-06+ bareMetalStorageInstances@2023-04-06+`,
  'Microsoft.Batch': `
    batchAccounts@2025-06-01 batchAccounts/applications@2025-06-01 batchAccounts/applications/versions@2025-06-01
    batchAccounts/certificates@2024-07-01 !batchAccounts/detectors !batchAccounts/networkSecurityPerimeterConfigurations
    batchAccounts/pools@2025-06-01 !batchAccounts/privateEndpointConnections !batchAccounts/privateLinkResources`,
  'Microsoft.Billing': `
    !billingAccounts !billingAccounts/agreements billingAccounts/associatedTenants@2024-04-01
    !billingAccounts/availableBalance billingAccounts/billingProfiles@2024-04-01
    !billingAccounts/billingProfiles/availableBalance !billingAccounts/billingProfiles/billingRoleAssignments
    !billingAccounts/billingProfiles/billingRoleDefinitions !billingAccounts/billingProfiles/billingSubscriptions
    !billingAccounts/billingProfiles/customers !billingAccounts/billingProfiles/customers/billingRoleAssignments
    !billingAccounts/billingProfiles/customers/billingRoleDefinitions
    billingAccounts/billingProfiles/customers/policies@2024-04-01
    billingAccounts/billingProfiles/customers/transfers@2024-04-01
    billingAccounts/billingProfiles/instructions@2020-05-01 !billingAccounts/billingProfiles/invoices
    billingAccounts/billingProfiles/invoiceSections@2024-04-01
    !billingAccounts/billingProfiles/invoiceSections/billingRoleAssignments
    !billingAccounts/billingProfiles/invoiceSections/billingRoleDefinitions
    !billingAccounts/billingProfiles/invoiceSections/billingSubscriptions
    !billingAccounts/billingProfiles/invoiceSections/products
    billingAccounts/billingProfiles/invoiceSections/transfers@2024-04-01
    !billingAccounts/billingProfiles/paymentMethodLinks billingAccounts/billingProfiles/policies@2024-04-01
    billingAccounts/billingRoleAssignments@2024-04-01 !billingAccounts/billingRoleDefinitions
    billingAccounts/billingSubscriptionAliases@2024-04-01 !billingAccounts/billingSubscriptions
    !billingAccounts/billingSubscriptions/invoices !billingAccounts/customers
    !billingAccounts/customers/billingSubscriptions billingAccounts/customers/policies@2024-04-01
    !billingAccounts/customers/products !billingAccounts/departments
    billingAccounts/departments/billingRoleAssignments@2024-04-01 !billingAccounts/departments/billingRoleDefinitions
    !billingAccounts/departments/enrollmentAccounts !billingAccounts/enrollmentAccounts
    billingAccounts/enrollmentAccounts/billingRoleAssignments@2024-04-01
    !billingAccounts/enrollmentAccounts/billingRoleDefinitions !billingAccounts/invoices billingAccounts/invoiceSections
    !billingAccounts/invoiceSections/billingSubscriptions !billingAccounts/invoiceSections/products
    billingAccounts/lineOfCredit billingAccounts/migrations !billingAccounts/paymentMethods
    billingAccounts/policies@2024-04-01 !billingAccounts/products !billingAccounts/reservationOrders
    !billingAccounts/reservationOrders/reservations !billingAccounts/savingsPlanOrders
    !billingAccounts/savingsPlanOrders/savingsPlans !billingPeriods !billingPeriods/Microsoft.Consumption
    !billingProperty billingRequests@2024-04-01 !billingRoleAssignments !billingRoleDefinitions !enrollmentAccounts
    !invoices !paymentMethods !policies promotions !transfers`,
  'Microsoft.BillingBenefits': `
    !catalogGroups conditionalCredits@2026-06-01 !conditionalCredits/contributors !conditionalCredits/transactions
    credits@2026-06-01 credits/sources@2026-06-01 !credits/transactions discounts@2026-06-01 freeServices@2026-06-01
    maccs@2026-06-01 !maccs/contributors !maccs/transactions reservationOrderAliases@2026-06-01
    savingsPlanOrderAliases@2026-06-01 !savingsPlanOrders !savingsPlanOrders/savingsPlans`,
  'Microsoft.BillingTrust': `
    assessments assessments/rules`,
  'Microsoft.Blueprint': `
    blueprintAssignments !blueprintAssignments/assignmentOperations blueprints blueprints/artifacts blueprints/versions
    !blueprints/versions/artifacts`,
  'Microsoft.BotService': `
    botServices@2022-09-15+ botServices/channels@2022-09-15+ botServices/connections@2022-09-15+
    !botServices/networkSecurityPerimeterConfigurations botServices/privateEndpointConnections@2022-09-15+
    enterpriseChannels@2018-07-12`,
  'Microsoft.Cache': `
    redis@2024-11-01+ redis/accessPolicies@2024-11-01+ redis/accessPolicyAssignments@2024-11-01+
    redis/firewallRules@2024-11-01+ redis/linkedServers@2024-11-01+ redis/patchSchedules@2024-11-01+
    redis/privateEndpointConnections@2024-11-01+ redisEnterprise@2025-07-01+ redisEnterprise/databases@2025-07-01+
    redisEnterprise/databases/accessPolicyAssignments@2025-07-01+ redisEnterprise/migrations
    redisEnterprise/privateEndpointConnections@2025-07-01+`,
  'Microsoft.Capacity': `
    reservationOrders@2022-11-01 !reservationOrders/reservations resourceProviders/locations/serviceLimits@2020-10-25
    !resourceProviders/locations/serviceLimitsRequests`,
  'Microsoft.Cdn': `
    cdnWebApplicationFirewallPolicies@2025-12-01+ edgeActions edgeActions/executionFilters edgeActions/versions
    profiles@2025-12-01+ profiles/afdEndpoints@2025-12-01+ profiles/afdEndpoints/routes@2025-12-01+ profiles/agents
    profiles/customDomains@2025-12-01+ !profiles/deploymentVersions profiles/endpoints@2025-12-01+
    profiles/endpoints/customDomains@2025-12-01+ profiles/endpoints/originGroups@2025-12-01+
    profiles/endpoints/origins@2025-12-01+ profiles/keyGroups profiles/originGroups@2025-12-01+
    profiles/originGroups/origins@2025-12-01+ profiles/ruleSets@2025-12-01+ profiles/ruleSets/rules@2025-12-01+
    profiles/secrets@2025-12-01+ profiles/securityPolicies@2025-12-01+ profiles/targetGroups profiles/tunnelPolicies
    webAgents webAgents/knowledgeSources`,
  'Microsoft.CertificateRegistration': `
    certificateOrders@2024-11-01 certificateOrders/certificates@2024-11-01 !certificateOrders/detectors`,
  'Microsoft.Chaos': `
    experiments@2025-01-01+ !experiments/executions !locations/actions !locations/actions/versions
    !locations/targetTypes !locations/targetTypes/capabilityTypes privateAccesses
    !privateAccesses/privateEndpointConnections targets@2025-01-01+ targets/capabilities@2025-01-01+ workspaces
    workspaces/connections !workspaces/discoveredResources workspaces/scenarios workspaces/scenarios/configurations
    !workspaces/scenarios/runs`,
  'Microsoft.CloudHealth': `
    healthmodels healthmodels/authenticationsettings healthmodels/discoveryrules healthmodels/entities
    healthmodels/relationships healthmodels/signaldefinitions`,
  'Microsoft.CodeSigning': `
    codeSigningAccounts@2025-10-13+ codeSigningAccounts/certificateProfiles@2025-10-13+`,
  'Microsoft.CognitiveServices': `
    accounts@2026-05-01+ accounts/capabilityHosts@2026-05-01+ accounts/commitmentPlans@2026-05-01+ accounts/computes
    accounts/connections@2026-05-01+ accounts/defenderForAISettings@2026-05-01+ accounts/deployments@2026-05-01+
    accounts/encryptionScopes@2026-05-01+ accounts/managedComputeDeployments accounts/managedNetworks@2026-05-01+
    accounts/managedNetworks/outboundRules@2026-05-01+ !accounts/networkSecurityPerimeterConfigurations
    accounts/privateEndpointConnections@2026-05-01+ accounts/projects@2026-05-01+
    accounts/projects/applications@2026-05-01+ accounts/projects/applications/agentDeployments@2026-05-01+
    accounts/projects/capabilityHosts@2026-05-01+ accounts/projects/connections@2026-05-01+
    accounts/projects/workbenches accounts/raiBlocklists@2026-05-01+
    accounts/raiBlocklists/raiBlocklistItems@2026-05-01+ accounts/raiPolicies@2026-05-01+
    accounts/raiToolLabels@2026-05-01+ accounts/raitopics@2026-05-01+ accounts/testRaiExternalSafetyProvider@2026-05-01+
    commitmentPlans@2026-05-01+ commitmentPlans/accountAssociations@2026-05-01+ !locations/computeOperations
    !locations/raiContentFilters !locations/resourceGroups/deletedAccounts quotaTiers@2026-05-01+
    raiExternalSafetyProviders@2026-05-01+ raiPolicy@2026-05-01+`,
  'Microsoft.Communication': `
    communicationServices@2026-03-18 communicationServices/smtpUsernames@2026-03-18 emailServices@2026-03-18
    emailServices/domains@2026-03-18 emailServices/domains/senderUsernames@2026-03-18
    emailServices/domains/suppressionLists@2026-03-18
    emailServices/domains/suppressionLists/suppressionListAddresses@2026-03-18`,
  'Microsoft.Community': `
    communityTrainings@2023-11-01`,
  'Microsoft.Compute.Admin': `
    locations/artifactTypes/publishers/offers/skus/versions@2021-09-01
    locations/artifactTypes/publishers/types/versions@2021-09-01 !locations/computeScaleUnits
    locations/diskmigrationjobs@2021-09-01 !locations/disks !locations/features locations/quotas@2021-09-01`,
  'Microsoft.Compute': `
    availabilitySets@2026-03-01 capacityReservationGroups@2026-03-01
    capacityReservationGroups/capacityReservations@2026-03-01 cloudServices@2024-11-04
    cloudServices/updateDomains@2024-11-04 diskAccesses@2026-03-02 diskAccesses/privateEndpointConnections@2026-03-02
    diskEncryptionSets@2026-03-02 disks@2026-03-02 galleries@2025-12-03 galleries/applications@2025-12-03
    galleries/applications/versions@2025-12-03 galleries/images@2025-12-03 galleries/images/versions@2025-12-03
    galleries/inVMAccessControlProfiles@2025-12-03 galleries/inVMAccessControlProfiles/versions@2025-12-03
    galleries/scripts@2025-12-03 galleries/scripts/versions@2025-12-03 hostGroups@2026-03-01 hostGroups/hosts@2026-03-01
    images@2026-03-01 interconnectBlocks@2026-03-01 locations/bulkCreateCustom !locations/diagnostics
    !locations/edgeZones/publishers/artifacttypes/offers/skus/versions locations/launchBulkInstancesOperations
    !locations/placementScores !locations/publishers/artifacttypes/offers/skus/versions
    !locations/publishers/artifacttypes/types/versions !locations/skuMixPlacementScores
    proximityPlacementGroups@2026-03-01 restorePointCollections@2026-03-01
    restorePointCollections/restorePoints@2026-03-01 !restorePointCollections/restorePoints/diskRestorePoints
    scheduledActions !scheduledActions/occurrences snapshots@2026-03-02 sshPublicKeys@2026-03-01
    virtualMachines@2026-03-01 virtualMachines/extensions@2026-03-01 virtualMachines/runCommands@2026-03-01
    virtualMachineScaleSets@2026-03-01 virtualMachineScaleSets/extensions@2026-03-01
    !virtualMachineScaleSets/lifecycleHookEvents !virtualMachineScaleSets/rollingUpgrades
    virtualMachineScaleSets/virtualMachines@2026-03-01 virtualMachineScaleSets/virtualMachines/extensions@2026-03-01
    !virtualMachineScaleSets/virtualMachines/networkInterfaces/ipconfigurations/publicipaddresses
    virtualMachineScaleSets/virtualMachines/runCommands@2026-03-01`,
  'microsoft.Compute': `
    !cloudServices/roleInstances/networkInterfaces
    !cloudServices/roleInstances/networkInterfaces/ipconfigurations/publicipaddresses
    !virtualMachineScaleSets/virtualMachines/networkInterfaces
    !virtualMachineScaleSets/virtualMachines/networkInterfaces/ipConfigurations`,
  'Microsoft.ComputeBulkActions': `
    locations/launchBulkInstancesOperations`,
  'Microsoft.ComputeLimit': `
    !locations/features locations/guestSubscriptions@2026-07-31 locations/sharedLimitCaps@2026-07-31
    locations/sharedLimitCaps/memberCapOverrides@2026-07-31 locations/sharedLimits@2026-07-31
    locations/trustedHostSubscriptions@2026-07-31 !locations/vmFamilies`,
  'Microsoft.ComputeSchedule': `
    scheduledActions !scheduledActions/occurrences`,
  'Microsoft.ConfidentialLedger': `
    ledgers@2026-02-23+ managedCCFs`,
  'Microsoft.Confluent': `
    agreements@2024-07-01+ organizations@2024-07-01+ organizations/environments@2024-07-01+
    organizations/environments/clusters@2024-07-01+ organizations/environments/clusters/connectors@2024-07-01+
    organizations/environments/clusters/topics@2024-07-01+ organizations/environments/networkGateways
    organizations/environments/networkGateways/accessPoints`,
  'Microsoft.ConnectedCache': `
    cacheNodes enterpriseCustomers enterpriseMccCustomers@2026-06-01
    enterpriseMccCustomers/enterpriseMccCacheNodes@2026-06-01 ispCustomers@2026-06-01
    ispCustomers/ispCacheNodes@2026-06-01`,
  'Microsoft.ConnectedVMwarevSphere': `
    clusters@2023-12-01 datastores@2023-12-01 hosts@2023-12-01 resourcePools@2023-12-01 vcenters@2023-12-01
    vcenters/inventoryItems@2023-12-01 virtualMachineInstances@2023-12-01 virtualMachineInstances/guestAgents@2023-12-01
    !virtualMachineInstances/hybridIdentityMetadata virtualMachines virtualMachines/extensions
    virtualMachines/guestAgents virtualMachines/hybridIdentityMetadata virtualMachineTemplates@2023-12-01
    virtualNetworks@2023-12-01`,
  'Microsoft.Consumption': `
    budgets@2024-08-01 !credits !pricesheets`,
  'Microsoft.ContainerInstance': `
    aiAgentsGroups containerGroupProfiles@2026-07-01+ !containerGroupProfiles/revisions containerGroups@2026-07-01+
    ngroups@2026-07-01+ sandboxGroups@2026-07-01`,
  'Microsoft.ContainerRegistry.Admin': `
    !locations/capacities locations/configurations locations/quotas`,
  'Microsoft.ContainerRegistry': `
    registries@2025-11-01+ registries/agentPools registries/cacheRules@2025-11-01+
    registries/connectedRegistries@2025-11-01+ registries/credentialSets@2025-11-01+ registries/exportPipelines
    registries/importPipelines registries/packages/archives registries/packages/archives/versions
    registries/pipelineRuns registries/privateEndpointConnections@2025-11-01+ !registries/privateLinkResources
    registries/replications@2025-11-01+ !registries/runs registries/scopeMaps@2025-11-01+ registries/taskRuns
    registries/tasks registries/tokens@2025-11-01+ registries/webhooks@2025-11-01+`,
  'Microsoft.ContainerService': `
    aiManagers aiManagers/modelSources aiManagers/namespaces aiManagers/namespaces/modelDeployments
    containerServices@2017-07-01 deploymentSafeguards@2025-07-01 fleets@2025-03-01+
    fleets/autoUpgradeProfiles@2025-03-01+ fleets/clusterMeshProfiles !fleets/gates fleets/managedNamespaces
    fleets/members@2025-03-01+ fleets/updateRuns@2025-03-01+ fleets/updateStrategies@2025-03-01+ !locations/aiModels
    !locations/guardrailsVersions !locations/meshRevisionProfiles !locations/safeguardsVersions maintenanceWindows
    managedClusters@2026-05-01+ !managedClusters/accessProfiles managedClusters/agentPools@2026-05-01+
    managedClusters/agentPools/machines@2026-05-01+ !managedClusters/agentPools/upgradeProfiles
    managedClusters/alertConfigurations managedClusters/identityBindings@2026-05-01+ managedClusters/jwtAuthenticators
    managedClusters/loadBalancers managedClusters/maintenanceConfigurations@2026-05-01+
    managedClusters/managedNamespaces@2026-05-01+ managedClusters/meshMemberships !managedClusters/meshUpgradeProfiles
    managedClusters/namespaces managedClusters/privateEndpointConnections@2026-05-01+
    managedClusters/trustedAccessRoleBindings@2026-05-01+ !managedClusters/upgradeProfiles managedclustersnapshots
    nodeCustomizations !nodeCustomizations/versions openShiftManagedClusters@2019-04-30+ preparedImageSpecifications
    !preparedImageSpecifications/versions snapshots@2026-05-01+`,
  'Microsoft.ContainerStorage': `
    pools pools/snapshots pools/volumes`,
  'Microsoft.Contoso': `
    employees@2021-11-01`,
  'Microsoft.CostManagement': `
    !alerts budgets@2025-03-01 cloudConnectors connectors costAllocationRules@2025-03-01 exports@2025-03-01
    !externalBillingAccounts externalSubscriptions markupRules !operationResults !operationStatus
    reportconfigs@2018-05-31 reports scheduledActions@2025-03-01 settings@2025-03-01 showbackRules views@2025-03-01`,
  'Microsoft.CustomerInsights': `
    hubs@2017-04-26 hubs/authorizationPolicies@2017-04-26 hubs/connectors@2017-04-26 hubs/connectors/mappings@2017-04-26
    hubs/interactions@2017-04-26 hubs/kpi@2017-04-26 hubs/links@2017-04-26 hubs/predictions@2017-04-26
    hubs/profiles@2017-04-26 hubs/relationshipLinks@2017-04-26 hubs/relationships@2017-04-26
    hubs/roleAssignments@2017-04-26 hubs/views@2017-04-26 !hubs/widgetTypes`,
  'Microsoft.CustomProviders': `
    associations resourceProviders`,
  'Microsoft.Dashboard': `
    dashboards@2025-08-01+ dashboards/dashboardDefinitions grafana@2025-08-01+ grafana/integrationFabrics@2025-08-01+
    grafana/managedPrivateEndpoints@2025-08-01+ grafana/privateEndpointConnections@2025-08-01+
    !grafana/privateLinkResources`,
  'Microsoft.DatabaseFleetManager': `
    fleets fleets/fleetspaces fleets/fleetspaces/databases fleets/fleetspaces/firewallRules fleets/tiers`,
  'Microsoft.DatabaseWatcher': `
    watchers@2025-01-02 watchers/alertRuleResources@2025-01-02 !watchers/healthValidations
    watchers/sharedPrivateLinkResources@2025-01-02 watchers/targets@2025-01-02`,
  'Microsoft.DataBox': `
    jobs@2025-07-01`,
  'Microsoft.DataBoxEdge': `
    dataBoxEdgeDevices@2023-12-01 !dataBoxEdgeDevices/alerts dataBoxEdgeDevices/bandwidthSchedules@2023-12-01
    !dataBoxEdgeDevices/deviceCapacityInfo dataBoxEdgeDevices/diagnosticProactiveLogCollectionSettings@2023-12-01
    dataBoxEdgeDevices/diagnosticRemoteSupportSettings@2023-12-01 !dataBoxEdgeDevices/jobs
    !dataBoxEdgeDevices/networkSettings !dataBoxEdgeDevices/operationsStatus dataBoxEdgeDevices/orders@2023-12-01
    !dataBoxEdgeDevices/publishers/offers/skus/versions dataBoxEdgeDevices/roles@2023-12-01
    dataBoxEdgeDevices/roles/addons@2023-12-01 dataBoxEdgeDevices/roles/monitoringConfig@2023-12-01
    dataBoxEdgeDevices/shares@2023-12-01 dataBoxEdgeDevices/storageAccountCredentials@2023-12-01
    dataBoxEdgeDevices/storageAccounts@2023-12-01 dataBoxEdgeDevices/storageAccounts/containers@2023-12-01
    dataBoxEdgeDevices/triggers@2023-12-01 !dataBoxEdgeDevices/updateSummary dataBoxEdgeDevices/users@2023-12-01`,
  'Microsoft.Databricks': `
    accessConnectors@2026-01-01 workspaces@2026-01-01 workspaces/privateEndpointConnections@2026-01-01
    !workspaces/privateLinkResources workspaces/virtualNetworkPeerings@2026-01-01`,
  'Microsoft.DataCatalog': `
    catalogs@2016-03-30`,
  'Microsoft.Datadog': `
    agreements@2025-06-11+ monitors@2025-06-11+ monitors/monitoredSubscriptions@2025-06-11+
    monitors/singleSignOnConfigurations@2025-06-11+ monitors/tagRules@2025-06-11+`,
  'Microsoft.DataFactory': `
    factories@2018-06-01 factories/adfcdcs@2018-06-01 factories/credentials@2018-06-01 factories/dataflows@2018-06-01
    factories/datasets@2018-06-01 factories/globalParameters@2018-06-01 factories/integrationRuntimes@2018-06-01
    factories/linkedservices@2018-06-01 factories/managedVirtualNetworks@2018-06-01
    factories/managedVirtualNetworks/managedPrivateEndpoints@2018-06-01 factories/pipelines@2018-06-01
    factories/privateEndpointConnections@2018-06-01 factories/triggers@2018-06-01`,
  'Microsoft.DataLakeAnalytics': `
    accounts@2016-11-01+ accounts/computePolicies@2016-11-01+ accounts/dataLakeStoreAccounts@2016-11-01+
    accounts/firewallRules@2016-11-01+ accounts/storageAccounts@2016-11-01+ !accounts/storageAccounts/containers`,
  'Microsoft.DataLakeStore': `
    accounts@2016-11-01 accounts/firewallRules@2016-11-01 accounts/trustedIdProviders@2016-11-01
    accounts/virtualNetworkRules@2016-11-01`,
  'Microsoft.DataMigration': `
    databaseMigrations@2025-06-30+ migrationServices@2025-06-30+ services@2025-06-30+ services/projects@2025-06-30+
    services/projects/files@2025-06-30+ services/projects/tasks@2025-06-30+ services/serviceTasks@2025-06-30+
    sqlMigrationServices@2025-06-30+`,
  'Microsoft.DataProtection': `
    backupVaults@2026-03-01+ backupVaults/backupInstances@2026-03-01+ !backupVaults/backupInstances/operationResults
    !backupVaults/backupInstances/recoveryPoints !backupVaults/backupJobs backupVaults/backupPolicies@2026-03-01+
    backupVaults/backupResourceGuardProxies@2026-03-01+ !backupVaults/deletedBackupInstances
    !backupVaults/operationResults !locations/deletedVaults resourceGuards@2026-03-01+
    !resourceGuards/deleteProtectedItemRequests !resourceGuards/deleteResourceGuardProxyRequests
    !resourceGuards/disableSoftDeleteRequests !resourceGuards/getBackupSecurityPINRequests
    !resourceGuards/updateProtectedItemRequests !resourceGuards/updateProtectionPolicyRequests`,
  'Microsoft.DataReplication': `
    replicationFabrics@2026-05-01 replicationFabrics/fabricAgents@2026-05-01 replicationVaults@2026-05-01
    replicationVaults/alertSettings@2026-05-01 !replicationVaults/events !replicationVaults/jobs
    replicationVaults/privateEndpointConnections@2026-05-01 !replicationVaults/privateLinkResources
    replicationVaults/protectedItems@2026-05-01 !replicationVaults/protectedItems/recoveryPoints
    replicationVaults/replicationExtensions@2026-05-01 replicationVaults/replicationPolicies@2026-05-01`,
  'Microsoft.DataShare': `
    accounts@2021-08-01 accounts/shares@2021-08-01 accounts/shares/dataSets@2021-08-01
    accounts/shares/invitations@2021-08-01 !accounts/shares/providerShareSubscriptions
    accounts/shares/synchronizationSettings@2021-08-01 accounts/shareSubscriptions@2021-08-01
    accounts/shareSubscriptions/dataSetMappings@2021-08-01 accounts/shareSubscriptions/triggers@2021-08-01
    !locations/consumerInvitations`,
  'Microsoft.DBforMariaDB': `
    servers@2018-06-01+ !servers/advisors !servers/advisors/recommendedActions servers/configurations@2018-06-01+
    servers/databases@2018-06-01+ servers/firewallRules@2018-06-01+ servers/privateEndpointConnections@2018-06-01
    !servers/privateLinkResources !servers/queryTexts servers/securityAlertPolicies@2018-06-01+
    !servers/topQueryStatistics servers/virtualNetworkRules@2018-06-01+ !servers/waitStatistics`,
  'Microsoft.DBforMySQL': `
    flexibleServers@2024-12-30+ flexibleServers/administrators@2024-12-30+
    flexibleServers/advancedThreatProtectionSettings@2024-12-30+ flexibleServers/backups@2024-12-30+
    flexibleServers/backupsV2@2024-12-30+ flexibleServers/configurations@2024-12-30+
    flexibleServers/databases@2024-12-30+ flexibleServers/fabricMirroringSettings
    flexibleServers/firewallRules@2024-12-30+ !flexibleServers/maintenances
    flexibleServers/privateEndpointConnections@2024-12-30+ !flexibleServers/privateLinkResources
    !locations/capabilitySets servers@2017-12-01+ servers/administrators@2017-12-01+ !servers/advisors
    !servers/advisors/recommendedActions servers/configurations@2017-12-01+ servers/databases@2017-12-01+
    servers/firewallRules@2017-12-01+ servers/keys@2020-01-01 servers/privateEndpointConnections@2018-06-01
    !servers/privateLinkResources !servers/queryTexts servers/securityAlertPolicies@2017-12-01+
    !servers/topQueryStatistics servers/virtualNetworkRules@2017-12-01+ !servers/waitStatistics`,
  'Microsoft.DBForMySql': `
    flexibleServers/keys`,
  'Microsoft.DBforPostgreSQL': `
    flexibleServers@2025-08-01+ flexibleServers/administrators@2025-08-01+
    flexibleServers/advancedThreatProtectionSettings@2025-08-01+ !flexibleServers/advisors
    flexibleServers/backups@2025-08-01+ flexibleServers/configurations@2025-08-01+ flexibleServers/databases@2025-08-01+
    flexibleServers/firewallRules@2025-08-01+ !flexibleServers/ltrBackupOperations !flexibleServers/maintenanceEvents
    !flexibleServers/majorVersionUpgradePrecheck flexibleServers/migrations@2025-08-01+
    flexibleServers/privateEndpointConnections@2025-08-01+ !flexibleServers/privateLinkResources
    !flexibleServers/queryTexts !flexibleServers/tuningOptions flexibleServers/virtualendpoints@2025-08-01+
    serverGroupsv2@2022-11-08+ !serverGroupsv2/configurations serverGroupsv2/coordinatorConfigurations@2022-11-08+
    serverGroupsv2/firewallRules@2022-11-08+ serverGroupsv2/nodeConfigurations@2022-11-08+
    serverGroupsv2/privateEndpointConnections@2022-11-08+ !serverGroupsv2/privateLinkResources
    serverGroupsv2/roles@2022-11-08+ !serverGroupsv2/servers servers@2017-12-01+ servers/administrators@2017-12-01+
    !servers/advisors !servers/advisors/recommendedActions servers/configurations@2017-12-01+
    servers/databases@2017-12-01+ servers/firewallRules@2017-12-01+ servers/keys@2020-01-01
    servers/privateEndpointConnections@2018-06-01 !servers/privateLinkResources !servers/queryTexts
    servers/securityAlertPolicies@2017-12-01+ !servers/topQueryStatistics servers/virtualNetworkRules@2017-12-01+
    !servers/waitStatistics`,
  'Microsoft.DelegatedNetwork': `
    controller@2021-03-15+ delegatedSubnets@2021-03-15+ orchestrators@2021-03-15+`,
  'Microsoft.DependencyMap': `
    maps maps/discoverySources`,
  'Microsoft.Deployment.Admin': `
    !locations !locations/actionPlans !locations/actionPlans/operations locations/fileContainers@2019-01-01
    !locations/productDeployments locations/productPackages@2019-01-01 !locations/productPackages/secrets`,
  'Microsoft.DesktopVirtualization': `
    appAttachPackages@2025-10-10+ applicationGroups@2025-10-10+ applicationGroups/applications@2025-10-10+
    !applicationGroups/desktops hostPools@2025-10-10+ !hostPools/activeSessionHostConfigurations
    hostPools/msixPackages@2025-10-10+ hostPools/privateEndpointConnections@2025-10-10+
    hostPools/sessionHostConfigurations hostPools/sessionHostManagements hostPools/sessionHosts@2025-10-10+
    !hostPools/sessionHosts/userSessions scalingPlans@2025-10-10+ scalingPlans/personalSchedules@2025-10-10+
    scalingPlans/pooledSchedules@2025-10-10+ workspaces@2025-10-10+ workspaces/privateEndpointConnections@2025-10-10+`,
  'Microsoft.DevCenter': `
    devcenters@2025-02-01+ devcenters/attachednetworks@2025-02-01+ devcenters/catalogs@2025-02-01+
    !devcenters/catalogs/devboxdefinitions !devcenters/catalogs/environmentDefinitions
    !devcenters/catalogs/imageDefinitions !devcenters/catalogs/imageDefinitions/builds !devcenters/catalogs/tasks
    devcenters/curationProfiles devcenters/devboxdefinitions@2025-02-01+ devcenters/encryptionSets
    devcenters/environmentTypes@2025-02-01+ devcenters/galleries@2025-02-01+ !devcenters/galleries/images
    !devcenters/galleries/images/versions devcenters/projectPolicies@2025-02-01+ networkConnections@2025-02-01+
    !networkConnections/healthChecks plans plans/members projects@2025-02-01+ !projects/allowedEnvironmentTypes
    !projects/attachednetworks projects/catalogs@2025-02-01+ !projects/catalogs/environmentDefinitions
    !projects/catalogs/imageDefinitions !projects/catalogs/imageDefinitions/builds !projects/devboxdefinitions
    projects/environmentTypes@2025-02-01+ !projects/images !projects/images/versions projects/pools@2025-02-01+
    projects/pools/schedules@2025-02-01+`,
  'Microsoft.DevHub': `
    iacProfiles !locations/adooauth !templates !templates/versions workflows@2023-08-01+`,
  'Microsoft.DeviceRegistry': `
    assetEndpointProfiles@2026-04-01 assets@2026-04-01 !billingContainers discoveredAssetEndpointProfiles
    discoveredAssets namespaces@2026-04-01 namespaces/assets@2026-04-01 namespaces/credentials
    namespaces/credentials/policies namespaces/devices@2026-04-01 namespaces/discoveredAssets@2026-04-01
    namespaces/discoveredDevices@2026-04-01 schemaRegistries@2026-04-01 schemaRegistries/schemas@2026-04-01
    schemaRegistries/schemas/schemaVersions@2026-04-01`,
  'Microsoft.Devices': `
    IotHubs@2023-06-30+ IotHubs/certificates@2023-06-30+ IotHubs/eventHubEndpoints/ConsumerGroups@2023-06-30+
    iotHubs/privateEndpointConnections@2023-06-30+ provisioningServices provisioningServices/certificates
    provisioningServices/privateEndpointConnections !provisioningServices/privateLinkResources`,
  'Microsoft.DeviceUpdate': `
    accounts@2023-07-01 accounts/instances@2023-07-01 accounts/privateEndpointConnectionProxies@2023-07-01
    accounts/privateEndpointConnections@2023-07-01 !accounts/privateLinkResources`,
  'Microsoft.DevOps': `
    pipelines`,
  'Microsoft.DevOpsInfrastructure': `
    pools@2026-06-02+`,
  'Microsoft.DevSpaces': `
    controllers@2019-04-01`,
  'Microsoft.DevTestLab': `
    labs@2018-09-15 labs/artifactsources@2018-09-15 !labs/artifactsources/armtemplates !labs/artifactsources/artifacts
    !labs/costinsights labs/costs@2018-09-15 labs/customimages@2018-09-15 labs/formulas@2018-09-15
    labs/notificationchannels@2018-09-15 labs/policysets/policies@2018-09-15 labs/schedules@2018-09-15
    labs/servicerunners@2018-09-15 labs/users@2018-09-15 labs/users/disks@2018-09-15 labs/users/environments@2018-09-15
    labs/users/secrets@2018-09-15 labs/users/servicefabrics@2018-09-15 labs/users/servicefabrics/schedules@2018-09-15
    labs/virtualmachines@2018-09-15 labs/virtualmachines/schedules@2018-09-15 labs/virtualnetworks@2018-09-15
    schedules@2018-09-15`,
  'Microsoft.DigitalTwins': `
    digitalTwinsInstances@2023-01-31 digitalTwinsInstances/endpoints@2023-01-31
    digitalTwinsInstances/privateEndpointConnections@2023-01-31
    digitalTwinsInstances/timeSeriesDatabaseConnections@2023-01-31`,
  'Microsoft.Discovery': `
    bookshelves@2026-06-01 bookshelves/privateEndpointConnections@2026-06-01 !bookshelves/privateLinkResources
    storageContainers@2026-06-01 storageContainers/storageAssets@2026-06-01 supercomputers@2026-06-01
    supercomputers/nodePools@2026-06-01 tools@2026-06-01 workspaces@2026-06-01
    workspaces/chatModelDeployments@2026-06-01 workspaces/privateEndpointConnections@2026-06-01
    !workspaces/privateLinkResources workspaces/projects@2026-06-01`,
  'Microsoft.DocumentDB': `
    cassandraClusters@2026-03-15+ !cassandraClusters/backups cassandraClusters/dataCenters@2026-03-15+
    databaseAccounts@2026-03-15+ databaseAccounts/apis/databases@2016-03-31
    databaseAccounts/apis/databases/collections@2016-03-31
    databaseAccounts/apis/databases/collections/settings@2016-03-31
    databaseAccounts/apis/databases/containers@2016-03-31 databaseAccounts/apis/databases/containers/settings@2016-03-31
    databaseAccounts/apis/databases/graphs@2016-03-31 databaseAccounts/apis/databases/graphs/settings@2016-03-31
    databaseAccounts/apis/databases/settings@2016-03-31 databaseAccounts/apis/keyspaces@2016-03-31
    databaseAccounts/apis/keyspaces/settings@2016-03-31 databaseAccounts/apis/keyspaces/tables@2016-03-31
    databaseAccounts/apis/keyspaces/tables/settings@2016-03-31 databaseAccounts/apis/tables@2016-03-31
    databaseAccounts/apis/tables/settings@2016-03-31 databaseAccounts/cassandraKeyspaces@2026-03-15+
    databaseAccounts/cassandraKeyspaces/tables@2026-03-15+
    databaseAccounts/cassandraKeyspaces/tables/throughputSettings@2026-03-15+
    databaseAccounts/cassandraKeyspaces/throughputSettings@2026-03-15+ databaseAccounts/cassandraKeyspaces/views
    databaseAccounts/cassandraKeyspaces/views/throughputSettings databaseAccounts/cassandraRoleAssignments@2026-03-15+
    databaseAccounts/cassandraRoleDefinitions@2026-03-15+ databaseAccounts/chaosFaults databaseAccounts/copyJobs
    databaseAccounts/dataTransferJobs databaseAccounts/graphs databaseAccounts/gremlinDatabases@2026-03-15+
    databaseAccounts/gremlinDatabases/graphs@2026-03-15+
    databaseAccounts/gremlinDatabases/graphs/throughputSettings@2026-03-15+
    databaseAccounts/gremlinDatabases/throughputSettings@2026-03-15+ databaseAccounts/gremlinRoleAssignments@2026-03-15+
    databaseAccounts/gremlinRoleDefinitions@2026-03-15+ databaseAccounts/mongodbDatabases@2026-03-15+
    databaseAccounts/mongodbDatabases/collections@2026-03-15+
    databaseAccounts/mongodbDatabases/collections/throughputSettings@2026-03-15+
    databaseAccounts/mongodbDatabases/throughputSettings@2026-03-15+ databaseAccounts/mongodbRoleDefinitions@2026-03-15+
    databaseAccounts/mongodbUserDefinitions@2026-03-15+ databaseAccounts/mongoMIRoleAssignments@2026-03-15+
    databaseAccounts/mongoMIRoleDefinitions@2026-03-15+ !databaseAccounts/networkSecurityPerimeterConfigurations
    databaseAccounts/notebookWorkspaces@2026-03-15+ databaseAccounts/privateEndpointConnections@2026-03-15+
    !databaseAccounts/privateLinkResources databaseAccounts/services@2026-03-15+
    databaseAccounts/sqlDatabases@2026-03-15+ databaseAccounts/sqlDatabases/clientEncryptionKeys@2026-03-15+
    databaseAccounts/sqlDatabases/containers@2026-03-15+
    databaseAccounts/sqlDatabases/containers/storedProcedures@2026-03-15+
    databaseAccounts/sqlDatabases/containers/throughputSettings@2026-03-15+
    databaseAccounts/sqlDatabases/containers/triggers@2026-03-15+
    databaseAccounts/sqlDatabases/containers/userDefinedFunctions@2026-03-15+
    databaseAccounts/sqlDatabases/throughputSettings@2026-03-15+ databaseAccounts/sqlRoleAssignments@2026-03-15+
    databaseAccounts/sqlRoleDefinitions@2026-03-15+ databaseAccounts/tableRoleAssignments@2026-03-15+
    databaseAccounts/tableRoleDefinitions@2026-03-15+ databaseAccounts/tables@2026-03-15+
    databaseAccounts/tables/throughputSettings@2026-03-15+ fleets@2026-03-15+ fleets/fleetAnalytics
    fleets/fleetspaces@2026-03-15+ fleets/fleetspaces/fleetspaceAccounts@2026-03-15+ garnetClusters !locations
    !locations/restorableDatabaseAccounts !locations/softDeletedDatabaseAccounts
    !locations/softDeletedDatabaseAccounts/softDeletedSqlDatabases
    !locations/softDeletedDatabaseAccounts/softDeletedSqlDatabases/softDeletedSqlContainers mongoClusters@2026-06-01
    mongoClusters/firewallRules@2026-06-01 mongoClusters/privateEndpointConnections@2026-06-01
    mongoClusters/users@2026-06-01 throughputPools throughputPools/throughputPoolAccounts`,
  'Microsoft.DomainRegistration': `
    domains@2024-11-01 domains/domainOwnershipIdentifiers@2024-11-01 !domains/operationresults !topLevelDomains`,
  'Microsoft.DurableTask': `
    schedulers@2026-02-01+ schedulers/privateEndpointConnections@2026-02-01+ !schedulers/privateLinkResources
    schedulers/retentionPolicies@2026-02-01+ schedulers/taskHubs@2026-02-01+ schedulers/transparentDataEncryptions`,
  'Microsoft.Dynamics365FraudProtection': `
    instances`,
  'Microsoft.Easm': `
    workspaces workspaces/labels !workspaces/tasks`,
  'Microsoft.Edge': `
    configTemplates@2026-03-01 configTemplates/configTemplateMetadatas@2026-03-01 configTemplates/versions@2026-03-01
    !configTemplates/versions/configTemplateSchemas configurationReferences@2025-08-01 configurations@2025-08-01
    configurations/dynamicConfigurations@2025-08-01 configurations/dynamicConfigurations/versions@2025-08-01
    contexts@2026-03-01 contexts/siteReferences@2026-03-01 contexts/workflows@2026-03-01
    contexts/workflows/versions@2026-03-01 contexts/workflows/versions/executions@2026-03-01 diagnostics@2026-03-01
    disconnectedOperations@2026-03-15 disconnectedOperations/hardwareSettings@2026-03-15 !disconnectedOperations/images
    !disconnectedOperations/images/artifacts !hierarchyConfigurationMetadatas !hierarchyConfigurationMetadatas/versions
    !jobs schemaReferences@2026-03-01 schemas@2026-03-01 schemas/dynamicSchemas@2026-03-01
    schemas/dynamicSchemas/versions@2026-03-01 schemas/versions@2026-03-01 sites@2025-06-01 !solutionMetadatas
    !solutionMetadatas/versions solutionTemplates@2026-03-01 solutionTemplates/versions@2026-03-01
    !solutionTemplates/versions/solutionSchemas targets@2026-03-01 targets/solutions@2026-03-01
    targets/solutions/instances@2026-03-01 !targets/solutions/instances/histories targets/solutions/versions@2026-03-01
    workflows workflows/versions workflows/versions/executions`,
  'Microsoft.EdgeMarketplace': `
    !offers !publishers`,
  'Microsoft.EdgeOrder': `
    addresses@2024-02-01 !locations/orders orderItems@2024-02-01`,
  'Microsoft.EdgeZones': `
    !extendedZones`,
  'Microsoft.Education': `
    !grants labs !labs/joinRequests labs/students !studentLabs`,
  'Microsoft.Elastic': `
    monitors@2025-06-01 monitors/monitoredSubscriptions@2025-06-01 monitors/openAIIntegrations@2025-06-01
    monitors/tagRules@2025-06-01`,
  'Microsoft.ElasticSan': `
    elasticSans@2025-09-01+ elasticSans/privateEndpointConnections@2025-09-01+ elasticSans/volumegroups@2025-09-01+
    elasticSans/volumegroups/snapshots@2025-09-01+ elasticSans/volumegroups/volumes@2025-09-01+`,
  'Microsoft.EngagementFabric': `
    Accounts Accounts/Channels`,
  'Microsoft.EnterpriseKnowledgeGraph': `
    services@2018-12-03`,
  'Microsoft.EventGrid': `
    domains@2025-02-15+ domains/eventSubscriptions@2025-02-15+ domains/privateEndpointConnections@2025-02-15+
    domains/topics@2025-02-15+ domains/topics/eventSubscriptions@2025-02-15+ eventSubscriptions@2025-02-15+
    !extensionTopics namespaces@2025-02-15+ namespaces/caCertificates@2025-02-15+ namespaces/clientGroups@2025-02-15+
    namespaces/clients@2025-02-15+ namespaces/permissionBindings@2025-02-15+
    namespaces/privateEndpointConnections@2025-02-15+ namespaces/topics@2025-02-15+
    namespaces/topics/eventSubscriptions@2025-02-15+ namespaces/topicSpaces@2025-02-15+
    partnerConfigurations@2025-02-15+ partnerDestinations partnerNamespaces@2025-02-15+
    partnerNamespaces/channels@2025-02-15+ partnerNamespaces/eventChannels
    partnerNamespaces/privateEndpointConnections@2025-02-15+ partnerRegistrations@2025-02-15+ partnerTopics@2025-02-15+
    partnerTopics/eventSubscriptions@2025-02-15+ systemTopics@2025-02-15+ systemTopics/eventSubscriptions@2025-02-15+
    topics@2025-02-15+ topics/eventSubscriptions@2025-02-15+ topics/privateEndpointConnections@2025-02-15+ !topicTypes
    !verifiedPartners`,
  'Microsoft.EventHub': `
    clusters@2026-01-01+ clusters/upgradePreferences namespaces@2026-01-01+ namespaces/applicationGroups@2026-01-01+
    namespaces/authorizationRules@2026-01-01+ namespaces/disasterRecoveryConfigs@2026-01-01+
    !namespaces/disasterRecoveryConfigs/authorizationRules namespaces/eventhubs@2026-01-01+
    namespaces/eventhubs/authorizationRules@2026-01-01+ namespaces/eventhubs/consumergroups@2026-01-01+
    namespaces/eventhubs/fabricShortcuts namespaces/ipfilterrules namespaces/networkRuleSets@2026-01-01+
    !namespaces/networkSecurityPerimeterConfigurations namespaces/privateEndpointConnections@2026-01-01+
    namespaces/schemagroups@2026-01-01+ namespaces/virtualnetworkrules`,
  'Microsoft.ExtendedLocation': `
    customLocations@2021-08-15+ customLocations/resourceSyncRules`,
  'Microsoft.Fabric.Admin': `
    !fabricLocations !fabricLocations/applicationOperationResults !fabricLocations/computeOperationResults
    !fabricLocations/edgeGatewayPools !fabricLocations/edgeGateways !fabricLocations/fileShares
    !fabricLocations/infraRoleInstances !fabricLocations/infraRoles fabricLocations/ipPools@2016-05-01
    !fabricLocations/logicalNetworks !fabricLocations/logicalNetworks/logicalSubnets !fabricLocations/macAddressPools
    !fabricLocations/nasClusters !fabricLocations/networkOperationResults !fabricLocations/scaleUnitNodes
    !fabricLocations/scaleUnits !fabricLocations/scaleUnits/storageSubSystems
    !fabricLocations/scaleUnits/storageSubSystems/drives !fabricLocations/scaleUnits/storageSubSystems/volumes
    !fabricLocations/slbMuxInstances !fabricLocations/storageOperationResults !fabricLocations/storageSubSystems
    !fabricLocations/storageSubSystems/storagePools !fabricLocations/storageSubSystems/storagePools/volumes`,
  'Microsoft.Fabric': `
    capacities@2023-11-01+`,
  'Microsoft.Features': `
    featureProviders/subscriptionFeatureRegistrations@2021-07-01`,
  'Microsoft.FileShares': `
    fileShares@2026-06-01 fileShares/fileShareSnapshots@2026-06-01 fileShares/privateEndpointConnections@2026-06-01
    !fileShares/privateLinkResources`,
  'Microsoft.FluidRelay': `
    fluidRelayServers@2022-06-01+ !fluidRelayServers/fluidRelayContainers fluidRelayServers/privateEndpointConnections
    !fluidRelayServers/privateLinkResources`,
  'microsoft.gallery.admin': `
    !galleryItems`,
  'Microsoft.GraphServices': `
    accounts@2023-04-13`,
  'Microsoft.GuestConfiguration': `
    guestConfigurationAssignments@2024-04-05`,
  'Microsoft.HanaOnAzure': `
    hanaInstances sapMonitors sapMonitors/providerInstances`,
  'Microsoft.HardwareSecurityModules': `
    cloudHsmClusters@2025-03-31 cloudHsmClusters/privateEndpointConnections@2025-03-31 dedicatedHSMs@2025-03-31`,
  'Microsoft.HDInsight': `
    clusters clusters/applications clusters/privateEndpointConnections !clusters/privateLinkResources`,
  'Microsoft.HealthBot': `
    healthBots@2025-11-01`,
  'Microsoft.HealthcareApis': `
    services@2024-03-31+ services/privateEndpointConnections@2024-03-31+ !services/privateLinkResources
    workspaces@2024-03-31+ workspaces/analyticsconnectors workspaces/dicomservices@2024-03-31+
    workspaces/fhirservices@2024-03-31+ workspaces/iotconnectors@2024-03-31+
    workspaces/iotconnectors/fhirdestinations@2024-03-31+ workspaces/privateEndpointConnections@2024-03-31+
    !workspaces/privateLinkResources`,
  'Microsoft.HealthDataAIServices': `
    deidServices@2024-09-20 deidServices/privateEndpointConnections@2024-09-20`,
  'Microsoft.Help': `
    diagnostics@2023-06-01+ !selfHelp simplifiedSolutions solutions troubleshooters`,
  'Microsoft.HorizonDb': `
    clusters !clusters/pools clusters/pools/firewallRules clusters/pools/replicas !clusters/privateEndpointConnections
    !clusters/privateLinkResources parameterGroups`,
  'Microsoft.HybridCloud': `
    cloudConnections cloudConnectors`,
  'Microsoft.HybridCompute': `
    gateways@2026-07-15 licenses@2026-07-15 !locations/publishers/extensionTypes/versions machines@2026-07-15
    machines/extensions@2026-07-15 machines/licenseProfiles@2026-07-15 machines/runCommands@2026-07-15
    privateLinkScopes@2026-07-15 !privateLinkScopes/networkSecurityPerimeterConfigurations
    privateLinkScopes/privateEndpointConnections@2026-07-15 !privateLinkScopes/privateLinkResources
    privateLinkScopes/scopedResources settings@2026-07-15`,
  'Microsoft.HybridConnectivity': `
    endpoints@2024-12-01 endpoints/serviceConfigurations@2024-12-01 publicCloudConnectors@2024-12-01
    solutionConfigurations@2024-12-01 !solutionConfigurations/inventory !solutionTypes`,
  'Microsoft.HybridContainerService': `
    kubernetesVersions@2024-01-01+ provisionedClusterInstances@2024-01-01+
    provisionedClusterInstances/agentPools@2024-01-01+ provisionedClusterInstances/hybridIdentityMetadata@2024-01-01+
    !provisionedClusterInstances/upgradeProfiles skus@2024-01-01+ virtualNetworks@2024-01-01+`,
  'Microsoft.HybridNetwork': `
    configurationGroupValues@2024-04-15 devices@2021-05-01+ locations/vendors/networkFunctions@2021-05-01+
    !locations/vendors/networkFunctions/roleInstances networkFunctions@2024-04-15 !networkFunctions/components
    publishers@2024-04-15 publishers/artifactStores@2024-04-15 publishers/artifactStores/artifactManifests@2024-04-15
    publishers/configurationGroupSchemas@2024-04-15 publishers/networkFunctionDefinitionGroups@2024-04-15
    publishers/networkFunctionDefinitionGroups/networkFunctionDefinitionVersions@2024-04-15
    publishers/networkServiceDesignGroups@2024-04-15
    publishers/networkServiceDesignGroups/networkServiceDesignVersions@2024-04-15 siteNetworkServices@2024-04-15
    sites@2024-04-15 vendors@2021-05-01+ vendors/vendorSkus@2021-05-01+
    vendors/vendorSkus/previewSubscriptions@2021-05-01+`,
  'Microsoft.Impact': `
    connectors !impactCategories workloadImpacts workloadImpacts/insights`,
  'Microsoft.ImportExport': `
    jobs@2021-01-01`,
  'Microsoft.InfrastructureInsights.Admin': `
    !regionHealths !regionHealths/alerts !regionHealths/serviceHealths !regionHealths/serviceHealths/resourceHealths`,
  'Microsoft.Insights': `
    actionGroups@2023-01-01+ !actionGroups/networkSecurityPerimeterConfigurations activityLogAlerts@2026-01-01
    autoscalesettings@2022-10-01 components@2020-02-02+ components/exportconfiguration@2015-05-01
    components/favorites@2015-05-01 components/ProactiveDetectionConfigs@2015-05-01+ dataCollectionEndpoints@2024-03-11
    !dataCollectionEndpoints/networkSecurityPerimeterConfigurations dataCollectionRuleAssociations@2024-03-11
    dataCollectionRules@2024-03-11 diagnosticSettings !diagnosticSettingsCategories logprofiles@2016-03-01
    metricAlerts@2026-01-01 myWorkbooks@2021-03-08 privateLinkScopes@2021-09-01+
    privateLinkScopes/privateEndpointConnections@2021-09-01+ !privateLinkScopes/privateLinkResources
    privateLinkScopes/scopedResources@2021-09-01+ scheduledQueryRules@2026-03-01
    !scheduledQueryRules/networkSecurityPerimeterConfigurations !vmInsightsOnboardingStatuses webtests@2022-06-15
    workbooks@2023-06-01 !workbooks/revisions workbooktemplates@2020-11-20`,
  'microsoft.insights': `
    components/analyticsItems@2015-05-01 components/linkedStorageAccounts components/myanalyticsItems@2015-05-01
    components/pricingPlans@2017-10-01 guestDiagnosticSettings guestDiagnosticSettingsAssociation`,
  'Microsoft.IntegrationSpaces': `
    spaces spaces/applications spaces/applications/businessProcesses !spaces/applications/businessProcesses/versions
    spaces/applications/resources spaces/infrastructureResources`,
  'Microsoft.Intune': `
    !locations locations/androidPolicies locations/androidPolicies/apps locations/androidPolicies/groups
    !locations/flaggedUsers locations/iosPolicies locations/iosPolicies/apps locations/iosPolicies/groups
    !locations/statuses !locations/users/devices`,
  'Microsoft.IoTCentral': `
    iotApps@2021-06-01+ iotApps/privateEndpointConnections !iotApps/privateLinkResources`,
  'Microsoft.IoTFirmwareDefense': `
    workspaces@2025-08-02+ workspaces/firmwares@2025-08-02+ !workspaces/firmwares/summaries !workspaces/usageMetrics`,
  'Microsoft.IoTOperations': `
    instances@2026-07-01 instances/akriConnectorTemplates@2026-07-01
    instances/akriConnectorTemplates/connectors@2026-07-01 instances/akriServices@2026-07-01
    instances/brokers@2026-07-01 instances/brokers/authentications@2026-07-01
    instances/brokers/authorizations@2026-07-01 instances/brokers/listeners@2026-07-01
    instances/dataflowEndpoints@2026-07-01 instances/dataflowProfiles@2026-07-01
    instances/dataflowProfiles/dataflowGraphs@2026-07-01 instances/dataflowProfiles/dataflows@2026-07-01
    instances/registryEndpoints@2026-07-01`,
  'Microsoft.IoTOperationsDataProcessor': `
    instances instances/datasets instances/pipelines`,
  'Microsoft.IoTOperationsMQ': `
    mq mq/broker mq/broker/authentication mq/broker/authorization mq/broker/listener mq/dataLakeConnector
    mq/dataLakeConnector/topicMap mq/diagnosticService mq/kafkaConnector mq/kafkaConnector/topicMap
    mq/mqttBridgeConnector mq/mqttBridgeConnector/topicMap`,
  'Microsoft.IoTOperationsOrchestrator': `
    instances solutions targets`,
  'Microsoft.KeyVault': `
    !locations/deletedManagedHSMs !locations/deletedVaults managedHSMs@2026-02-01+ managedHSMs/keys@2026-02-01+
    !managedHSMs/keys/versions managedHSMs/privateEndpointConnections@2026-02-01+ vaults@2026-02-01+
    vaults/accessPolicies@2026-02-01+ vaults/keys@2026-02-01+ !vaults/keys/versions
    !vaults/networkSecurityPerimeterConfigurations vaults/privateEndpointConnections@2026-02-01+
    vaults/secrets@2026-02-01+`,
  'Microsoft.Kubernetes': `
    connectedClusters@2026-05-01`,
  'Microsoft.KubernetesConfiguration': `
    extensions@2025-03-01 !extensionTypes !extensionTypes/versions fluxConfigurations@2025-04-01 !kubernetesResources
    !locations/extensionTypes !locations/extensionTypes/versions privateLinkScopes
    privateLinkScopes/privateEndpointConnections !privateLinkScopes/privateLinkResources
    sourceControlConfigurations@2023-05-01 !upgradeAssessments`,
  'Microsoft.KubernetesRuntime': `
    bgpPeers@2024-03-01 loadBalancers@2024-03-01 services@2024-03-01 storageClasses@2024-03-01`,
  'Microsoft.Kusto': `
    clusters@2025-02-14 clusters/attachedDatabaseConfigurations@2025-02-14 clusters/databases@2025-02-14
    clusters/databases/dataConnections@2025-02-14 clusters/databases/eventhubconnections
    clusters/databases/principalAssignments@2025-02-14 clusters/databases/scripts@2025-02-14
    clusters/managedPrivateEndpoints@2025-02-14 clusters/principalAssignments@2025-02-14
    clusters/privateEndpointConnections@2025-02-14 !clusters/privateLinkResources
    clusters/sandboxCustomImages@2025-02-14`,
  'Microsoft.LabServices': `
    labaccounts@2018-10-15 labaccounts/galleryimages@2018-10-15 labaccounts/labs@2018-10-15
    labaccounts/labs/environmentsettings@2018-10-15 labaccounts/labs/environmentsettings/environments@2018-10-15
    labaccounts/labs/users@2018-10-15 labPlans@2023-06-07 labPlans/images@2023-06-07 labs@2023-06-07
    labs/schedules@2023-06-07 labs/users@2023-06-07 !labs/virtualMachines`,
  'Microsoft.LoadTestService': `
    loadTestMappings loadTestProfileMappings loadTests@2022-12-01+ !loadTests/limits !locations/playwrightQuotas
    !locations/quotas playwrightWorkspaces@2025-09-01+ !playwrightWorkspaces/quotas`,
  'Microsoft.Logic': `
    automationProjects integrationAccounts@2019-05-01 integrationAccounts/agreements@2019-05-01
    integrationAccounts/assemblies@2019-05-01 integrationAccounts/batchConfigurations@2019-05-01
    integrationAccounts/certificates@2019-05-01 integrationAccounts/maps@2019-05-01
    integrationAccounts/partners@2019-05-01 integrationAccounts/rosettanetprocessconfigurations@2016-06-01
    integrationAccounts/schemas@2019-05-01 integrationAccounts/sessions@2019-05-01
    integrationServiceEnvironments@2019-05-01 integrationServiceEnvironments/managedApis@2019-05-01 workflows@2019-05-01
    workflows/accessKeys !workflows/runs !workflows/runs/actions !workflows/runs/actions/repetitions
    !workflows/runs/actions/repetitions/requestHistories !workflows/runs/actions/requestHistories
    !workflows/runs/actions/scopeRepetitions !workflows/runs/operations !workflows/triggers
    !workflows/triggers/histories !workflows/versions`,
  'Microsoft.M365SecurityAndCompliance': `
    privateLinkServicesForEDMUpload privateLinkServicesForEDMUpload/privateEndpointConnections
    !privateLinkServicesForEDMUpload/privateLinkResources privateLinkServicesForM365ComplianceCenter
    privateLinkServicesForM365ComplianceCenter/privateEndpointConnections
    !privateLinkServicesForM365ComplianceCenter/privateLinkResources privateLinkServicesForM365SecurityCenter
    privateLinkServicesForM365SecurityCenter/privateEndpointConnections
    !privateLinkServicesForM365SecurityCenter/privateLinkResources privateLinkServicesForMIPPolicySync
    privateLinkServicesForMIPPolicySync/privateEndpointConnections
    !privateLinkServicesForMIPPolicySync/privateLinkResources privateLinkServicesForO365ManagementActivityAPI
    privateLinkServicesForO365ManagementActivityAPI/privateEndpointConnections
    !privateLinkServicesForO365ManagementActivityAPI/privateLinkResources privateLinkServicesForSCCPowershell
    privateLinkServicesForSCCPowershell/privateEndpointConnections
    !privateLinkServicesForSCCPowershell/privateLinkResources`,
  'Microsoft.MachineLearning': `
    commitmentPlans !commitmentPlans/commitmentAssociations webServices@2017-01-01 workspaces@2019-10-01`,
  'Microsoft.MachineLearningServices': `
    capacityReserverationGroups registries@2026-05-01+ registries/codes@2026-05-01+
    registries/codes/versions@2026-05-01+ registries/components@2026-05-01+ registries/components/versions@2026-05-01+
    registries/data@2026-05-01+ registries/data/versions@2026-05-01+ registries/environments@2026-05-01+
    registries/environments/versions@2026-05-01+ registries/models@2026-05-01+ registries/models/versions@2026-05-01+
    workspaces@2026-05-01+ workspaces/batchEndpoints@2026-05-01+ workspaces/batchEndpoints/deployments@2026-05-01+
    workspaces/capabilityHosts@2026-05-01+ workspaces/codes@2026-05-01+ workspaces/codes/versions@2026-05-01+
    workspaces/components@2026-05-01+ workspaces/components/versions@2026-05-01+ workspaces/computes@2026-05-01+
    workspaces/connections@2026-05-01+ workspaces/connections/deployments workspaces/connections/raiBlocklists
    workspaces/connections/raiBlocklists/raiBlocklistItems workspaces/connections/raiPolicies
    workspaces/data@2026-05-01+ workspaces/data/versions@2026-05-01+ workspaces/datasets
    workspaces/datastores@2026-05-01+ workspaces/endpoints workspaces/endpoints/deployments
    workspaces/endpoints/raiPolicies workspaces/environments@2026-05-01+ workspaces/environments/versions@2026-05-01+
    workspaces/featuresets@2026-05-01+ workspaces/featuresets/versions@2026-05-01+
    !workspaces/featuresets/versions/features workspaces/featurestoreEntities@2026-05-01+
    workspaces/featurestoreEntities/versions@2026-05-01+ workspaces/inferencePools workspaces/inferencePools/endpoints
    workspaces/inferencePools/groups workspaces/jobs@2026-05-01+ workspaces/labelingJobs workspaces/linkedServices
    workspaces/linkedWorkspaces workspaces/managedNetworks workspaces/managedNetworks/outboundRules
    workspaces/marketplaceSubscriptions@2026-05-01+ workspaces/models@2026-05-01+ workspaces/models/versions@2026-05-01+
    workspaces/onlineEndpoints@2026-05-01+ workspaces/onlineEndpoints/deployments@2026-05-01+
    workspaces/outboundRules@2026-05-01+ workspaces/privateEndpointConnections@2026-05-01+
    workspaces/schedules@2026-05-01+ workspaces/serverlessEndpoints@2026-05-01+ workspaces/services@2021-04-01`,
  'Microsoft.Maintenance': `
    applyUpdates@2023-04-01+ configurationAssignments@2023-04-01+ maintenanceConfigurations@2023-04-01+
    !publicMaintenanceConfigurations`,
  'Microsoft.ManagedIdentity': `
    !identities userAssignedIdentities@2024-11-30+ userAssignedIdentities/federatedIdentityCredentials@2024-11-30+`,
  'Microsoft.ManagedNetwork': `
    managedNetworks managedNetworks/managedNetworkGroups managedNetworks/managedNetworkPeeringPolicies scopeAssignments`,
  'Microsoft.ManagedNetworkFabric': `
    accessControlLists@2025-07-15 internetGatewayRules@2025-07-15 internetGateways@2025-07-15 ipCommunities@2025-07-15
    ipExtendedCommunities@2025-07-15 ipPrefixes@2025-07-15 l2IsolationDomains@2025-07-15 l3IsolationDomains@2025-07-15
    l3IsolationDomains/externalNetworks@2025-07-15 l3IsolationDomains/internalNetworks@2025-07-15
    neighborGroups@2025-07-15 networkBootstrapDevices@2025-07-15
    networkBootstrapDevices/networkBootstrapInterfaces@2025-07-15 networkDevices@2025-07-15
    networkDevices/networkInterfaces@2025-07-15 !networkDeviceSkus networkFabricControllers@2025-07-15
    networkFabrics@2025-07-15 networkFabrics/networkToNetworkInterconnects@2025-07-15 !networkFabricSkus
    networkMonitors@2025-07-15 networkPacketBrokers@2025-07-15 networkRacks@2025-07-15 !networkRackSkus
    networkTapRules@2025-07-15 networkTaps@2025-07-15 routePolicies@2025-07-15`,
  'Microsoft.ManagedOps': `
    managedOps`,
  'Microsoft.ManagedServices': `
    !marketplaceRegistrationDefinitions registrationAssignments@2022-10-01 registrationDefinitions@2022-10-01`,
  'Microsoft.Management': `
    managementGroups@2023-04-01+ managementGroups/settings@2023-04-01+ managementGroups/subscriptions@2023-04-01+
    serviceGroups`,
  'Microsoft.ManagementPartner': `
    partners@2018-02-01`,
  'Microsoft.ManufacturingPlatform': `
    manufacturingDataServices@2025-03-01`,
  'Microsoft.Maps': `
    accounts@2023-06-01+ accounts/creators@2023-06-01+ accounts/privateAtlases accounts/privateEndpointConnections
    !accounts/privateLinkResources`,
  'Microsoft.Marketplace': `
    mysolutions privateStores@2025-01-01 privateStores/adminRequestApprovals@2025-01-01
    privateStores/collections@2025-01-01 privateStores/collections/offers@2025-01-01 privateStores/offers@2020-01-01
    privateStores/requestApprovals@2025-01-01`,
  'Microsoft.MarketplaceOrdering': `
    !agreements/offers/plans offerTypes/publishers/offers/plans/agreements@2021-01-01`,
  'Microsoft.Migrate': `
    assessmentProjects@2024-01-15+ !assessmentProjects/aksAssessmentOptions
    assessmentProjects/aksAssessments@2024-01-15+ !assessmentProjects/aksAssessments/assessedWebApps
    !assessmentProjects/aksAssessments/clusters !assessmentProjects/aksAssessments/summaries
    !assessmentProjects/assessmentOptions assessmentProjects/assessments
    !assessmentProjects/assessments/assessedMachines !assessmentProjects/assessments/summaries
    !assessmentProjects/avsAssessmentOptions assessmentProjects/avsAssessments
    !assessmentProjects/avsAssessments/avsAssessedMachines !assessmentProjects/avsAssessments/summaries
    assessmentProjects/businessCases !assessmentProjects/businessCases/avsSummaries
    !assessmentProjects/businessCases/evaluatedAvsMachines !assessmentProjects/businessCases/evaluatedMachines
    !assessmentProjects/businessCases/evaluatedSqlEntities !assessmentProjects/businessCases/evaluatedWebApps
    !assessmentProjects/businessCases/iaasSummaries !assessmentProjects/businessCases/overviewSummaries
    !assessmentProjects/businessCases/paasSummaries assessmentProjects/groups@2024-01-15
    assessmentProjects/groups/assessments@2024-01-15 !assessmentProjects/groups/assessments/assessedMachines
    assessmentProjects/groups/avsAssessments@2024-01-15 !assessmentProjects/groups/avsAssessments/avsAssessedMachines
    assessmentProjects/groups/sqlAssessments@2024-01-15 !assessmentProjects/groups/sqlAssessments/assessedSqlDatabases
    !assessmentProjects/groups/sqlAssessments/assessedSqlInstances
    !assessmentProjects/groups/sqlAssessments/assessedSqlMachines
    !assessmentProjects/groups/sqlAssessments/recommendedAssessedEntities
    !assessmentProjects/groups/sqlAssessments/summaries assessmentProjects/groups/webAppAssessments@2024-01-15
    !assessmentProjects/groups/webAppAssessments/assessedWebApps !assessmentProjects/groups/webAppAssessments/summaries
    !assessmentProjects/groups/webAppAssessments/webAppServicePlans assessmentProjects/heterogeneousAssessments
    !assessmentProjects/heterogeneousAssessments/summaries assessmentProjects/hypervcollectors@2024-01-15+
    assessmentProjects/importcollectors@2024-01-15+ assessmentProjects/importSqlCollectors !assessmentProjects/machines
    assessmentProjects/privateEndpointConnections@2024-01-15+ !assessmentProjects/privateLinkResources
    !assessmentProjects/projectSummary assessmentProjects/servercollectors@2024-01-15+
    !assessmentProjects/sqlAssessmentOptions assessmentProjects/sqlAssessments
    !assessmentProjects/sqlAssessments/assessedSqlDatabases !assessmentProjects/sqlAssessments/assessedSqlInstances
    !assessmentProjects/sqlAssessments/assessedSqlMachines !assessmentProjects/sqlAssessments/summaries
    assessmentProjects/sqlcollectors@2024-01-15+ assessmentProjects/vmwarecollectors@2024-01-15+
    !assessmentProjects/webAppAssessmentOptions assessmentProjects/webAppAssessments
    !assessmentProjects/webAppAssessments/assessedWebApps !assessmentProjects/webAppAssessments/summaries
    !assessmentProjects/webAppAssessments/webAppServicePlans assessmentProjects/webAppCollectors@2024-01-15+
    assessmentProjects/webAppCompoundAssessments !assessmentProjects/webAppCompoundAssessments/summaries
    migrateProjects@2023-01-01 migrateProjects/migrationEntities migrateProjects/migrationEntityGroups
    migrateProjects/privateEndpointConnectionProxies@2023-01-01 migrateProjects/privateEndpointConnections@2023-01-01
    migrateProjects/solutions@2023-01-01 migrateProjects/tasks migrateProjects/waves modernizeProjects
    !modernizeProjects/deployedResources !modernizeProjects/jobs modernizeProjects/migrateAgents
    modernizeProjects/workloadDeployments modernizeProjects/workloadInstances moveCollections@2023-08-01
    moveCollections/moveResources@2023-08-01 projects@2018-02-02 projects/groups@2018-02-02
    projects/groups/assessments@2018-02-02 !projects/groups/assessments/assessedMachines !projects/machines`,
  'Microsoft.Mission': `
    approvals communities communities/communityEndpoints communities/dedicatedHubs communities/transitHubs
    enclaveConnections virtualEnclaves virtualEnclaves/enclaveEndpoints virtualEnclaves/workloads`,
  'Microsoft.Monitor': `
    accounts@2025-10-03+ accounts/healthmodels accounts/healthmodels/authenticationsettings
    accounts/healthmodels/discoveryrules accounts/healthmodels/entities accounts/healthmodels/relationships
    accounts/healthmodels/signaldefinitions accounts/issues@2025-10-03+ accounts/metricsContainers@2025-10-03+
    observabilityAgents pipelineGroups@2026-04-01 slis`,
  'Microsoft.MySQLDiscovery': `
    MySQLSites !MySQLSites/errorSummaries MySQLSites/MySQLServers !MySQLSites/summaries`,
  'Microsoft.NetApp': `
    activeDirectoryConfigs elasticAccounts elasticAccounts/elasticBackupPolicies elasticAccounts/elasticBackupVaults
    elasticAccounts/elasticBackupVaults/elasticBackups elasticAccounts/elasticCapacityPools
    elasticAccounts/elasticCapacityPools/elasticVolumes
    elasticAccounts/elasticCapacityPools/elasticVolumes/elasticSnapshots elasticAccounts/elasticSnapshotPolicies
    !locations/quotaLimits !locations/regionInfos netAppAccounts@2026-05-01+ !netAppAccounts/accountBackups
    netAppAccounts/backupPolicies@2026-05-01+ netAppAccounts/backupVaults@2026-05-01+
    netAppAccounts/backupVaults/backups@2026-05-01+ netAppAccounts/capacityPools@2026-05-01+
    netAppAccounts/capacityPools/caches@2026-05-01+ netAppAccounts/capacityPools/volumes@2026-05-01+
    netAppAccounts/capacityPools/volumes/backups@2022-11-01 netAppAccounts/capacityPools/volumes/buckets@2026-05-01+
    !netAppAccounts/capacityPools/volumes/ransomwareReports netAppAccounts/capacityPools/volumes/snapshots@2026-05-01+
    netAppAccounts/capacityPools/volumes/subvolumes@2026-05-01+
    netAppAccounts/capacityPools/volumes/volumeQuotaRules@2026-05-01+ !netAppAccounts/quotaLimits
    netAppAccounts/snapshotPolicies@2026-05-01+ netAppAccounts/volumeGroups@2026-05-01+`,
  'Microsoft.Network.Admin': `
    locations/quotas@2022-02-01`,
  'Microsoft.Network': `
    !applicationGatewayAvailableSslOptions !applicationGatewayAvailableSslOptions/predefinedPolicies
    applicationGateways@2025-07-01 applicationGateways/privateEndpointConnections@2025-07-01
    ApplicationGatewayWebApplicationFirewallPolicies@2025-07-01 applicationSecurityGroups@2025-07-01
    azureFirewalls@2025-07-01 !azureWebCategories bastionHosts@2025-07-01 cloudServiceSlots@2025-07-01
    connections@2025-07-01 customIpPrefixes@2025-07-01 ddosCustomPolicies@2025-07-01 ddosProtectionPlans@2025-07-01
    dnsForwardingRulesets@2025-05-01+ dnsForwardingRulesets/forwardingRules@2025-05-01+
    dnsForwardingRulesets/virtualNetworkLinks@2025-05-01+ dnsResolverDomainLists@2025-05-01+
    dnsResolverPolicies@2025-05-01+ dnsResolverPolicies/dnsSecurityRules@2025-05-01+
    dnsResolverPolicies/virtualNetworkLinks@2025-05-01+ dnsResolvers@2025-05-01+
    dnsResolvers/inboundEndpoints@2025-05-01+ dnsResolvers/outboundEndpoints@2025-05-01+ dnsZones dnsZones/A
    dnsZones/AAAA dnsZones/CAA dnsZones/CNAME dnsZones/dnssecConfigs dnsZones/DS dnsZones/MX dnsZones/NAPTR dnsZones/NS
    dnsZones/PTR dnsZones/SOA dnsZones/SRV dnsZones/TLSA dnsZones/TXT dscpConfigurations@2025-07-01
    expressRouteCircuits@2025-07-01 expressRouteCircuits/authorizations@2025-07-01
    expressRouteCircuits/peerings@2025-07-01 expressRouteCircuits/peerings/connections@2025-07-01
    !expressRouteCircuits/peerings/peerConnections expressRouteCrossConnections@2025-07-01
    expressRouteCrossConnections/peerings@2025-07-01 expressRouteGateways@2025-07-01
    expressRouteGateways/expressRouteConnections@2025-07-01 ExpressRoutePorts@2025-07-01
    expressRoutePorts/authorizations@2025-07-01 !ExpressRoutePorts/links !ExpressRoutePortsLocations
    !expressRouteProviderPorts firewallPolicies@2025-07-01 firewallPolicies/firewallPolicyDrafts@2025-07-01
    firewallPolicies/ruleCollectionGroups@2025-07-01
    firewallPolicies/ruleCollectionGroups/ruleCollectionGroupDrafts@2025-07-01 firewallPolicies/ruleGroups@2020-04-01
    firewallPolicies/signatureOverrides@2025-07-01 frontDoors@2025-11-01 !frontDoors/frontendEndpoints
    frontDoors/rulesEngines@2025-11-01 FrontDoorWebApplicationFirewallPolicies@2025-11-01 interconnectGroups@2025-07-01
    !interconnectGroups/subgroups interfaceEndpoints@2019-02-01 IpAllocations@2025-07-01 ipGroups@2025-07-01
    loadBalancers@2025-07-01 loadBalancers/backendAddressPools@2025-07-01 !loadBalancers/frontendIPConfigurations
    loadBalancers/inboundNatRules@2025-07-01 !loadBalancers/loadBalancingRules !loadBalancers/outboundRules
    !loadBalancers/probes localNetworkGateways@2025-07-01 !locations/applicationGatewayWafDynamicManifests
    managementGroups/networkManagerConnections natGateways@2025-07-01 NetworkExperimentProfiles@2025-11-01
    NetworkExperimentProfiles/Experiments@2025-11-01 networkInterfaces@2025-07-01 !networkInterfaces/ipConfigurations
    networkInterfaces/tapConfigurations@2025-07-01 networkManagerConnections@2025-07-01 networkManagers@2025-07-01
    networkManagers/commits@2025-07-01 networkManagers/connectivityConfigurations@2025-07-01
    networkManagers/ipamPools@2025-07-01 networkManagers/ipamPools/staticCidrs@2025-07-01
    networkManagers/networkGroups@2025-07-01 networkManagers/networkGroups/staticMembers@2025-07-01
    networkManagers/routingConfigurations@2025-07-01 networkManagers/routingConfigurations/ruleCollections@2025-07-01
    networkManagers/routingConfigurations/ruleCollections/rules@2025-07-01 networkManagers/scopeConnections@2025-07-01
    networkManagers/securityAdminConfigurations@2025-07-01
    networkManagers/securityAdminConfigurations/ruleCollections@2025-07-01
    networkManagers/securityAdminConfigurations/ruleCollections/rules@2025-07-01
    networkManagers/securityUserConfigurations@2025-07-01
    networkManagers/securityUserConfigurations/ruleCollections@2025-07-01
    networkManagers/securityUserConfigurations/ruleCollections/rules@2025-07-01
    networkManagers/verifierWorkspaces@2025-07-01
    networkManagers/verifierWorkspaces/reachabilityAnalysisIntents@2025-07-01
    networkManagers/verifierWorkspaces/reachabilityAnalysisRuns@2025-07-01 networkProfiles@2025-07-01
    networkSecurityGroups@2025-07-01 !networkSecurityGroups/defaultSecurityRules
    networkSecurityGroups/securityRules@2025-07-01 networkSecurityPerimeters@2025-07-01
    !networkSecurityPerimeters/linkReferences networkSecurityPerimeters/links@2025-07-01
    networkSecurityPerimeters/loggingConfigurations@2025-07-01 networkSecurityPerimeters/profiles@2025-07-01
    networkSecurityPerimeters/profiles/accessRules@2025-07-01 networkSecurityPerimeters/resourceAssociations@2025-07-01
    networkVirtualAppliances@2025-07-01 networkVirtualAppliances/inboundSecurityRules@2025-07-01
    networkVirtualAppliances/networkVirtualApplianceConnections@2025-07-01
    networkVirtualAppliances/virtualApplianceSites@2025-07-01 !networkVirtualApplianceSkus networkWatchers@2025-07-01
    networkWatchers/connectionMonitors@2025-07-01 networkWatchers/flowLogs@2025-07-01
    networkWatchers/packetCaptures@2025-07-01 p2svpnGateways@2025-07-01 privateDnsZones@2024-06-01
    privateDnsZones/A@2024-06-01 privateDnsZones/AAAA@2024-06-01 privateDnsZones/CNAME@2024-06-01
    privateDnsZones/MX@2024-06-01 privateDnsZones/PTR@2024-06-01 privateDnsZones/SOA@2024-06-01
    privateDnsZones/SRV@2024-06-01 privateDnsZones/TXT@2024-06-01 privateDnsZones/virtualNetworkLinks@2024-06-01
    privateEndpoints@2025-07-01 privateEndpoints/privateDnsZoneGroups@2025-07-01 privateLinkServices@2025-07-01
    privateLinkServices/privateEndpointConnections@2025-07-01 publicIPAddresses@2025-07-01 publicIPPrefixes@2025-07-01
    routeFilters@2025-07-01 routeFilters/routeFilterRules@2025-07-01 routeTables@2025-07-01
    routeTables/routes@2025-07-01 securityPartnerProviders@2025-07-01 serviceEndpointPolicies@2025-07-01
    serviceEndpointPolicies/serviceEndpointPolicyDefinitions@2025-07-01 serviceGateways@2025-07-01
    !trafficManagerGeographicHierarchies trafficmanagerprofiles@2022-04-01+
    trafficmanagerprofiles/AzureEndpoints@2022-04-01+ trafficmanagerprofiles/ExternalEndpoints@2022-04-01+
    !trafficmanagerprofiles/heatMaps trafficmanagerprofiles/NestedEndpoints@2022-04-01+
    trafficManagerUserMetricsKeys@2022-04-01+ virtualHubs@2025-07-01 virtualHubs/bgpConnections@2025-07-01
    virtualHubs/connectionPolicies@2025-07-01 virtualHubs/hubRouteTables@2025-07-01
    virtualHubs/hubVirtualNetworkConnections@2025-07-01 virtualHubs/ipConfigurations@2025-07-01
    virtualHubs/routeMaps@2025-07-01 virtualHubs/routeTables@2025-07-01 virtualHubs/routingIntent@2025-07-01
    virtualNetworkAppliances@2025-07-01 virtualNetworkGateways@2025-07-01 virtualNetworkGateways/natRules@2025-07-01
    virtualNetworks@2025-07-01 virtualNetworks/subnets@2025-07-01 virtualNetworks/virtualNetworkPeerings@2025-07-01
    virtualNetworkTaps@2025-07-01 virtualRouters@2025-07-01 virtualRouters/peerings@2025-07-01 virtualWans@2025-07-01
    virtualWans/p2sVpnServerConfigurations@2019-07-01 vpnGateways@2025-07-01 vpnGateways/natRules@2025-07-01
    vpnGateways/vpnConnections@2025-07-01 !vpnGateways/vpnConnections/vpnLinkConnections
    vpnGateways/vpnConnections/vpnLinkConnections/sharedKeys@2025-07-01 vpnServerConfigurations@2025-07-01
    vpnServerConfigurations/configurationPolicyGroups@2025-07-01 vpnSites@2025-07-01 !vpnSites/vpnSiteLinks`,
  'Microsoft.NetworkCloud': `
    accessBridges@2026-07-01 bareMetalMachines@2026-07-01 cloudServicesNetworks@2026-07-01 clusterManagers@2026-07-01
    clusters@2026-07-01 clusters/bareMetalMachineKeySets@2026-07-01 clusters/bmcKeySets@2026-07-01
    clusters/metricsConfigurations@2026-07-01 kubernetesClusters@2026-07-01 kubernetesClusters/agentPools@2026-07-01
    kubernetesClusters/features@2026-07-01 kubernetesVersions@2026-07-01 l2Networks@2026-07-01 l3Networks@2026-07-01
    racks@2026-07-01 !rackSkus storageAppliances@2026-07-01 trunkedNetworks@2026-07-01 virtualMachines@2026-07-01
    virtualMachines/consoles@2026-07-01 volumes@2026-07-01`,
  'Microsoft.NetworkFunction': `
    azureTrafficCollectors@2022-11-01 azureTrafficCollectors/collectorPolicies@2022-11-01`,
  'Microsoft.NotificationHubs': `
    namespaces@2023-09-01+ namespaces/authorizationRules@2023-09-01+ namespaces/notificationHubs@2023-09-01+
    namespaces/notificationHubs/authorizationRules@2023-09-01+ namespaces/privateEndpointConnections@2023-09-01+
    !namespaces/privateLinkResources`,
  'Microsoft.OffAzure': `
    hypervSites@2023-06-06+ hypervSites/clusters@2023-06-06+ hypervSites/hosts@2023-06-06+ !hypervSites/jobs
    !hypervSites/machines !hypervSites/machines/softwareInventories !hypervSites/runAsAccounts importSites@2023-06-06+
    !importSites/deleteJobs !importSites/exportJobs !importSites/importJobs !importSites/jobs !importSites/machines
    masterSites@2023-06-06+ masterSites/privateEndpointConnections@2023-06-06+ !masterSites/privateLinkResources
    masterSites/sqlSites@2023-06-06+ masterSites/sqlSites/discoverySiteDataSources@2023-06-06+
    !masterSites/sqlSites/importJobs !masterSites/sqlSites/jobs !masterSites/sqlSites/runAsAccounts
    !masterSites/sqlSites/sqlAvailabilityGroups !masterSites/sqlSites/sqlDatabases !masterSites/sqlSites/sqlServers
    masterSites/webAppSites@2023-06-06+ masterSites/webAppSites/discoverySiteDataSources@2023-06-06+
    !masterSites/webAppSites/extendedMachines !masterSites/webAppSites/iisWebApplications
    !masterSites/webAppSites/iisWebServers !masterSites/webAppSites/runasaccounts
    !masterSites/webAppSites/tomcatWebApplications !masterSites/webAppSites/tomcatWebServers serverSites@2023-06-06+
    !serverSites/jobs !serverSites/machines !serverSites/machines/softwareInventories !serverSites/runAsAccounts
    vmwareSites@2023-06-06+ !vmwareSites/hosts !vmwareSites/jobs !vmwareSites/machines
    !vmwareSites/machines/softwareInventories !vmwareSites/runAsAccounts vmwareSites/vcenters@2023-06-06+`,
  'Microsoft.OffAzureSpringBoot': `
    springbootsites !springbootsites/errorSummaries springbootsites/springbootapps springbootsites/springbootservers
    !springbootsites/summaries`,
  'Microsoft.OnlineExperimentation': `
    workspaces workspaces/privateEndpointConnections !workspaces/privateLinkResources`,
  'Microsoft.OpenEnergyPlatform': `
    energyServices`,
  'Microsoft.OperationalInsights': `
    clusters@2025-07-01 queryPacks@2025-07-01 queryPacks/queries@2025-07-01 workspaces@2025-07-01
    !workspaces/dataCollectorLogs workspaces/dataExports@2025-07-01 workspaces/dataSources@2025-07-01
    !workspaces/features/clientGroups workspaces/features/machineGroups !workspaces/features/machines
    !workspaces/features/machines/ports !workspaces/features/machines/processes !workspaces/features/summaries
    workspaces/linkedServices@2025-07-01 workspaces/linkedStorageAccounts@2025-07-01
    !workspaces/networkSecurityPerimeterConfigurations workspaces/savedSearches@2025-07-01
    workspaces/storageInsightConfigs@2025-07-01 workspaces/summaryLogs@2025-07-01 workspaces/tables@2025-07-01`,
  'Microsoft.OperationsManagement': `
    ManagementAssociations ManagementConfigurations solutions`,
  'Microsoft.Orbital': `
    contactProfiles@2022-11-01 edgeSites@2024-03-01+ geoCatalogs@2026-04-15 groundStations@2024-03-01+
    l2Connections@2024-03-01+ spacecrafts@2022-11-01 spacecrafts/contacts@2022-11-01`,
  'Microsoft.Peering': `
    peerAsns@2025-05-01 peerings@2025-05-01 peerings/registeredAsns@2025-05-01 peerings/registeredPrefixes@2025-05-01
    peeringServices@2025-05-01 peeringServices/connectionMonitorTests@2025-05-01 peeringServices/prefixes@2025-05-01`,
  'Microsoft.PolicyInsights': `
    attestations@2024-10-01 !policyMetadata remediations@2024-10-01`,
  'Microsoft.Portal': `
    consoles@2018-10-01 dashboards@2026-04-01 locations/consoles@2018-10-01 locations/userSettings@2018-10-01
    tenantConfigurations@2026-04-01 userSettings@2018-10-01`,
  'Microsoft.PortalServices': `
    copilotSettings@2024-04-01+`,
  'Microsoft.PowerBI': `
    privateLinkServicesForPowerBI@2020-06-01 privateLinkServicesForPowerBI/privateEndpointConnections@2020-06-01
    workspaceCollections@2016-01-29`,
  'Microsoft.PowerBIDedicated': `
    autoScaleVCores@2021-01-01 capacities@2021-01-01`,
  'Microsoft.PowerPlatform': `
    accounts enterprisePolicies enterprisePolicies/privateEndpointConnections !enterprisePolicies/privateLinkResources`,
  'Microsoft.ProfessionalService': `
    !operationResults resources`,
  'Microsoft.ProgramEnrollment': `
    eduEnrollments`,
  'Microsoft.ProgrammableConnectivity': `
    gateways operatorApiConnections !operatorApiPlans`,
  'Microsoft.ProviderHub': `
    providerMonitorSettings@2024-09-01 providerRegistrations@2024-09-01
    providerRegistrations/authorizedApplications@2024-09-01 providerRegistrations/customRollouts@2024-09-01
    providerRegistrations/defaultRollouts@2024-09-01 providerRegistrations/newRegionFrontloadRelease@2024-09-01
    providerRegistrations/notificationRegistrations@2024-09-01 providerRegistrations/operations@2024-09-01
    providerRegistrations/resourcetypeRegistrations@2024-09-01
    providerRegistrations/resourcetypeRegistrations/resourcetypeRegistrations/resourcetypeRegistrations/resourcetypeRegistrations/skus@2024-09-01
    providerRegistrations/resourcetypeRegistrations/resourcetypeRegistrations/resourcetypeRegistrations/skus@2024-09-01
    providerRegistrations/resourcetypeRegistrations/resourcetypeRegistrations/skus@2024-09-01
    providerRegistrations/resourcetypeRegistrations/skus@2024-09-01`,
  'Microsoft.Purview': `
    accounts@2021-12-01+ accounts/kafkaConfigurations@2021-12-01+ accounts/privateEndpointConnections@2021-12-01+
    !accounts/privateLinkResources`,
  'Microsoft.Quantum': `
    workspaces`,
  'Microsoft.Quota': `
    groupQuotas@2025-09-01+ !groupQuotas/groupQuotaRequests !groupQuotas/quotaAllocationRequests
    !groupQuotas/resourceProviders/groupQuotaLimits groupQuotas/resourceProviders/groupQuotaRequests
    groupQuotas/resourceProviders/locationSettings@2025-09-01+ !groupQuotas/resourceProviders/quotaAllocationRequests
    !groupQuotas/resourceProviders/quotaAllocations !groupQuotas/subscriptionRequests
    groupQuotas/subscriptions@2025-09-01+ !incomingQuotaTransfers !quotaRequests quotas@2025-09-01+ quotaTransfers
    !usages`,
  'Microsoft.RecommendationsService': `
    accounts@2022-02-01+ accounts/modeling@2022-02-01+ accounts/serviceEndpoints@2022-02-01+`,
  'Microsoft.RecoveryServices': `
    !locations/deletedVaults !replicationEligibilityResults vaults@2026-05-01+ vaults/backupconfig@2026-05-01+
    vaults/backupCrossTenantVaultMappings
    !vaults/backupCrossTenantVaultMappings/backupFabrics/protectionContainers/protectedItems
    !vaults/backupCrossTenantVaultMappings/backupFabrics/protectionContainers/protectedItems/operationResults
    !vaults/backupCrossTenantVaultMappings/backupFabrics/protectionContainers/protectedItems/recoveryPoints
    !vaults/backupCrossTenantVaultMappings/backupJobs
    !vaults/backupCrossTenantVaultMappings/vaultCredentials/operationResults vaults/backupEncryptionConfigs@2026-05-01+
    !vaults/backupEngines vaults/backupFabrics/backupProtectionIntent@2026-05-01+
    vaults/backupFabrics/protectionContainers@2026-05-01+ !vaults/backupFabrics/protectionContainers/operationResults
    vaults/backupFabrics/protectionContainers/protectedItems@2026-05-01+
    !vaults/backupFabrics/protectionContainers/protectedItems/operationResults
    !vaults/backupFabrics/protectionContainers/protectedItems/recoveryPoints !vaults/backupJobs
    vaults/backupPolicies@2026-05-01+ !vaults/backupPolicies/operationResults
    vaults/backupResourceGuardProxies@2026-05-01+ vaults/backupstorageconfig@2026-05-01+ vaults/certificates@2026-05-01+
    vaults/extendedInformation@2026-05-01+ !vaults/operationResults vaults/privateEndpointConnections@2026-05-01+
    !vaults/privateLinkResources vaults/replicationAlertSettings@2026-05-01+ !vaults/replicationEvents
    vaults/replicationFabrics@2026-05-01+ !vaults/replicationFabrics/replicationLogicalNetworks
    !vaults/replicationFabrics/replicationNetworks
    vaults/replicationFabrics/replicationNetworks/replicationNetworkMappings@2026-05-01+
    vaults/replicationFabrics/replicationProtectionContainers@2026-05-01+
    vaults/replicationFabrics/replicationProtectionContainers/replicationMigrationItems@2026-05-01+
    !vaults/replicationFabrics/replicationProtectionContainers/replicationMigrationItems/migrationRecoveryPoints
    !vaults/replicationFabrics/replicationProtectionContainers/replicationProtectableItems
    vaults/replicationFabrics/replicationProtectionContainers/replicationProtectedItems@2026-05-01+
    !vaults/replicationFabrics/replicationProtectionContainers/replicationProtectedItems/recoveryPoints
    vaults/replicationFabrics/replicationProtectionContainers/replicationProtectionClusters@2026-05-01+
    !vaults/replicationFabrics/replicationProtectionContainers/replicationProtectionClusters/operationResults
    vaults/replicationFabrics/replicationProtectionContainers/replicationProtectionContainerMappings@2026-05-01+
    vaults/replicationFabrics/replicationRecoveryServicesProviders@2026-05-01+
    !vaults/replicationFabrics/replicationStorageClassifications
    vaults/replicationFabrics/replicationStorageClassifications/replicationStorageClassificationMappings@2026-05-01+
    vaults/replicationFabrics/replicationvCenters@2026-05-01+ !vaults/replicationJobs
    vaults/replicationPolicies@2026-05-01+ vaults/replicationProtectionIntents@2026-05-01+
    vaults/replicationRecoveryPlans@2026-05-01+ vaults/replicationVaultSettings@2026-05-01+`,
  'Microsoft.RedHatOpenShift': `
    !locations/openShiftVersions !locations/platformWorkloadIdentityRoleSets openShiftClusters@2025-07-25
    openshiftclusters/machinePool@2023-11-22 openshiftclusters/secret@2023-11-22
    openshiftclusters/syncIdentityProvider@2023-11-22 openshiftclusters/syncSet@2023-11-22`,
  'Microsoft.Relationships': `
    dependencyOf serviceGroupMember`,
  'Microsoft.Relay': `
    namespaces@2026-01-01 namespaces/authorizationRules@2026-01-01 namespaces/hybridConnections@2026-01-01
    namespaces/hybridConnections/authorizationRules@2026-01-01 namespaces/networkRuleSets@2026-01-01
    namespaces/privateEndpointConnections@2026-01-01 !namespaces/privateLinkResources namespaces/wcfRelays@2026-01-01
    namespaces/wcfRelays/authorizationRules@2026-01-01`,
  'Microsoft.ResourceConnector': `
    appliances@2022-10-27+`,
  'Microsoft.ResourceGraph': `
    queries@2024-04-01`,
  'Microsoft.ResourceHealth': `
    !emergingIssues !events !events/impactedResources !metadata`,
  'Microsoft.Resources': `
    !builtInTemplateSpecs !builtInTemplateSpecs/versions !changes dataBoundaries@2024-08-01 deployments@2025-04-01
    deploymentScripts@2023-08-01 !deploymentScripts/logs deploymentStacks@2025-07-01
    deploymentStacksWhatIfResults@2025-07-01 resourceGroups@2025-04-01 !snapshots tags@2025-04-01
    templateSpecs@2022-02-01 templateSpecs/versions@2022-02-01`,
  'Microsoft.Scheduler': `
    jobCollections@2016-03-01 jobCollections/jobs@2016-03-01`,
  'Microsoft.Scom': `
    managedInstances managedInstances/managedGateways managedInstances/monitoredResources`,
  'Microsoft.ScVmm': `
    availabilitySets@2025-03-13 clouds@2025-03-13 virtualMachineInstances@2025-03-13
    virtualMachineInstances/guestAgents@2025-03-13 !virtualMachineInstances/hybridIdentityMetadata virtualMachines
    virtualMachines/extensions virtualMachines/guestAgents virtualMachines/hybridIdentityMetadata
    virtualMachineTemplates@2025-03-13 virtualNetworks@2025-03-13 vmmServers@2025-03-13
    vmmServers/inventoryItems@2025-03-13`,
  'Microsoft.Search': `
    searchServices@2025-05-01+ !searchServices/networkSecurityPerimeterConfigurations
    searchServices/privateEndpointConnections@2025-05-01+ searchServices/sharedPrivateLinkResources@2025-05-01+`,
  'Microsoft.SecretSyncController': `
    azureKeyVaultSecretProviderClasses secretSyncs`,
  'Microsoft.Security': `
    advancedThreatProtectionSettings@2019-01-01 alertsSuppressionRules apiCollections@2023-11-15 applications
    assessmentMetadata@2025-05-04 assessments@2025-05-04 assessments/governanceAssignments !assessments/subAssessments
    assignments automations autoProvisioningSettings !complianceResults !compliances customRecommendations@2024-08-01
    defenderForStorageSettings@2025-06-01+ deviceSecurityGroups@2019-08-01 governanceRules !healthReports
    informationProtectionPolicies iotSecuritySolutions@2019-08-01 !iotSecuritySolutions/analyticsModels
    !iotSecuritySolutions/analyticsModels/aggregatedAlerts
    !iotSecuritySolutions/analyticsModels/aggregatedRecommendations !iotSecuritySolutions/iotAlerts
    !iotSecuritySolutions/iotAlertTypes !iotSecuritySolutions/iotRecommendations
    !iotSecuritySolutions/iotRecommendationTypes !locations !locations/alerts !locations/allowedConnections
    !locations/discoveredSecuritySolutions !locations/ExternalSecuritySolutions
    locations/jitNetworkAccessPolicies@2020-01-01 !locations/securitySolutions !locations/tasks !locations/topologies
    !mdeOnboardings pricings@2024-01-01+ pricings/securityOperators privateLinks@2026-01-01
    privateLinks/privateEndpointConnections@2026-01-01 !privateLinks/privateLinkResources !regulatoryComplianceStandards
    !regulatoryComplianceStandards/regulatoryComplianceControls
    !regulatoryComplianceStandards/regulatoryComplianceControls/regulatoryComplianceAssessments !secureScores
    securityConnectors securityConnectors/devops@2025-03-01+ securityConnectors/devops/azureDevOpsOrgs@2025-03-01+
    securityConnectors/devops/azureDevOpsOrgs/projects@2025-03-01+
    securityConnectors/devops/azureDevOpsOrgs/projects/repos@2025-03-01+ !securityConnectors/devops/gitHubOwners
    !securityConnectors/devops/gitHubOwners/repos !securityConnectors/devops/gitLabGroups
    !securityConnectors/devops/gitLabGroups/projects !securityConnectors/devops/policies
    securityConnectors/devops/policyAssignments securityContacts securityStandards@2024-08-01 sensitivitySettings
    serverVulnerabilityAssessments@2020-01-01 serverVulnerabilityAssessmentsSettings@2023-05-01 settings@2022-05-01
    !softwareInventories sqlVulnerabilityAssessments sqlVulnerabilityAssessments/baselineRules
    !sqlVulnerabilityAssessments/scans !sqlVulnerabilityAssessments/scans/scanResults standardAssignments@2024-08-01
    standards workspaceSettings`,
  'Microsoft.SecurityAndCompliance': `
    privateLinkServicesForEDMUpload@2021-03-08 privateLinkServicesForEDMUpload/privateEndpointConnections@2021-03-08
    !privateLinkServicesForEDMUpload/privateLinkResources privateLinkServicesForM365ComplianceCenter@2021-03-08
    privateLinkServicesForM365ComplianceCenter/privateEndpointConnections@2021-03-08
    !privateLinkServicesForM365ComplianceCenter/privateLinkResources privateLinkServicesForM365SecurityCenter@2021-03-08
    privateLinkServicesForM365SecurityCenter/privateEndpointConnections@2021-03-08
    !privateLinkServicesForM365SecurityCenter/privateLinkResources privateLinkServicesForMIPPolicySync@2021-03-08
    privateLinkServicesForMIPPolicySync/privateEndpointConnections@2021-03-08
    !privateLinkServicesForMIPPolicySync/privateLinkResources privateLinkServicesForO365ManagementActivityAPI@2021-03-08
    privateLinkServicesForO365ManagementActivityAPI/privateEndpointConnections@2021-03-08
    !privateLinkServicesForO365ManagementActivityAPI/privateLinkResources privateLinkServicesForSCCPowershell@2021-03-08
    privateLinkServicesForSCCPowershell/privateEndpointConnections@2021-03-08
    !privateLinkServicesForSCCPowershell/privateLinkResources`,
  'Microsoft.SecurityInsights': `
    !aggregations alertRules@2025-09-01+ alertRules/actions@2025-09-01+ !alertRuleTemplates automationRules@2025-09-01+
    !billingStatistics bookmarks@2025-09-01+ bookmarks/relations cases cases/comments cases/relations
    contentPackages@2025-09-01+ !contentProductPackages !contentproducttemplates contentTemplates@2025-09-01+
    dataConnectorDefinitions@2025-09-01+ dataConnectors@2025-09-01+ !entities !entities/relations entityQueries
    !entityQueryTemplates fileImports hunts hunts/comments hunts/relations incidents@2025-09-01+
    incidents/comments@2025-09-01+ incidents/relations@2025-09-01+ incidents/tasks@2025-09-01+ metadata@2025-09-01+
    !officeConsents onboardingStates@2025-09-01+ !recommendations securityMLAnalyticsSettings@2025-09-01+ settings
    sourcecontrols@2025-09-01+ threatIntelligence/indicators@2025-09-01+ !triggeredAnalyticsRuleRuns
    watchlists@2025-09-01+ watchlists/watchlistItems@2025-09-01+ workspaceManagerAssignments
    !workspaceManagerAssignments/jobs workspaceManagerConfigurations workspaceManagerGroups workspaceManagerMembers`,
  'Microsoft.SerialConsole': `
    serialPorts@2024-07-01`,
  'Microsoft.ServiceBus': `
    namespaces@2026-01-01+ namespaces/AuthorizationRules@2026-01-01+ namespaces/disasterRecoveryConfigs@2026-01-01+
    !namespaces/disasterRecoveryConfigs/authorizationRules namespaces/ipfilterrules
    namespaces/migrationConfigurations@2026-01-01+ namespaces/networkRuleSets@2026-01-01+
    !namespaces/networkSecurityPerimeterConfigurations namespaces/privateEndpointConnections@2026-01-01+
    namespaces/queues@2026-01-01+ namespaces/queues/authorizationRules@2026-01-01+ namespaces/topics@2026-01-01+
    namespaces/topics/authorizationRules@2026-01-01+ namespaces/topics/subscriptions@2026-01-01+
    namespaces/topics/subscriptions/rules@2026-01-01+ namespaces/virtualnetworkrules`,
  'Microsoft.ServiceFabric': `
    clusters clusters/applications clusters/applications/services clusters/applicationTypes
    clusters/applicationTypes/versions !locations/unsupportedVmSizes managedClusters@2026-02-01+
    managedClusters/applications@2026-02-01+ managedClusters/applications/services@2026-02-01+
    managedClusters/applicationTypes@2026-02-01+ managedClusters/applicationTypes/versions@2026-02-01+
    managedClusters/nodeTypes@2026-02-01+`,
  'Microsoft.ServiceFabricMesh': `
    applications !applications/services gateways networks secrets secrets/values volumes`,
  'Microsoft.ServiceLinker': `
    dryruns@2024-04-01+ linkers@2024-04-01+ locations/connectors@2024-04-01+ locations/dryruns@2024-04-01+`,
  'Microsoft.ServiceNetworking': `
    trafficControllers@2025-01-01+ trafficControllers/associations@2025-01-01+ trafficControllers/frontends@2025-01-01+
    trafficControllers/securityPolicies@2025-01-01+`,
  'Microsoft.SignalRService': `
    signalR@2024-03-01+ signalR/customCertificates@2024-03-01+ signalR/customDomains@2024-03-01+
    signalR/privateEndpointConnections@2024-03-01+ signalR/replicas@2024-03-01+
    signalR/replicas/sharedPrivateLinkResources@2024-03-01+ signalR/sharedPrivateLinkResources@2024-03-01+
    webPubSub@2024-03-01+ webPubSub/customCertificates@2024-03-01+ webPubSub/customDomains@2024-03-01+
    webPubSub/hubs@2024-03-01+ webPubSub/persistentStorages webPubSub/privateEndpointConnections@2024-03-01+
    webPubSub/replicas@2024-03-01+ webPubSub/replicas/sharedPrivateLinkResources@2024-03-01+
    webPubSub/sharedPrivateLinkResources@2024-03-01+`,
  'Microsoft.SoftwarePlan': `
    hybridUseBenefits@2019-12-01`,
  'Microsoft.Solutions': `
    applianceDefinitions appliances applicationDefinitions@2021-07-01+ applications@2021-07-01+ jitRequests@2021-07-01+`,
  'Microsoft.Sovereign': `
    landingZoneAccounts landingZoneAccounts/landingZoneConfigurations landingZoneAccounts/landingZoneRegistrations`,
  'Microsoft.Sql': `
    instancePools@2025-01-01+ !instancePools/operations !locations/deletedServers
    locations/instanceFailoverGroups@2025-01-01+
    !locations/longTermRetentionManagedInstances/longTermRetentionDatabases/longTermRetentionManagedInstanceBackups
    !locations/longTermRetentionServers/longTermRetentionDatabases/longTermRetentionBackups
    !locations/managedDatabaseMoveOperationResults locations/serverTrustGroups@2025-01-01+ !locations/timeZones
    !locations/usages managedInstances@2025-01-01+ managedInstances/administrators@2025-01-01+
    managedInstances/advancedThreatProtectionSettings@2025-01-01+
    managedInstances/azureADOnlyAuthentications@2025-01-01+ managedInstances/databases@2025-01-01+
    managedInstances/databases/advancedThreatProtectionSettings@2025-01-01+
    managedInstances/databases/backupLongTermRetentionPolicies@2025-01-01+
    managedInstances/databases/backupShortTermRetentionPolicies@2025-01-01+
    managedInstances/databases/ledgerDigestUploads@2025-01-01+ !managedInstances/databases/queries
    !managedInstances/databases/restoreDetails !managedInstances/databases/schemas
    !managedInstances/databases/schemas/tables !managedInstances/databases/schemas/tables/columns
    managedInstances/databases/schemas/tables/columns/sensitivityLabels@2025-01-01+
    managedInstances/databases/securityAlertPolicies@2025-01-01+
    managedInstances/databases/transparentDataEncryption@2025-01-01+
    managedInstances/databases/vulnerabilityAssessments@2025-01-01+
    managedInstances/databases/vulnerabilityAssessments/rules/baselines@2025-01-01+
    !managedInstances/databases/vulnerabilityAssessments/scans
    managedInstances/distributedAvailabilityGroups@2025-01-01+ managedInstances/dnsAliases@2025-01-01+
    managedInstances/dtc@2025-01-01+ managedInstances/encryptionProtector@2025-01-01+
    !managedInstances/endpointCertificates managedInstances/keys@2025-01-01+ !managedInstances/operations
    managedInstances/privateEndpointConnections@2025-01-01+ !managedInstances/privateLinkResources
    !managedInstances/recoverableDatabases !managedInstances/restorableDroppedDatabases
    managedInstances/restorableDroppedDatabases/backupShortTermRetentionPolicies@2025-01-01+
    managedInstances/securityAlertPolicies@2025-01-01+ managedInstances/serverConfigurationOptions@2025-01-01+
    managedInstances/serverTrustCertificates@2025-01-01+ managedInstances/sqlAgent@2025-01-01+
    managedInstances/startStopSchedules@2025-01-01+ managedInstances/vulnerabilityAssessments@2025-01-01+
    servers@2025-01-01+ servers/administrators@2025-01-01+ servers/advancedThreatProtectionSettings@2025-01-01+
    !servers/advisors servers/auditingPolicies@2014-04-01 servers/auditingSettings@2025-01-01+ !servers/automaticTuning
    servers/azureADOnlyAuthentications@2025-01-01+ servers/communicationLinks@2014-04-01
    servers/connectionPolicies@2025-01-01+ servers/databases@2025-01-01+
    servers/databases/advancedThreatProtectionSettings@2025-01-01+ !servers/databases/advisors
    !servers/databases/advisors/recommendedActions servers/databases/auditingPolicies@2014-04-01
    servers/databases/auditingSettings@2025-01-01+ !servers/databases/automaticTuning
    servers/databases/backupLongTermRetentionPolicies@2025-01-01+
    servers/databases/backupShortTermRetentionPolicies@2025-01-01+ servers/databases/connectionPolicies@2014-04-01
    servers/databases/dataMaskingPolicies@2025-01-01+ servers/databases/dataMaskingPolicies/rules@2025-01-01+
    !servers/databases/dataWarehouseUserActivities servers/databases/extendedAuditingSettings@2025-01-01+
    servers/databases/extensions@2025-01-01+ servers/databases/geoBackupPolicies@2025-01-01+
    servers/databases/ledgerDigestUploads@2025-01-01+ servers/databases/replicationLinks@2025-01-01+
    !servers/databases/restorePoints !servers/databases/schemas !servers/databases/schemas/tables
    !servers/databases/schemas/tables/columns servers/databases/schemas/tables/columns/sensitivityLabels@2025-01-01+
    servers/databases/securityAlertPolicies@2025-01-01+ !servers/databases/serviceTierAdvisors
    !servers/databases/sqlVulnerabilityAssessments servers/databases/sqlVulnerabilityAssessments/baselines@2025-01-01+
    servers/databases/sqlVulnerabilityAssessments/baselines/rules@2025-01-01+
    !servers/databases/sqlVulnerabilityAssessments/scans
    !servers/databases/sqlVulnerabilityAssessments/scans/scanResults servers/databases/syncGroups@2025-01-01+
    servers/databases/syncGroups/syncMembers@2025-01-01+ servers/databases/transparentDataEncryption@2025-01-01+
    servers/databases/vulnerabilityAssessments@2025-01-01+
    servers/databases/vulnerabilityAssessments/rules/baselines@2025-01-01+
    !servers/databases/vulnerabilityAssessments/scans servers/databases/workloadGroups@2025-01-01+
    servers/databases/workloadGroups/workloadClassifiers@2025-01-01+ servers/devOpsAuditingSettings@2025-01-01+
    servers/disasterRecoveryConfiguration@2014-04-01 servers/dnsAliases@2025-01-01+ servers/elasticPools@2025-01-01+
    !servers/elasticPools/databases servers/encryptionProtector@2025-01-01+ servers/extendedAuditingSettings@2025-01-01+
    servers/failoverGroups@2025-01-01+ servers/firewallRules@2025-01-01+ servers/ipv6FirewallRules@2025-01-01+
    servers/jobAgents@2025-01-01+ servers/jobAgents/credentials@2025-01-01+ servers/jobAgents/jobs@2025-01-01+
    servers/jobAgents/jobs/executions@2025-01-01+ !servers/jobAgents/jobs/executions/steps
    !servers/jobAgents/jobs/executions/steps/targets servers/jobAgents/jobs/steps@2025-01-01+
    !servers/jobAgents/jobs/versions !servers/jobAgents/jobs/versions/steps
    servers/jobAgents/privateEndpoints@2025-01-01+ servers/jobAgents/targetGroups@2025-01-01+ servers/keys@2025-01-01+
    !servers/networkSecurityPerimeterConfigurations servers/outboundFirewallRules@2025-01-01+
    servers/privateEndpointConnections@2025-01-01+ !servers/privateLinkResources !servers/recommendedElasticPools
    !servers/recommendedElasticPools/databases !servers/recoverableDatabases !servers/restorableDroppedDatabases
    servers/securityAlertPolicies@2025-01-01+ !servers/serviceObjectives servers/sqlVulnerabilityAssessments@2025-01-01+
    servers/syncAgents@2025-01-01+ servers/virtualNetworkRules@2025-01-01+ servers/vulnerabilityAssessments@2025-01-01+
    virtualClusters@2025-01-01+`,
  'Microsoft.SqlVirtualMachine': `
    sqlVirtualMachineGroups@2023-10-01 sqlVirtualMachineGroups/availabilityGroupListeners@2023-10-01
    sqlVirtualMachines@2023-10-01`,
  'Microsoft.StandbyPool': `
    standbyContainerGroupPools@2026-04-01 !standbyContainerGroupPools/runtimeViews standbyVirtualMachinePools@2026-04-01
    !standbyVirtualMachinePools/runtimeViews !standbyVirtualMachinePools/standbyVirtualMachines`,
  'Microsoft.Storage.Admin': `
    locations/quotas !locations/storageAccounts storageServices`,
  'Microsoft.Storage': `
    !locations/deletedAccounts storageAccounts@2026-04-01 !storageAccounts/accountMigrations
    storageAccounts/advancedPlatformMetrics@2026-04-01 storageAccounts/blobServices@2026-04-01
    storageAccounts/blobServices/containers@2026-04-01
    storageAccounts/blobServices/containers/immutabilityPolicies@2026-04-01 storageAccounts/connectors@2026-04-01
    storageAccounts/dataShares@2026-04-01 storageAccounts/encryptionScopes@2026-04-01
    storageAccounts/fileServices@2026-04-01 storageAccounts/fileServices/shares@2026-04-01
    !storageAccounts/fileServices/usages storageAccounts/inventoryPolicies@2026-04-01
    storageAccounts/localUsers@2026-04-01 storageAccounts/managementPolicies@2026-04-01
    !storageAccounts/networkSecurityPerimeterConfigurations storageAccounts/objectReplicationPolicies@2026-04-01
    storageAccounts/privateEndpointConnections@2026-04-01 storageAccounts/queueServices@2026-04-01
    storageAccounts/queueServices/queues@2026-04-01 storageAccounts/storageTaskAssignments@2026-04-01
    storageAccounts/tableServices@2026-04-01 storageAccounts/tableServices/tables@2026-04-01`,
  'Microsoft.StorageActions': `
    storageTasks@2026-03-01`,
  'Microsoft.StorageCache': `
    amlFilesystems@2026-01-01 amlFilesystems/autoExportJobs@2026-01-01 amlFilesystems/autoImportJobs@2026-01-01
    amlFilesystems/expansionJobs@2026-01-01 amlFilesystems/importJobs@2026-01-01 caches@2026-01-01
    caches/storageTargets@2026-01-01`,
  'Microsoft.StorageDiscovery': `
    storageDiscoveryWorkspaces@2025-09-01 !storageDiscoveryWorkspaces/reports`,
  'Microsoft.StorageMover': `
    storageMovers@2026-05-01 storageMovers/agents@2026-05-01 storageMovers/connections@2026-05-01
    storageMovers/endpoints@2026-05-01 storageMovers/projects@2026-05-01
    storageMovers/projects/jobDefinitions@2026-05-01 !storageMovers/projects/jobDefinitions/jobRuns`,
  'Microsoft.StoragePool': `
    diskPools@2021-08-01 diskPools/iscsiTargets@2021-08-01`,
  'Microsoft.StorageSync': `
    storageSyncServices@2022-09-01 storageSyncServices/privateEndpointConnections@2022-09-01
    storageSyncServices/registeredServers@2022-09-01 storageSyncServices/syncGroups@2022-09-01
    storageSyncServices/syncGroups/cloudEndpoints@2022-09-01 storageSyncServices/syncGroups/serverEndpoints@2022-09-01
    !storageSyncServices/workflows`,
  'Microsoft.StreamAnalytics': `
    clusters@2020-03-01+ clusters/privateEndpoints@2020-03-01+ streamingjobs@2020-03-01+
    streamingjobs/functions@2020-03-01+ streamingjobs/inputs@2020-03-01+ streamingjobs/outputs@2020-03-01+
    streamingjobs/transformations@2020-03-01+`,
  'Microsoft.Subscription': `
    aliases changeTenantRequest policies subscriptionDefinitions !subscriptionOperations`,
  'Microsoft.Subscriptions.Admin': `
    !delegatedProviders !delegatedProviders/offers directoryTenants@2015-11-01 locations@2015-11-01 !locations/quotas
    offers@2015-11-01 offers/offerDelegations@2015-11-01 plans@2015-11-01 subscriptions@2015-11-01
    subscriptions/acquiredPlans@2015-11-01`,
  'Microsoft.Support': `
    fileWorkspaces@2026-07-01 fileWorkspaces/files@2026-07-01 !services !services/problemClassifications
    supportTickets@2026-07-01 !supportTickets/chatTranscripts supportTickets/communications@2026-07-01`,
  'Microsoft.Synapse': `
    privateLinkHubs@2021-06-01+ !privateLinkHubs/privateLinkResources workspaces@2021-06-01+
    workspaces/administrators@2021-06-01+ workspaces/auditingSettings@2021-06-01+
    workspaces/azureADOnlyAuthentications@2021-06-01+ workspaces/bigDataPools@2021-06-01+
    workspaces/dedicatedSQLminimalTlsSettings@2021-06-01+ workspaces/encryptionProtector@2021-06-01+
    workspaces/extendedAuditingSettings@2021-06-01+ workspaces/firewallRules@2021-06-01+
    workspaces/integrationRuntimes@2021-06-01+ workspaces/keys@2021-06-01+ workspaces/kustoPools
    workspaces/kustoPools/attachedDatabaseConfigurations workspaces/kustoPools/databases
    workspaces/kustoPools/databases/dataConnections workspaces/kustoPools/databases/principalAssignments
    workspaces/kustoPools/principalAssignments !workspaces/libraries
    workspaces/managedIdentitySqlControlSettings@2021-06-01+ workspaces/privateEndpointConnections@2021-06-01+
    !workspaces/privateLinkResources !workspaces/recoverableSqlPools !workspaces/restorableDroppedSqlPools
    workspaces/securityAlertPolicies@2021-06-01+ !workspaces/sparkconfigurations
    workspaces/sqlAdministrators@2021-06-01+ workspaces/sqlDatabases workspaces/sqlPools@2021-06-01+
    workspaces/sqlPools/auditingSettings@2021-06-01+ !workspaces/sqlPools/connectionPolicies
    workspaces/sqlPools/dataMaskingPolicies@2021-06-01+ workspaces/sqlPools/dataMaskingPolicies/rules@2021-06-01+
    !workspaces/sqlPools/dataWarehouseUserActivities workspaces/sqlPools/extendedAuditingSettings@2021-06-01+
    workspaces/sqlPools/geoBackupPolicies@2021-06-01+ !workspaces/sqlPools/operationResults
    !workspaces/sqlPools/replicationLinks !workspaces/sqlPools/restorePoints !workspaces/sqlPools/schemas
    !workspaces/sqlPools/schemas/tables !workspaces/sqlPools/schemas/tables/columns
    workspaces/sqlPools/schemas/tables/columns/sensitivityLabels@2021-06-01+
    workspaces/sqlPools/securityAlertPolicies@2021-06-01+ workspaces/sqlPools/transparentDataEncryption@2021-06-01+
    workspaces/sqlPools/vulnerabilityAssessments@2021-06-01+
    workspaces/sqlPools/vulnerabilityAssessments/rules/baselines@2021-06-01+
    !workspaces/sqlPools/vulnerabilityAssessments/scans workspaces/sqlPools/workloadGroups@2021-06-01+
    workspaces/sqlPools/workloadGroups/workloadClassifiers@2021-06-01+ workspaces/trustedServiceByPassConfiguration
    workspaces/vulnerabilityAssessments@2021-06-01+`,
  'Microsoft.Syntex': `
    documentProcessors`,
  'Microsoft.TestBase': `
    testBaseAccounts testBaseAccounts/actionRequests !testBaseAccounts/availableInplaceUpgradeOSs
    !testBaseAccounts/availableOSs !testBaseAccounts/chatSessions testBaseAccounts/credentials
    testBaseAccounts/customerEvents testBaseAccounts/customImages testBaseAccounts/draftPackages
    !testBaseAccounts/emailEvents !testBaseAccounts/firstPartyApps !testBaseAccounts/flightingRings
    !testBaseAccounts/freeHourBalances !testBaseAccounts/galleryApps !testBaseAccounts/galleryApps/galleryAppSkus
    testBaseAccounts/imageDefinitions testBaseAccounts/packages testBaseAccounts/packages/favoriteProcesses
    !testBaseAccounts/packages/osUpdates !testBaseAccounts/packages/testResults
    !testBaseAccounts/packages/testResults/analysisResults !testBaseAccounts/testSummaries !testBaseAccounts/testTypes
    !testBaseAccounts/vhds`,
  'Microsoft.TimeSeriesInsights': `
    environments@2020-05-15+ environments/accessPolicies@2020-05-15+ environments/eventSources@2020-05-15+
    environments/privateEndpointConnections environments/referenceDataSets@2020-05-15+`,
  'Microsoft.Update.Admin': `
    !updateLocations !updateLocations/updateRuns !updateLocations/updates !updateLocations/updates/updateRuns`,
  'Microsoft.VerifiedId': `
    authorities`,
  'Microsoft.VideoIndexer': `
    accounts@2025-04-01 accounts/privateEndpointConnections@2025-04-01 !accounts/privateLinkResources`,
  'Microsoft.VirtualMachineImages': `
    imageTemplates@2025-10-01 !imageTemplates/runOutputs imageTemplates/triggers@2025-10-01`,
  'Microsoft.VMwareCloudSimple': `
    !dedicatedCloudNodes dedicatedCloudServices@2019-04-01 !virtualMachines`,
  'Microsoft.Web': `
    certificates@2025-03-01 !classicMobileServices connectionGateways@2016-06-01 connections@2016-06-01
    containerApps@2023-12-01 !containerApps/revisions csrs@2015-08-01 customApis@2016-06-01 !deletedSites
    hostingEnvironments@2025-03-01 !hostingEnvironments/capacities hostingEnvironments/configurations@2025-03-01
    !hostingEnvironments/detectors hostingEnvironments/multiRolePools@2025-03-01
    hostingEnvironments/privateEndpointConnections@2025-03-01 !hostingEnvironments/recommendations
    hostingEnvironments/workerPools@2025-03-01 kubeEnvironments@2025-03-01 !locations/connectionGatewayInstallations
    !locations/deletedSites !locations/managedApis managedHostingEnvironments@2015-08-01 publishingUsers@2025-03-01
    serverfarms@2025-03-01 !serverfarms/hybridConnectionNamespaces/relays !serverfarms/hybridConnectionPlanLimits
    !serverfarms/operationresults !serverfarms/virtualNetworkConnections
    serverfarms/virtualNetworkConnections/gateways@2025-03-01 serverfarms/virtualNetworkConnections/routes@2025-03-01
    sites@2025-03-01 !sites/backups sites/basicPublishingCredentialsPolicies@2025-03-01 sites/certificates@2025-03-01
    sites/config@2025-03-01 !sites/config/appsettings !sites/config/connectionstrings !sites/config/snapshots
    !sites/continuouswebjobs sites/deployments@2025-03-01 !sites/deploymentStatus !sites/detectors !sites/diagnostics
    !sites/diagnostics/analyses !sites/diagnostics/detectors sites/domainOwnershipIdentifiers@2025-03-01
    sites/extensions@2025-03-01 sites/functions@2025-03-01 sites/functions/keys@2025-03-01
    sites/hostNameBindings@2025-03-01 !sites/hostruntime/webhooks/api/workflows/runs
    !sites/hostruntime/webhooks/api/workflows/runs/actions
    !sites/hostruntime/webhooks/api/workflows/runs/actions/repetitions
    !sites/hostruntime/webhooks/api/workflows/runs/actions/repetitions/requestHistories
    !sites/hostruntime/webhooks/api/workflows/runs/actions/scopeRepetitions
    !sites/hostruntime/webhooks/api/workflows/triggers !sites/hostruntime/webhooks/api/workflows/triggers/histories
    !sites/hostruntime/webhooks/api/workflows/versions sites/hybridconnection@2025-03-01
    sites/hybridConnectionNamespaces/relays@2025-03-01 !sites/instances sites/instances/deployments@2015-08-01
    sites/instances/extensions@2025-03-01 !sites/instances/processes !sites/instances/processes/modules
    !sites/instances/processes/threads !sites/migratemysql sites/networkConfig@2025-03-01 !sites/networkFeatures
    sites/premieraddons@2025-03-01 sites/privateAccess@2025-03-01 sites/privateEndpointConnections@2025-03-01
    !sites/processes !sites/processes/modules !sites/processes/threads sites/publicCertificates@2025-03-01
    !sites/recommendations !sites/resourceHealthMetadata sites/sitecontainers@2025-03-01 sites/siteextensions@2025-03-01
    sites/slots@2025-03-01 !sites/slots/backups sites/slots/basicPublishingCredentialsPolicies@2025-03-01
    sites/slots/certificates@2025-03-01 sites/slots/config@2025-03-01 !sites/slots/config/appsettings
    !sites/slots/config/connectionstrings !sites/slots/config/snapshots !sites/slots/continuouswebjobs
    sites/slots/deployments@2025-03-01 !sites/slots/deploymentStatus !sites/slots/detectors !sites/slots/diagnostics
    !sites/slots/diagnostics/analyses !sites/slots/diagnostics/detectors
    sites/slots/domainOwnershipIdentifiers@2025-03-01 sites/slots/extensions@2025-03-01 sites/slots/functions@2025-03-01
    sites/slots/functions/keys@2025-03-01 sites/slots/hostNameBindings@2025-03-01
    sites/slots/hybridconnection@2025-03-01 sites/slots/hybridConnectionNamespaces/relays@2025-03-01
    !sites/slots/instances sites/slots/instances/deployments@2015-08-01 sites/slots/instances/extensions@2025-03-01
    !sites/slots/instances/processes !sites/slots/instances/processes/modules !sites/slots/instances/processes/threads
    !sites/slots/migratemysql sites/slots/networkConfig@2025-03-01 !sites/slots/networkFeatures
    sites/slots/premieraddons@2025-03-01 sites/slots/privateAccess@2025-03-01
    sites/slots/privateEndpointConnections@2025-03-01 !sites/slots/processes !sites/slots/processes/modules
    !sites/slots/processes/threads sites/slots/publicCertificates@2025-03-01 !sites/slots/resourceHealthMetadata
    sites/slots/sitecontainers@2025-03-01 sites/slots/siteextensions@2025-03-01 sites/slots/sourcecontrols@2025-03-01
    !sites/slots/triggeredwebjobs !sites/slots/triggeredwebjobs/history sites/slots/virtualNetworkConnections@2025-03-01
    sites/slots/virtualNetworkConnections/gateways@2025-03-01 !sites/slots/webjobs sites/sourcecontrols@2025-03-01
    !sites/triggeredwebjobs !sites/triggeredwebjobs/history sites/virtualNetworkConnections@2025-03-01
    sites/virtualNetworkConnections/gateways@2025-03-01 !sites/webjobs sourcecontrols@2025-03-01 staticSites@2025-03-01
    staticSites/basicAuth@2025-03-01 !staticSites/builds staticSites/builds/config@2025-03-01
    staticSites/builds/databaseConnections@2025-03-01 staticSites/builds/linkedBackends@2025-03-01
    staticSites/builds/userProvidedFunctionApps@2025-03-01 staticSites/config@2025-03-01
    staticSites/customDomains@2025-03-01 staticSites/databaseConnections@2025-03-01
    staticSites/linkedBackends@2025-03-01 staticSites/privateEndpointConnections@2025-03-01
    staticSites/userProvidedFunctionApps@2025-03-01`,
  'Microsoft.WeightsAndBiases': `
    instances@2024-09-18+`,
  'Microsoft.Widget': `
    employees@2021-11-01+`,
  'Microsoft.WindowsESU': `
    multipleActivationKeys`,
  'Microsoft.WindowsIoT': `
    deviceServices@2019-06-01`,
  'Microsoft.WorkloadMonitor': `
    !components !monitorInstances !monitors !monitors/history notificationSettings`,
  'Microsoft.Workloads': `
    connectors connectors/acssBackups monitors@2023-04-01+ monitors/alerts !monitors/alertTemplates
    monitors/providerInstances@2023-04-01+ monitors/sapLandscapeMonitor@2023-04-01+ phpWorkloads
    phpWorkloads/wordpressInstances sapDiscoverySites sapDiscoverySites/sapInstances
    sapDiscoverySites/sapInstances/serverInstances sapVirtualInstances@2024-09-01
    sapVirtualInstances/applicationInstances@2024-09-01 sapVirtualInstances/centralInstances@2024-09-01
    sapVirtualInstances/databaseInstances@2024-09-01`,
  'MongoDB.Atlas': `
    organizations@2025-06-01+ organizations/projects organizations/projects/clusters`,
  'Napster.CompanionAPI': `
    organizations`,
  'NewRelic.Observability': `
    monitors@2024-10-01+ monitors/monitoredSubscriptions@2024-10-01+ monitors/tagRules@2024-10-01+`,
  'Nginx.NginxPlus': `
    nginxDeployments@2025-11-01 nginxDeployments/apiKeys@2025-11-01 nginxDeployments/certificates@2025-11-01
    nginxDeployments/configurations@2025-11-01 nginxDeployments/wafPolicies@2025-11-01`,
  'Oracle.Database': `
    autonomousDatabases@2025-09-01 autonomousDatabases/autonomousDatabaseBackups@2025-09-01
    cloudExadataInfrastructures@2025-09-01 !cloudExadataInfrastructures/dbServers cloudVmClusters@2025-09-01
    !cloudVmClusters/dbNodes cloudVmClusters/virtualNetworkAddresses@2025-09-01 dbSystems@2025-09-01
    exadbVmClusters@2025-09-01 !exadbVmClusters/dbNodes exascaleDbStorageVaults@2025-09-01
    !locations/autonomousDatabaseCharacterSets !locations/autonomousDatabaseNationalCharacterSets
    !locations/autonomousDbVersions !locations/dbSystemDbVersions !locations/dbSystemShapes !locations/dnsPrivateViews
    !locations/dnsPrivateZones !locations/flexComponents !locations/giVersions !locations/giVersions/giMinorVersions
    !locations/systemVersions networkAnchors@2025-09-01 oracleSubscriptions@2025-09-01 resourceAnchors@2025-09-01`,
  'PaloAltoNetworks.Cloudngfw': `
    firewalls@2025-10-08+ firewalls/customCaptureConfigurations firewalls/metrics@2025-10-08+ !firewalls/statuses
    globalRulestacks@2025-10-08+ globalRulestacks/certificates@2025-10-08+ globalRulestacks/fqdnlists@2025-10-08+
    globalRulestacks/postRules@2025-10-08+ globalRulestacks/prefixlists@2025-10-08+
    globalRulestacks/preRules@2025-10-08+ localRulestacks@2025-10-08+ localRulestacks/certificates@2025-10-08+
    localRulestacks/fqdnlists@2025-10-08+ localRulestacks/localRules@2025-10-08+ localRulestacks/prefixlists@2025-10-08+`,
  'Pinecone.VectorDb': `
    organizations`,
  'PureStorage.Block': `
    reservations@2024-11-01+ storagePools@2024-11-01+ !storagePools/avsStorageContainers
    !storagePools/avsStorageContainers/volumes !storagePools/avsVms !storagePools/avsVms/avsVmVolumes
    storagePools/volumeGroups storagePools/volumeGroups/volumes`,
  'Qumulo.Storage': `
    fileSystems@2026-04-16`,
  'SplitIO.Experimentation': `
    experimentationWorkspaces`,
}
