// Written by scripts/azapi-types.js. Do not edit.

export const AZAPI_VERSION = '2.12'

/** The ARM types that azapi has a schema for, by namespace. `!` marks one that takes no PUT. */
export const AZAPI_TYPES: Readonly<Record<string, string>> = {
  'ArizeAi.ObservabilityEval': `
    organizations`,
  'Astronomer.Astro': `
    organizations`,
  'Commvault.ContentStore': `
    cloudAccounts cloudAccounts/plans cloudAccounts/protectionGroups !cloudAccounts/protectionGroups/protectedItems
    cloudAccounts/roleMappings cloudAccounts/storages`,
  'Dell.Storage': `
    filesystems`,
  'Dynatrace.Observability': `
    monitors monitors/monitoredSubscriptions monitors/singleSignOnConfigurations monitors/tagRules`,
  'GitHub.Network': `
    networkSettings`,
  'Informatica.DataManagement': `
    organizations organizations/serverlessRuntimes`,
  'LambdaTest.HyperExecute': `
    organizations`,
  'Microsoft.AAD': `
    domainServices domainServices/ouContainer`,
  'microsoft.aadiam': `
    azureADMetrics diagnosticSettings privateLinkForAzureAd privateLinkForAzureAd/privateEndpointConnections
    !privateLinkForAzureAd/privateLinkResources`,
  'Microsoft.Addons': `
    supportProviders/supportPlanTypes`,
  'Microsoft.Advisor': `
    !advisorScore assessments configurations !metadata !recommendations recommendations/suppressions !resiliencyReviews
    !triageRecommendations !triageResources`,
  'Microsoft.AgFoodPlatform': `
    farmBeats farmBeats/dataConnectors farmBeats/extensions farmBeats/privateEndpointConnections
    !farmBeats/privateLinkResources farmBeats/solutions !farmBeatsExtensionDefinitions !farmBeatsSolutionDefinitions`,
  'Microsoft.AgriculturePlatform': `
    agriServices`,
  'Microsoft.AlertsManagement': `
    actionRules !alerts issues prometheusRuleGroups !smartGroups tenantActivityLogAlerts`,
  'microsoft.alertsManagement': `
    smartDetectorAlertRules`,
  'Microsoft.AnalysisServices': `
    servers`,
  'Microsoft.ApiCenter': `
    !deletedServices services services/metadataSchemas services/workspaces services/workspaces/apis
    services/workspaces/apis/deployments services/workspaces/apis/versions services/workspaces/apis/versions/definitions
    services/workspaces/apiSources services/workspaces/environments`,
  'Microsoft.ApiManagement': `
    gateways gateways/configConnections gateways/hostnameBindings !locations/deletedservices service
    service/api-version-sets service/apis service/apis/diagnostics service/apis/diagnostics/loggers service/apis/issues
    service/apis/issues/attachments service/apis/issues/comments service/apis/operations
    service/apis/operations/policies service/apis/operations/tags service/apis/policies service/apis/releases
    service/apis/resolvers service/apis/resolvers/policies service/apis/schemas service/apis/tagDescriptions
    service/apis/tags service/apis/tools service/apis/wikis service/apiVersionSets service/authorizationProviders
    service/authorizationProviders/authorizations service/authorizationProviders/authorizations/accessPolicies
    service/authorizationServers service/backends service/caches service/certificates service/clientApplications
    service/clientApplications/productLinks service/contentTypes service/contentTypes/contentItems service/diagnostics
    service/diagnostics/loggers service/documentations service/gateways service/gateways/apis
    service/gateways/certificateAuthorities service/gateways/hostnameConfigurations service/groups service/groups/users
    service/identityProviders !service/issues service/loggers service/namedValues service/notifications
    service/notifications/recipientEmails service/notifications/recipientUsers service/openidConnectProviders
    service/policies service/policyFragments service/policyRestrictions service/portalconfigs service/portalRevisions
    service/portalsettings service/privateEndpointConnections !service/privateLinkResources service/products
    service/products/apiLinks service/products/apis service/products/groupLinks service/products/groups
    service/products/policies service/products/tags service/products/wikis service/properties service/schemas
    !service/settings service/subscriptions service/tags service/tags/apiLinks service/tags/operationLinks
    service/tags/productLinks service/templates service/tenant service/users !service/users/subscriptions
    !service/workspaceLinks service/workspaces service/workspaces/apis service/workspaces/apis/diagnostics
    service/workspaces/apis/operations service/workspaces/apis/operations/policies service/workspaces/apis/policies
    service/workspaces/apis/releases service/workspaces/apis/schemas service/workspaces/apiVersionSets
    service/workspaces/backends service/workspaces/certificates service/workspaces/diagnostics service/workspaces/groups
    service/workspaces/groups/users service/workspaces/loggers service/workspaces/namedValues
    service/workspaces/notifications service/workspaces/notifications/recipientEmails
    service/workspaces/notifications/recipientUsers service/workspaces/policies service/workspaces/policyFragments
    service/workspaces/products service/workspaces/products/apiLinks service/workspaces/products/groupLinks
    service/workspaces/products/policies service/workspaces/schemas service/workspaces/subscriptions
    service/workspaces/tags service/workspaces/tags/apiLinks service/workspaces/tags/operationLinks
    service/workspaces/tags/productLinks`,
  'Microsoft.App': `
    agents agents/connectors agentSpaces agentSpaces/connectors builders builders/builds connectedEnvironments
    connectedEnvironments/certificates connectedEnvironments/daprComponents connectedEnvironments/storages containerApps
    containerApps/authConfigs !containerApps/builds !containerApps/detectorProperties
    !containerApps/detectorProperties/revisions !containerApps/detectors !containerApps/functions
    !containerApps/labelHistory !containerApps/patches containerApps/resiliencyPolicies !containerApps/revisions
    !containerApps/revisions/functions !containerApps/revisions/replicas containerApps/sourcecontrols jobs
    !jobs/detectorProperties !jobs/detectors !jobs/executions logicApps !logicApps/workflows managedEnvironments
    managedEnvironments/certificates managedEnvironments/daprComponents
    managedEnvironments/daprComponents/resiliencyPolicies managedEnvironments/daprSubscriptions
    !managedEnvironments/detectorProperties !managedEnvironments/detectors managedEnvironments/dotNetComponents
    managedEnvironments/httpRouteConfigs managedEnvironments/javaComponents
    managedEnvironments/maintenanceConfigurations managedEnvironments/managedCertificates
    managedEnvironments/privateEndpointConnections managedEnvironments/storages sessionPools`,
  'Microsoft.AppComplianceAutomation': `
    reports reports/evidences reports/scopingConfigurations !reports/snapshots reports/webhooks`,
  'Microsoft.AppConfiguration': `
    configurationStores configurationStores/keyValues !configurationStores/networkSecurityPerimeterConfigurations
    configurationStores/privateEndpointConnections !configurationStores/privateLinkResources
    configurationStores/replicas configurationStores/snapshots !locations/deletedConfigurationStores`,
  'Microsoft.AppLink': `
    appLinks appLinks/appLinkMembers`,
  'Microsoft.AppPlatform': `
    Spring Spring/apiPortals Spring/apiPortals/domains Spring/apms Spring/applicationAccelerators
    Spring/applicationAccelerators/customizedAccelerators !Spring/applicationAccelerators/predefinedAccelerators
    Spring/applicationLiveViews Spring/apps Spring/apps/bindings Spring/apps/deployments Spring/apps/domains
    Spring/buildServices Spring/buildServices/agentPools Spring/buildServices/builders
    Spring/buildServices/builders/buildpackBindings Spring/buildServices/builds !Spring/buildServices/builds/results
    !Spring/buildServices/supportedBuildpacks !Spring/buildServices/supportedStacks Spring/certificates
    Spring/configServers Spring/configurationServices Spring/containerRegistries Spring/DevToolPortals
    Spring/eurekaServers Spring/gateways Spring/gateways/domains Spring/gateways/routeConfigs Spring/jobs
    Spring/monitoringSettings Spring/serviceRegistries Spring/storages`,
  'Microsoft.Attestation': `
    attestationProviders attestationProviders/privateEndpointConnections`,
  'Microsoft.Authorization': `
    accessReviewHistoryDefinitions accessReviewScheduleDefinitions accessReviewScheduleDefinitions/instances
    !accessReviewScheduleDefinitions/instances/decisions accessReviewScheduleSettings !attributeNamespaces
    !dataPolicyManifests denyAssignments locks policyAssignments policyDefinitions policyDefinitions/versions
    policyEnrollments policyExemptions policySetDefinitions policySetDefinitions/versions privateLinkAssociations
    resourceManagementPrivateLinks !roleAssignmentApprovals roleAssignmentApprovals/stages roleAssignments
    !roleAssignmentScheduleInstances roleAssignmentScheduleRequests !roleAssignmentSchedules roleDefinitions
    !roleEligibilityScheduleInstances roleEligibilityScheduleRequests !roleEligibilitySchedules
    !roleManagementAlertConfigurations !roleManagementAlertDefinitions !roleManagementAlerts
    !roleManagementAlerts/alertIncidents !roleManagementPolicies roleManagementPolicyAssignments variables
    variables/values`,
  'Microsoft.Automanage': `
    accounts !bestPractices !bestPractices/versions configurationProfileAssignments
    !configurationProfileAssignments/reports configurationProfilePreferences configurationProfiles
    configurationProfiles/versions !servicePrincipals`,
  'Microsoft.Automation': `
    automationAccounts automationAccounts/certificates automationAccounts/compilationjobs
    automationAccounts/configurations automationAccounts/connections automationAccounts/connectionTypes
    automationAccounts/credentials automationAccounts/hybridRunbookWorkerGroups
    automationAccounts/hybridRunbookWorkerGroups/hybridRunbookWorkers automationAccounts/jobs
    automationAccounts/jobSchedules automationAccounts/modules automationAccounts/nodeConfigurations
    !automationAccounts/nodes automationAccounts/powerShell72Modules automationAccounts/privateEndpointConnections
    automationAccounts/python2Packages automationAccounts/python3Packages automationAccounts/runbooks
    automationAccounts/runbooks/draft automationAccounts/runtimeEnvironments
    automationAccounts/runtimeEnvironments/packages automationAccounts/schedules
    automationAccounts/softwareUpdateConfigurations automationAccounts/sourceControls
    automationAccounts/sourceControls/sourceControlSyncJobs automationAccounts/variables automationAccounts/watchers
    automationAccounts/webhooks`,
  'Microsoft.AVS': `
    privateClouds privateClouds/addons privateClouds/authorizations privateClouds/cloudLinks privateClouds/clusters
    privateClouds/clusters/datastores !privateClouds/clusters/hosts privateClouds/clusters/placementPolicies
    !privateClouds/clusters/virtualMachines privateClouds/globalReachConnections privateClouds/hcxEnterpriseSites
    privateClouds/iscsiPaths privateClouds/licenses !privateClouds/maintenances !privateClouds/provisionedNetworks
    privateClouds/pureStoragePolicies privateClouds/scriptExecutions !privateClouds/scriptPackages
    !privateClouds/scriptPackages/scriptCmdlets !privateClouds/workloadNetworks
    privateClouds/workloadNetworks/dhcpConfigurations privateClouds/workloadNetworks/dnsServices
    privateClouds/workloadNetworks/dnsZones !privateClouds/workloadNetworks/gateways
    privateClouds/workloadNetworks/portMirroringProfiles privateClouds/workloadNetworks/publicIPs
    privateClouds/workloadNetworks/segments !privateClouds/workloadNetworks/virtualMachines
    privateClouds/workloadNetworks/vmGroups`,
  'Microsoft.AwsConnector': `
    accessAnalyzerAnalyzers acmCertificateSummaries apiGatewayRestApis apiGatewayStages appSyncGraphqlApis
    autoScalingAutoScalingGroups cloudFormationStacks cloudFormationStackSets cloudFrontDistributions cloudTrailTrails
    cloudWatchAlarms codeBuildProjects codeBuildSourceCredentialsInfos configServiceConfigurationRecorders
    configServiceConfigurationRecorderStatuses configServiceDeliveryChannels
    databaseMigrationServiceReplicationInstances daxClusters dynamoDBContinuousBackupsDescriptions dynamoDBTables
    ec2AccountAttributes ec2Addresses ec2FlowLogs ec2Images ec2Instances ec2InstanceStatuses ec2Ipams ec2KeyPairs
    ec2NetworkAcls ec2NetworkInterfaces ec2RouteTables ec2SecurityGroups ec2Snapshots ec2Subnets ec2Volumes
    ec2VPCEndpoints ec2VPCPeeringConnections ec2Vpcs ecrImageDetails ecrRepositories ecsClusters ecsServices
    ecsTaskDefinitions efsFileSystems efsMountTargets eksClusters eksNodegroups elasticBeanstalkApplications
    elasticBeanstalkConfigurationTemplates elasticBeanstalkEnvironments elasticLoadBalancingV2Listeners
    elasticLoadBalancingV2LoadBalancers elasticLoadBalancingV2TargetGroups
    elasticLoadBalancingV2TargetHealthDescriptions emrClusters guardDutyDetectors iamAccessKeyLastUseds
    iamAccessKeyMetadata iamGroups iamInstanceProfiles iamMFADevices iamPasswordPolicies iamPolicyVersions iamRoles
    iamServerCertificates iamVirtualMFADevices kmsAliases kmsKeys lambdaFunctionCodeLocations lambdaFunctions
    lightsailBuckets lightsailInstances logsLogGroups logsLogStreams logsMetricFilters logsSubscriptionFilters
    macie2JobSummaries macieAllowLists networkFirewallFirewallPolicies networkFirewallFirewalls
    networkFirewallRuleGroups openSearchDomainStatuses organizationsAccounts organizationsOrganizations rdsDBClusters
    rdsDBInstances rdsDBSnapshotAttributesResults rdsDBSnapshots rdsEventSubscriptions rdsExportTasks
    redshiftClusterParameterGroups redshiftClusters route53DomainsDomainSummaries route53HostedZones
    route53ResourceRecordSets s3AccessControlPolicies s3AccessPoints s3BucketPolicies s3Buckets
    s3ControlMultiRegionAccessPointPolicyDocuments sageMakerApps sageMakerNotebookInstanceSummaries
    secretsManagerResourcePolicies secretsManagerSecrets snsSubscriptions snsTopics sqsQueues ssmInstanceInformations
    ssmParameters ssmResourceComplianceSummaryItems wafv2LoggingConfigurations wafWebACLSummaries`,
  'Microsoft.AzureActiveDirectory': `
    b2cDirectories ciamDirectories guestUsages`,
  'Microsoft.AzureArcData': `
    dataControllers dataControllers/activeDirectoryConnectors postgresInstances sqlManagedInstances
    sqlManagedInstances/failoverGroups sqlServerEsuLicenses sqlServerInstances sqlServerInstances/availabilityGroups
    sqlServerInstances/databases sqlServerLicenses`,
  'Microsoft.AzureBridge.Admin': `
    activations activations/downloadedProducts !activations/products`,
  'Microsoft.AzureData': `
    sqlServerRegistrations sqlServerRegistrations/sqlServers`,
  'Microsoft.AzureDataTransfer': `
    connections connections/flows pipelines pipelines/flowProfiles`,
  'Microsoft.AzureFleet': `
    fleets`,
  'Microsoft.AzureLargeInstance': `
    azureLargeInstances azureLargeStorageInstances`,
  'Microsoft.AzurePlaywrightService': `
    accounts !accounts/quotas !locations/quotas`,
  'Microsoft.AzureResilienceManagement': `
    drills !drills/drillResources !drills/drillRuns !drills/drillRuns/chaosJobs
    !drills/drillRuns/chaosJobs/chaosJobChildJobs !drills/drillRuns/chaosJobs/chaosJobResources
    !drills/drillRuns/drillRunChildJobs !drills/drillRuns/drillRunResources goalAssignments
    !goalAssignments/goalResources goalTemplates recoveryPlans !recoveryPlans/recoveryJobs
    !recoveryPlans/recoveryJobs/recoveryChildJobs !recoveryPlans/recoveryJobs/recoveryJobResources
    !recoveryPlans/recoveryResources !unifiedResilienceItems usagePlans usagePlans/enrollments`,
  'Microsoft.AzureSphere': `
    catalogs !catalogs/certificates catalogs/images catalogs/products catalogs/products/deviceGroups
    catalogs/products/deviceGroups/deployments catalogs/products/deviceGroups/devices`,
  'Microsoft.AzureStack': `
    !cloudManifestFiles linkedSubscriptions registrations registrations/customerSubscriptions !registrations/products`,
  'Microsoft.AzureStackHCI': `
    clusters clusters/arcSettings clusters/arcSettings/extensions clusters/deploymentSettings clusters/jobs
    !clusters/publishers !clusters/publishers/offers !clusters/publishers/offers/skus clusters/securitySettings
    clusters/updates clusters/updates/updateRuns clusters/updateSummaries devicePools edgeDevices edgeDevices/jobs
    edgeMachines edgeMachines/disks edgeMachines/disks/jobs edgeMachines/disks/privilegedJobs edgeMachines/gpus
    edgeMachines/gpus/jobs edgeMachines/jobs !edgeMachines/networkAdapters edgeMachines/networkAdapters/jobs
    edgeMachines/updates edgeMachines/volumes galleryImages loadBalancers !locations/osImages !locations/platformUpdates
    !locations/updateContents !locations/validatedSolutionRecipes logicalNetworks marketplaceGalleryImages natGateways
    natGateways/inboundRules networkInterfaces networkSecurityGroups networkSecurityGroups/securityRules
    publicIPAddresses snapshots storageContainers virtualHardDisks virtualMachineInstances
    !virtualMachineInstances/attestationStatus virtualMachineInstances/guestAgents
    !virtualMachineInstances/hybridIdentityMetadata virtualMachines virtualMachines/extensions
    virtualMachines/guestAgents virtualMachines/hybridIdentityMetadata virtualNetworks virtualNetworks/subnets`,
  'Microsoft.Backup.Admin': `
    backupLocations !backupLocations/backups`,
  'Microsoft.BareMetalInfrastructure': `
    bareMetalInstances bareMetalStorageInstances`,
  'Microsoft.Batch': `
    batchAccounts batchAccounts/applications batchAccounts/applications/versions batchAccounts/certificates
    !batchAccounts/detectors !batchAccounts/networkSecurityPerimeterConfigurations batchAccounts/pools
    !batchAccounts/privateEndpointConnections !batchAccounts/privateLinkResources`,
  'Microsoft.Billing': `
    !billingAccounts !billingAccounts/agreements billingAccounts/associatedTenants !billingAccounts/availableBalance
    billingAccounts/billingProfiles !billingAccounts/billingProfiles/availableBalance
    !billingAccounts/billingProfiles/billingRoleAssignments !billingAccounts/billingProfiles/billingRoleDefinitions
    !billingAccounts/billingProfiles/billingSubscriptions !billingAccounts/billingProfiles/customers
    !billingAccounts/billingProfiles/customers/billingRoleAssignments
    !billingAccounts/billingProfiles/customers/billingRoleDefinitions billingAccounts/billingProfiles/customers/policies
    billingAccounts/billingProfiles/customers/transfers billingAccounts/billingProfiles/instructions
    !billingAccounts/billingProfiles/invoices billingAccounts/billingProfiles/invoiceSections
    !billingAccounts/billingProfiles/invoiceSections/billingRoleAssignments
    !billingAccounts/billingProfiles/invoiceSections/billingRoleDefinitions
    !billingAccounts/billingProfiles/invoiceSections/billingSubscriptions
    !billingAccounts/billingProfiles/invoiceSections/products billingAccounts/billingProfiles/invoiceSections/transfers
    !billingAccounts/billingProfiles/paymentMethodLinks billingAccounts/billingProfiles/policies
    billingAccounts/billingRoleAssignments !billingAccounts/billingRoleDefinitions
    billingAccounts/billingSubscriptionAliases !billingAccounts/billingSubscriptions
    !billingAccounts/billingSubscriptions/invoices !billingAccounts/customers
    !billingAccounts/customers/billingSubscriptions billingAccounts/customers/policies
    !billingAccounts/customers/products !billingAccounts/departments billingAccounts/departments/billingRoleAssignments
    !billingAccounts/departments/billingRoleDefinitions !billingAccounts/departments/enrollmentAccounts
    !billingAccounts/enrollmentAccounts billingAccounts/enrollmentAccounts/billingRoleAssignments
    !billingAccounts/enrollmentAccounts/billingRoleDefinitions !billingAccounts/invoices billingAccounts/invoiceSections
    !billingAccounts/invoiceSections/billingSubscriptions !billingAccounts/invoiceSections/products
    billingAccounts/lineOfCredit billingAccounts/migrations !billingAccounts/paymentMethods billingAccounts/policies
    !billingAccounts/products !billingAccounts/reservationOrders !billingAccounts/reservationOrders/reservations
    !billingAccounts/savingsPlanOrders !billingAccounts/savingsPlanOrders/savingsPlans !billingPeriods
    !billingPeriods/Microsoft.Consumption !billingProperty billingRequests !billingRoleAssignments
    !billingRoleDefinitions !enrollmentAccounts !invoices !paymentMethods !policies promotions !transfers`,
  'Microsoft.BillingBenefits': `
    !catalogGroups conditionalCredits !conditionalCredits/contributors !conditionalCredits/transactions credits
    credits/sources !credits/transactions discounts freeServices maccs !maccs/contributors !maccs/transactions
    reservationOrderAliases savingsPlanOrderAliases !savingsPlanOrders !savingsPlanOrders/savingsPlans`,
  'Microsoft.BillingTrust': `
    assessments assessments/rules`,
  'Microsoft.Blueprint': `
    blueprintAssignments !blueprintAssignments/assignmentOperations blueprints blueprints/artifacts blueprints/versions
    !blueprints/versions/artifacts`,
  'Microsoft.BotService': `
    botServices botServices/channels botServices/connections !botServices/networkSecurityPerimeterConfigurations
    botServices/privateEndpointConnections enterpriseChannels`,
  'Microsoft.Cache': `
    redis redis/accessPolicies redis/accessPolicyAssignments redis/firewallRules redis/linkedServers
    redis/patchSchedules redis/privateEndpointConnections redisEnterprise redisEnterprise/databases
    redisEnterprise/databases/accessPolicyAssignments redisEnterprise/migrations
    redisEnterprise/privateEndpointConnections`,
  'Microsoft.Capacity': `
    reservationOrders !reservationOrders/reservations resourceProviders/locations/serviceLimits
    !resourceProviders/locations/serviceLimitsRequests`,
  'Microsoft.Cdn': `
    cdnWebApplicationFirewallPolicies edgeActions edgeActions/executionFilters edgeActions/versions profiles
    profiles/afdEndpoints profiles/afdEndpoints/routes profiles/agents profiles/customDomains
    !profiles/deploymentVersions profiles/endpoints profiles/endpoints/customDomains profiles/endpoints/originGroups
    profiles/endpoints/origins profiles/keyGroups profiles/originGroups profiles/originGroups/origins profiles/ruleSets
    profiles/ruleSets/rules profiles/secrets profiles/securityPolicies profiles/targetGroups profiles/tunnelPolicies
    webAgents webAgents/knowledgeSources`,
  'Microsoft.CertificateRegistration': `
    certificateOrders certificateOrders/certificates !certificateOrders/detectors`,
  'Microsoft.Chaos': `
    experiments !experiments/executions !locations/actions !locations/actions/versions !locations/targetTypes
    !locations/targetTypes/capabilityTypes privateAccesses !privateAccesses/privateEndpointConnections targets
    targets/capabilities workspaces workspaces/connections !workspaces/discoveredResources workspaces/scenarios
    workspaces/scenarios/configurations !workspaces/scenarios/runs`,
  'Microsoft.CloudHealth': `
    healthmodels healthmodels/authenticationsettings healthmodels/discoveryrules healthmodels/entities
    healthmodels/relationships healthmodels/signaldefinitions`,
  'Microsoft.CodeSigning': `
    codeSigningAccounts codeSigningAccounts/certificateProfiles`,
  'Microsoft.CognitiveServices': `
    accounts accounts/capabilityHosts accounts/commitmentPlans accounts/computes accounts/connections
    accounts/defenderForAISettings accounts/deployments accounts/encryptionScopes accounts/managedComputeDeployments
    accounts/managedNetworks accounts/managedNetworks/outboundRules !accounts/networkSecurityPerimeterConfigurations
    accounts/privateEndpointConnections accounts/projects accounts/projects/applications
    accounts/projects/applications/agentDeployments accounts/projects/capabilityHosts accounts/projects/connections
    accounts/projects/workbenches accounts/raiBlocklists accounts/raiBlocklists/raiBlocklistItems accounts/raiPolicies
    accounts/raiToolLabels accounts/raitopics accounts/testRaiExternalSafetyProvider commitmentPlans
    commitmentPlans/accountAssociations !locations/computeOperations !locations/raiContentFilters
    !locations/resourceGroups/deletedAccounts quotaTiers raiExternalSafetyProviders raiPolicy`,
  'Microsoft.Communication': `
    communicationServices communicationServices/smtpUsernames emailServices emailServices/domains
    emailServices/domains/senderUsernames emailServices/domains/suppressionLists
    emailServices/domains/suppressionLists/suppressionListAddresses`,
  'Microsoft.Community': `
    communityTrainings`,
  'Microsoft.Compute.Admin': `
    locations/artifactTypes/publishers/offers/skus/versions locations/artifactTypes/publishers/types/versions
    !locations/computeScaleUnits locations/diskmigrationjobs !locations/disks !locations/features locations/quotas`,
  'Microsoft.Compute': `
    availabilitySets capacityReservationGroups capacityReservationGroups/capacityReservations cloudServices
    cloudServices/updateDomains diskAccesses diskAccesses/privateEndpointConnections diskEncryptionSets disks galleries
    galleries/applications galleries/applications/versions galleries/images galleries/images/versions
    galleries/inVMAccessControlProfiles galleries/inVMAccessControlProfiles/versions galleries/scripts
    galleries/scripts/versions hostGroups hostGroups/hosts images interconnectBlocks locations/bulkCreateCustom
    !locations/diagnostics !locations/edgeZones/publishers/artifacttypes/offers/skus/versions
    locations/launchBulkInstancesOperations !locations/placementScores
    !locations/publishers/artifacttypes/offers/skus/versions !locations/publishers/artifacttypes/types/versions
    !locations/skuMixPlacementScores proximityPlacementGroups restorePointCollections
    restorePointCollections/restorePoints !restorePointCollections/restorePoints/diskRestorePoints scheduledActions
    !scheduledActions/occurrences snapshots sshPublicKeys virtualMachines virtualMachines/extensions
    virtualMachines/runCommands virtualMachineScaleSets virtualMachineScaleSets/extensions
    !virtualMachineScaleSets/lifecycleHookEvents !virtualMachineScaleSets/rollingUpgrades
    virtualMachineScaleSets/virtualMachines virtualMachineScaleSets/virtualMachines/extensions
    !virtualMachineScaleSets/virtualMachines/networkInterfaces/ipconfigurations/publicipaddresses
    virtualMachineScaleSets/virtualMachines/runCommands`,
  'microsoft.Compute': `
    !cloudServices/roleInstances/networkInterfaces
    !cloudServices/roleInstances/networkInterfaces/ipconfigurations/publicipaddresses
    !virtualMachineScaleSets/virtualMachines/networkInterfaces
    !virtualMachineScaleSets/virtualMachines/networkInterfaces/ipConfigurations`,
  'Microsoft.ComputeBulkActions': `
    locations/launchBulkInstancesOperations`,
  'Microsoft.ComputeLimit': `
    !locations/features locations/guestSubscriptions locations/sharedLimitCaps
    locations/sharedLimitCaps/memberCapOverrides locations/sharedLimits locations/trustedHostSubscriptions
    !locations/vmFamilies`,
  'Microsoft.ComputeSchedule': `
    scheduledActions !scheduledActions/occurrences`,
  'Microsoft.ConfidentialLedger': `
    ledgers managedCCFs`,
  'Microsoft.Confluent': `
    agreements organizations organizations/environments organizations/environments/clusters
    organizations/environments/clusters/connectors organizations/environments/clusters/topics
    organizations/environments/networkGateways organizations/environments/networkGateways/accessPoints`,
  'Microsoft.ConnectedCache': `
    cacheNodes enterpriseCustomers enterpriseMccCustomers enterpriseMccCustomers/enterpriseMccCacheNodes ispCustomers
    ispCustomers/ispCacheNodes`,
  'Microsoft.ConnectedVMwarevSphere': `
    clusters datastores hosts resourcePools vcenters vcenters/inventoryItems virtualMachineInstances
    virtualMachineInstances/guestAgents !virtualMachineInstances/hybridIdentityMetadata virtualMachines
    virtualMachines/extensions virtualMachines/guestAgents virtualMachines/hybridIdentityMetadata
    virtualMachineTemplates virtualNetworks`,
  'Microsoft.Consumption': `
    budgets !credits !pricesheets`,
  'Microsoft.ContainerInstance': `
    aiAgentsGroups containerGroupProfiles !containerGroupProfiles/revisions containerGroups ngroups sandboxGroups`,
  'Microsoft.ContainerRegistry.Admin': `
    !locations/capacities locations/configurations locations/quotas`,
  'Microsoft.ContainerRegistry': `
    registries registries/agentPools registries/cacheRules registries/connectedRegistries registries/credentialSets
    registries/exportPipelines registries/importPipelines registries/packages/archives
    registries/packages/archives/versions registries/pipelineRuns registries/privateEndpointConnections
    !registries/privateLinkResources registries/replications !registries/runs registries/scopeMaps registries/taskRuns
    registries/tasks registries/tokens registries/webhooks`,
  'Microsoft.ContainerService': `
    aiManagers aiManagers/modelSources aiManagers/namespaces aiManagers/namespaces/modelDeployments containerServices
    deploymentSafeguards fleets fleets/autoUpgradeProfiles fleets/clusterMeshProfiles !fleets/gates
    fleets/managedNamespaces fleets/members fleets/updateRuns fleets/updateStrategies !locations/aiModels
    !locations/guardrailsVersions !locations/meshRevisionProfiles !locations/safeguardsVersions maintenanceWindows
    managedClusters !managedClusters/accessProfiles managedClusters/agentPools managedClusters/agentPools/machines
    !managedClusters/agentPools/upgradeProfiles managedClusters/alertConfigurations managedClusters/identityBindings
    managedClusters/jwtAuthenticators managedClusters/loadBalancers managedClusters/maintenanceConfigurations
    managedClusters/managedNamespaces managedClusters/meshMemberships !managedClusters/meshUpgradeProfiles
    managedClusters/namespaces managedClusters/privateEndpointConnections managedClusters/trustedAccessRoleBindings
    !managedClusters/upgradeProfiles managedclustersnapshots nodeCustomizations !nodeCustomizations/versions
    openShiftManagedClusters preparedImageSpecifications !preparedImageSpecifications/versions snapshots`,
  'Microsoft.ContainerStorage': `
    pools pools/snapshots pools/volumes`,
  'Microsoft.Contoso': `
    employees`,
  'Microsoft.CostManagement': `
    !alerts budgets cloudConnectors connectors costAllocationRules exports !externalBillingAccounts
    externalSubscriptions markupRules !operationResults !operationStatus reportconfigs reports scheduledActions settings
    showbackRules views`,
  'Microsoft.CustomerInsights': `
    hubs hubs/authorizationPolicies hubs/connectors hubs/connectors/mappings hubs/interactions hubs/kpi hubs/links
    hubs/predictions hubs/profiles hubs/relationshipLinks hubs/relationships hubs/roleAssignments hubs/views
    !hubs/widgetTypes`,
  'Microsoft.CustomProviders': `
    associations resourceProviders`,
  'Microsoft.Dashboard': `
    dashboards dashboards/dashboardDefinitions grafana grafana/integrationFabrics grafana/managedPrivateEndpoints
    grafana/privateEndpointConnections !grafana/privateLinkResources`,
  'Microsoft.DatabaseFleetManager': `
    fleets fleets/fleetspaces fleets/fleetspaces/databases fleets/fleetspaces/firewallRules fleets/tiers`,
  'Microsoft.DatabaseWatcher': `
    watchers watchers/alertRuleResources !watchers/healthValidations watchers/sharedPrivateLinkResources
    watchers/targets`,
  'Microsoft.DataBox': `
    jobs`,
  'Microsoft.DataBoxEdge': `
    dataBoxEdgeDevices !dataBoxEdgeDevices/alerts dataBoxEdgeDevices/bandwidthSchedules
    !dataBoxEdgeDevices/deviceCapacityInfo dataBoxEdgeDevices/diagnosticProactiveLogCollectionSettings
    dataBoxEdgeDevices/diagnosticRemoteSupportSettings !dataBoxEdgeDevices/jobs !dataBoxEdgeDevices/networkSettings
    !dataBoxEdgeDevices/operationsStatus dataBoxEdgeDevices/orders !dataBoxEdgeDevices/publishers/offers/skus/versions
    dataBoxEdgeDevices/roles dataBoxEdgeDevices/roles/addons dataBoxEdgeDevices/roles/monitoringConfig
    dataBoxEdgeDevices/shares dataBoxEdgeDevices/storageAccountCredentials dataBoxEdgeDevices/storageAccounts
    dataBoxEdgeDevices/storageAccounts/containers dataBoxEdgeDevices/triggers !dataBoxEdgeDevices/updateSummary
    dataBoxEdgeDevices/users`,
  'Microsoft.Databricks': `
    accessConnectors workspaces workspaces/privateEndpointConnections !workspaces/privateLinkResources
    workspaces/virtualNetworkPeerings`,
  'Microsoft.DataCatalog': `
    catalogs`,
  'Microsoft.Datadog': `
    agreements monitors monitors/monitoredSubscriptions monitors/singleSignOnConfigurations monitors/tagRules`,
  'Microsoft.DataFactory': `
    factories factories/adfcdcs factories/credentials factories/dataflows factories/datasets factories/globalParameters
    factories/integrationRuntimes factories/linkedservices factories/managedVirtualNetworks
    factories/managedVirtualNetworks/managedPrivateEndpoints factories/pipelines factories/privateEndpointConnections
    factories/triggers`,
  'Microsoft.DataLakeAnalytics': `
    accounts accounts/computePolicies accounts/dataLakeStoreAccounts accounts/firewallRules accounts/storageAccounts
    !accounts/storageAccounts/containers`,
  'Microsoft.DataLakeStore': `
    accounts accounts/firewallRules accounts/trustedIdProviders accounts/virtualNetworkRules`,
  'Microsoft.DataMigration': `
    databaseMigrations migrationServices services services/projects services/projects/files services/projects/tasks
    services/serviceTasks sqlMigrationServices`,
  'Microsoft.DataProtection': `
    backupVaults backupVaults/backupInstances !backupVaults/backupInstances/operationResults
    !backupVaults/backupInstances/recoveryPoints !backupVaults/backupJobs backupVaults/backupPolicies
    backupVaults/backupResourceGuardProxies !backupVaults/deletedBackupInstances !backupVaults/operationResults
    !locations/deletedVaults resourceGuards !resourceGuards/deleteProtectedItemRequests
    !resourceGuards/deleteResourceGuardProxyRequests !resourceGuards/disableSoftDeleteRequests
    !resourceGuards/getBackupSecurityPINRequests !resourceGuards/updateProtectedItemRequests
    !resourceGuards/updateProtectionPolicyRequests`,
  'Microsoft.DataReplication': `
    replicationFabrics replicationFabrics/fabricAgents replicationVaults replicationVaults/alertSettings
    !replicationVaults/events !replicationVaults/jobs replicationVaults/privateEndpointConnections
    !replicationVaults/privateLinkResources replicationVaults/protectedItems
    !replicationVaults/protectedItems/recoveryPoints replicationVaults/replicationExtensions
    replicationVaults/replicationPolicies`,
  'Microsoft.DataShare': `
    accounts accounts/shares accounts/shares/dataSets accounts/shares/invitations
    !accounts/shares/providerShareSubscriptions accounts/shares/synchronizationSettings accounts/shareSubscriptions
    accounts/shareSubscriptions/dataSetMappings accounts/shareSubscriptions/triggers !locations/consumerInvitations`,
  'Microsoft.DBforMariaDB': `
    servers !servers/advisors !servers/advisors/recommendedActions servers/configurations servers/databases
    servers/firewallRules servers/privateEndpointConnections !servers/privateLinkResources !servers/queryTexts
    servers/securityAlertPolicies !servers/topQueryStatistics servers/virtualNetworkRules !servers/waitStatistics`,
  'Microsoft.DBforMySQL': `
    flexibleServers flexibleServers/administrators flexibleServers/advancedThreatProtectionSettings
    flexibleServers/backups flexibleServers/backupsV2 flexibleServers/configurations flexibleServers/databases
    flexibleServers/fabricMirroringSettings flexibleServers/firewallRules !flexibleServers/maintenances
    flexibleServers/privateEndpointConnections !flexibleServers/privateLinkResources !locations/capabilitySets servers
    servers/administrators !servers/advisors !servers/advisors/recommendedActions servers/configurations
    servers/databases servers/firewallRules servers/keys servers/privateEndpointConnections
    !servers/privateLinkResources !servers/queryTexts servers/securityAlertPolicies !servers/topQueryStatistics
    servers/virtualNetworkRules !servers/waitStatistics`,
  'Microsoft.DBForMySql': `
    flexibleServers/keys`,
  'Microsoft.DBforPostgreSQL': `
    flexibleServers flexibleServers/administrators flexibleServers/advancedThreatProtectionSettings
    !flexibleServers/advisors flexibleServers/backups flexibleServers/configurations flexibleServers/databases
    flexibleServers/firewallRules !flexibleServers/ltrBackupOperations !flexibleServers/maintenanceEvents
    !flexibleServers/majorVersionUpgradePrecheck flexibleServers/migrations flexibleServers/privateEndpointConnections
    !flexibleServers/privateLinkResources !flexibleServers/queryTexts !flexibleServers/tuningOptions
    flexibleServers/virtualendpoints serverGroupsv2 !serverGroupsv2/configurations
    serverGroupsv2/coordinatorConfigurations serverGroupsv2/firewallRules serverGroupsv2/nodeConfigurations
    serverGroupsv2/privateEndpointConnections !serverGroupsv2/privateLinkResources serverGroupsv2/roles
    !serverGroupsv2/servers servers servers/administrators !servers/advisors !servers/advisors/recommendedActions
    servers/configurations servers/databases servers/firewallRules servers/keys servers/privateEndpointConnections
    !servers/privateLinkResources !servers/queryTexts servers/securityAlertPolicies !servers/topQueryStatistics
    servers/virtualNetworkRules !servers/waitStatistics`,
  'Microsoft.DelegatedNetwork': `
    controller delegatedSubnets orchestrators`,
  'Microsoft.DependencyMap': `
    maps maps/discoverySources`,
  'Microsoft.Deployment.Admin': `
    !locations !locations/actionPlans !locations/actionPlans/operations locations/fileContainers
    !locations/productDeployments locations/productPackages !locations/productPackages/secrets`,
  'Microsoft.DesktopVirtualization': `
    appAttachPackages applicationGroups applicationGroups/applications !applicationGroups/desktops hostPools
    !hostPools/activeSessionHostConfigurations hostPools/msixPackages hostPools/privateEndpointConnections
    hostPools/sessionHostConfigurations hostPools/sessionHostManagements hostPools/sessionHosts
    !hostPools/sessionHosts/userSessions scalingPlans scalingPlans/personalSchedules scalingPlans/pooledSchedules
    workspaces workspaces/privateEndpointConnections`,
  'Microsoft.DevCenter': `
    devcenters devcenters/attachednetworks devcenters/catalogs !devcenters/catalogs/devboxdefinitions
    !devcenters/catalogs/environmentDefinitions !devcenters/catalogs/imageDefinitions
    !devcenters/catalogs/imageDefinitions/builds !devcenters/catalogs/tasks devcenters/curationProfiles
    devcenters/devboxdefinitions devcenters/encryptionSets devcenters/environmentTypes devcenters/galleries
    !devcenters/galleries/images !devcenters/galleries/images/versions devcenters/projectPolicies networkConnections
    !networkConnections/healthChecks plans plans/members projects !projects/allowedEnvironmentTypes
    !projects/attachednetworks projects/catalogs !projects/catalogs/environmentDefinitions
    !projects/catalogs/imageDefinitions !projects/catalogs/imageDefinitions/builds !projects/devboxdefinitions
    projects/environmentTypes !projects/images !projects/images/versions projects/pools projects/pools/schedules`,
  'Microsoft.DevHub': `
    iacProfiles !locations/adooauth !templates !templates/versions workflows`,
  'Microsoft.DeviceRegistry': `
    assetEndpointProfiles assets !billingContainers discoveredAssetEndpointProfiles discoveredAssets namespaces
    namespaces/assets namespaces/credentials namespaces/credentials/policies namespaces/devices
    namespaces/discoveredAssets namespaces/discoveredDevices schemaRegistries schemaRegistries/schemas
    schemaRegistries/schemas/schemaVersions`,
  'Microsoft.Devices': `
    IotHubs IotHubs/certificates IotHubs/eventHubEndpoints/ConsumerGroups iotHubs/privateEndpointConnections
    provisioningServices provisioningServices/certificates provisioningServices/privateEndpointConnections
    !provisioningServices/privateLinkResources`,
  'Microsoft.DeviceUpdate': `
    accounts accounts/instances accounts/privateEndpointConnectionProxies accounts/privateEndpointConnections
    !accounts/privateLinkResources`,
  'Microsoft.DevOps': `
    pipelines`,
  'Microsoft.DevOpsInfrastructure': `
    pools`,
  'Microsoft.DevSpaces': `
    controllers`,
  'Microsoft.DevTestLab': `
    labs labs/artifactsources !labs/artifactsources/armtemplates !labs/artifactsources/artifacts !labs/costinsights
    labs/costs labs/customimages labs/formulas labs/notificationchannels labs/policysets/policies labs/schedules
    labs/servicerunners labs/users labs/users/disks labs/users/environments labs/users/secrets labs/users/servicefabrics
    labs/users/servicefabrics/schedules labs/virtualmachines labs/virtualmachines/schedules labs/virtualnetworks
    schedules`,
  'Microsoft.DigitalTwins': `
    digitalTwinsInstances digitalTwinsInstances/endpoints digitalTwinsInstances/privateEndpointConnections
    digitalTwinsInstances/timeSeriesDatabaseConnections`,
  'Microsoft.Discovery': `
    bookshelves bookshelves/privateEndpointConnections !bookshelves/privateLinkResources storageContainers
    storageContainers/storageAssets supercomputers supercomputers/nodePools tools workspaces
    workspaces/chatModelDeployments workspaces/privateEndpointConnections !workspaces/privateLinkResources
    workspaces/projects`,
  'Microsoft.DocumentDB': `
    cassandraClusters !cassandraClusters/backups cassandraClusters/dataCenters databaseAccounts
    databaseAccounts/apis/databases databaseAccounts/apis/databases/collections
    databaseAccounts/apis/databases/collections/settings databaseAccounts/apis/databases/containers
    databaseAccounts/apis/databases/containers/settings databaseAccounts/apis/databases/graphs
    databaseAccounts/apis/databases/graphs/settings databaseAccounts/apis/databases/settings
    databaseAccounts/apis/keyspaces databaseAccounts/apis/keyspaces/settings databaseAccounts/apis/keyspaces/tables
    databaseAccounts/apis/keyspaces/tables/settings databaseAccounts/apis/tables databaseAccounts/apis/tables/settings
    databaseAccounts/cassandraKeyspaces databaseAccounts/cassandraKeyspaces/tables
    databaseAccounts/cassandraKeyspaces/tables/throughputSettings databaseAccounts/cassandraKeyspaces/throughputSettings
    databaseAccounts/cassandraKeyspaces/views databaseAccounts/cassandraKeyspaces/views/throughputSettings
    databaseAccounts/cassandraRoleAssignments databaseAccounts/cassandraRoleDefinitions databaseAccounts/chaosFaults
    databaseAccounts/copyJobs databaseAccounts/dataTransferJobs databaseAccounts/graphs
    databaseAccounts/gremlinDatabases databaseAccounts/gremlinDatabases/graphs
    databaseAccounts/gremlinDatabases/graphs/throughputSettings databaseAccounts/gremlinDatabases/throughputSettings
    databaseAccounts/gremlinRoleAssignments databaseAccounts/gremlinRoleDefinitions databaseAccounts/mongodbDatabases
    databaseAccounts/mongodbDatabases/collections databaseAccounts/mongodbDatabases/collections/throughputSettings
    databaseAccounts/mongodbDatabases/throughputSettings databaseAccounts/mongodbRoleDefinitions
    databaseAccounts/mongodbUserDefinitions databaseAccounts/mongoMIRoleAssignments
    databaseAccounts/mongoMIRoleDefinitions !databaseAccounts/networkSecurityPerimeterConfigurations
    databaseAccounts/notebookWorkspaces databaseAccounts/privateEndpointConnections
    !databaseAccounts/privateLinkResources databaseAccounts/services databaseAccounts/sqlDatabases
    databaseAccounts/sqlDatabases/clientEncryptionKeys databaseAccounts/sqlDatabases/containers
    databaseAccounts/sqlDatabases/containers/storedProcedures
    databaseAccounts/sqlDatabases/containers/throughputSettings databaseAccounts/sqlDatabases/containers/triggers
    databaseAccounts/sqlDatabases/containers/userDefinedFunctions databaseAccounts/sqlDatabases/throughputSettings
    databaseAccounts/sqlRoleAssignments databaseAccounts/sqlRoleDefinitions databaseAccounts/tableRoleAssignments
    databaseAccounts/tableRoleDefinitions databaseAccounts/tables databaseAccounts/tables/throughputSettings fleets
    fleets/fleetAnalytics fleets/fleetspaces fleets/fleetspaces/fleetspaceAccounts garnetClusters !locations
    !locations/restorableDatabaseAccounts !locations/softDeletedDatabaseAccounts
    !locations/softDeletedDatabaseAccounts/softDeletedSqlDatabases
    !locations/softDeletedDatabaseAccounts/softDeletedSqlDatabases/softDeletedSqlContainers mongoClusters
    mongoClusters/firewallRules mongoClusters/privateEndpointConnections mongoClusters/users throughputPools
    throughputPools/throughputPoolAccounts`,
  'Microsoft.DomainRegistration': `
    domains domains/domainOwnershipIdentifiers !domains/operationresults !topLevelDomains`,
  'Microsoft.DurableTask': `
    schedulers schedulers/privateEndpointConnections !schedulers/privateLinkResources schedulers/retentionPolicies
    schedulers/taskHubs schedulers/transparentDataEncryptions`,
  'Microsoft.Dynamics365FraudProtection': `
    instances`,
  'Microsoft.Easm': `
    workspaces workspaces/labels !workspaces/tasks`,
  'Microsoft.Edge': `
    configTemplates configTemplates/configTemplateMetadatas configTemplates/versions
    !configTemplates/versions/configTemplateSchemas configurationReferences configurations
    configurations/dynamicConfigurations configurations/dynamicConfigurations/versions contexts contexts/siteReferences
    contexts/workflows contexts/workflows/versions contexts/workflows/versions/executions diagnostics
    disconnectedOperations disconnectedOperations/hardwareSettings !disconnectedOperations/images
    !disconnectedOperations/images/artifacts !hierarchyConfigurationMetadatas !hierarchyConfigurationMetadatas/versions
    !jobs schemaReferences schemas schemas/dynamicSchemas schemas/dynamicSchemas/versions schemas/versions sites
    !solutionMetadatas !solutionMetadatas/versions solutionTemplates solutionTemplates/versions
    !solutionTemplates/versions/solutionSchemas targets targets/solutions targets/solutions/instances
    !targets/solutions/instances/histories targets/solutions/versions workflows workflows/versions
    workflows/versions/executions`,
  'Microsoft.EdgeMarketplace': `
    !offers !publishers`,
  'Microsoft.EdgeOrder': `
    addresses !locations/orders orderItems`,
  'Microsoft.EdgeZones': `
    !extendedZones`,
  'Microsoft.Education': `
    !grants labs !labs/joinRequests labs/students !studentLabs`,
  'Microsoft.Elastic': `
    monitors monitors/monitoredSubscriptions monitors/openAIIntegrations monitors/tagRules`,
  'Microsoft.ElasticSan': `
    elasticSans elasticSans/privateEndpointConnections elasticSans/volumegroups elasticSans/volumegroups/snapshots
    elasticSans/volumegroups/volumes`,
  'Microsoft.EngagementFabric': `
    Accounts Accounts/Channels`,
  'Microsoft.EnterpriseKnowledgeGraph': `
    services`,
  'Microsoft.EventGrid': `
    domains domains/eventSubscriptions domains/privateEndpointConnections domains/topics
    domains/topics/eventSubscriptions eventSubscriptions !extensionTopics namespaces namespaces/caCertificates
    namespaces/clientGroups namespaces/clients namespaces/permissionBindings namespaces/privateEndpointConnections
    namespaces/topics namespaces/topics/eventSubscriptions namespaces/topicSpaces partnerConfigurations
    partnerDestinations partnerNamespaces partnerNamespaces/channels partnerNamespaces/eventChannels
    partnerNamespaces/privateEndpointConnections partnerRegistrations partnerTopics partnerTopics/eventSubscriptions
    systemTopics systemTopics/eventSubscriptions topics topics/eventSubscriptions topics/privateEndpointConnections
    !topicTypes !verifiedPartners`,
  'Microsoft.EventHub': `
    clusters clusters/upgradePreferences namespaces namespaces/applicationGroups namespaces/authorizationRules
    namespaces/disasterRecoveryConfigs !namespaces/disasterRecoveryConfigs/authorizationRules namespaces/eventhubs
    namespaces/eventhubs/authorizationRules namespaces/eventhubs/consumergroups namespaces/eventhubs/fabricShortcuts
    namespaces/ipfilterrules namespaces/networkRuleSets !namespaces/networkSecurityPerimeterConfigurations
    namespaces/privateEndpointConnections namespaces/schemagroups namespaces/virtualnetworkrules`,
  'Microsoft.ExtendedLocation': `
    customLocations customLocations/resourceSyncRules`,
  'Microsoft.Fabric.Admin': `
    !fabricLocations !fabricLocations/applicationOperationResults !fabricLocations/computeOperationResults
    !fabricLocations/edgeGatewayPools !fabricLocations/edgeGateways !fabricLocations/fileShares
    !fabricLocations/infraRoleInstances !fabricLocations/infraRoles fabricLocations/ipPools
    !fabricLocations/logicalNetworks !fabricLocations/logicalNetworks/logicalSubnets !fabricLocations/macAddressPools
    !fabricLocations/nasClusters !fabricLocations/networkOperationResults !fabricLocations/scaleUnitNodes
    !fabricLocations/scaleUnits !fabricLocations/scaleUnits/storageSubSystems
    !fabricLocations/scaleUnits/storageSubSystems/drives !fabricLocations/scaleUnits/storageSubSystems/volumes
    !fabricLocations/slbMuxInstances !fabricLocations/storageOperationResults !fabricLocations/storageSubSystems
    !fabricLocations/storageSubSystems/storagePools !fabricLocations/storageSubSystems/storagePools/volumes`,
  'Microsoft.Fabric': `
    capacities`,
  'Microsoft.Features': `
    featureProviders/subscriptionFeatureRegistrations`,
  'Microsoft.FileShares': `
    fileShares fileShares/fileShareSnapshots fileShares/privateEndpointConnections !fileShares/privateLinkResources`,
  'Microsoft.FluidRelay': `
    fluidRelayServers !fluidRelayServers/fluidRelayContainers fluidRelayServers/privateEndpointConnections
    !fluidRelayServers/privateLinkResources`,
  'microsoft.gallery.admin': `
    !galleryItems`,
  'Microsoft.GraphServices': `
    accounts`,
  'Microsoft.GuestConfiguration': `
    guestConfigurationAssignments`,
  'Microsoft.HanaOnAzure': `
    hanaInstances sapMonitors sapMonitors/providerInstances`,
  'Microsoft.HardwareSecurityModules': `
    cloudHsmClusters cloudHsmClusters/privateEndpointConnections dedicatedHSMs`,
  'Microsoft.HDInsight': `
    clusters clusters/applications clusters/privateEndpointConnections !clusters/privateLinkResources`,
  'Microsoft.HealthBot': `
    healthBots`,
  'Microsoft.HealthcareApis': `
    services services/privateEndpointConnections !services/privateLinkResources workspaces
    workspaces/analyticsconnectors workspaces/dicomservices workspaces/fhirservices workspaces/iotconnectors
    workspaces/iotconnectors/fhirdestinations workspaces/privateEndpointConnections !workspaces/privateLinkResources`,
  'Microsoft.HealthDataAIServices': `
    deidServices deidServices/privateEndpointConnections`,
  'Microsoft.Help': `
    diagnostics !selfHelp simplifiedSolutions solutions troubleshooters`,
  'Microsoft.HorizonDb': `
    clusters !clusters/pools clusters/pools/firewallRules clusters/pools/replicas !clusters/privateEndpointConnections
    !clusters/privateLinkResources parameterGroups`,
  'Microsoft.HybridCloud': `
    cloudConnections cloudConnectors`,
  'Microsoft.HybridCompute': `
    gateways licenses !locations/publishers/extensionTypes/versions machines machines/extensions
    machines/licenseProfiles machines/runCommands privateLinkScopes
    !privateLinkScopes/networkSecurityPerimeterConfigurations privateLinkScopes/privateEndpointConnections
    !privateLinkScopes/privateLinkResources privateLinkScopes/scopedResources settings`,
  'Microsoft.HybridConnectivity': `
    endpoints endpoints/serviceConfigurations publicCloudConnectors solutionConfigurations
    !solutionConfigurations/inventory !solutionTypes`,
  'Microsoft.HybridContainerService': `
    kubernetesVersions provisionedClusterInstances provisionedClusterInstances/agentPools
    provisionedClusterInstances/hybridIdentityMetadata !provisionedClusterInstances/upgradeProfiles skus virtualNetworks`,
  'Microsoft.HybridNetwork': `
    configurationGroupValues devices locations/vendors/networkFunctions
    !locations/vendors/networkFunctions/roleInstances networkFunctions !networkFunctions/components publishers
    publishers/artifactStores publishers/artifactStores/artifactManifests publishers/configurationGroupSchemas
    publishers/networkFunctionDefinitionGroups
    publishers/networkFunctionDefinitionGroups/networkFunctionDefinitionVersions publishers/networkServiceDesignGroups
    publishers/networkServiceDesignGroups/networkServiceDesignVersions siteNetworkServices sites vendors
    vendors/vendorSkus vendors/vendorSkus/previewSubscriptions`,
  'Microsoft.Impact': `
    connectors !impactCategories workloadImpacts workloadImpacts/insights`,
  'Microsoft.ImportExport': `
    jobs`,
  'Microsoft.InfrastructureInsights.Admin': `
    !regionHealths !regionHealths/alerts !regionHealths/serviceHealths !regionHealths/serviceHealths/resourceHealths`,
  'Microsoft.Insights': `
    actionGroups !actionGroups/networkSecurityPerimeterConfigurations activityLogAlerts autoscalesettings components
    components/exportconfiguration components/favorites components/ProactiveDetectionConfigs dataCollectionEndpoints
    !dataCollectionEndpoints/networkSecurityPerimeterConfigurations dataCollectionRuleAssociations dataCollectionRules
    diagnosticSettings !diagnosticSettingsCategories logprofiles metricAlerts myWorkbooks privateLinkScopes
    privateLinkScopes/privateEndpointConnections !privateLinkScopes/privateLinkResources
    privateLinkScopes/scopedResources scheduledQueryRules !scheduledQueryRules/networkSecurityPerimeterConfigurations
    !vmInsightsOnboardingStatuses webtests workbooks !workbooks/revisions workbooktemplates`,
  'microsoft.insights': `
    components/analyticsItems components/linkedStorageAccounts components/myanalyticsItems components/pricingPlans
    guestDiagnosticSettings guestDiagnosticSettingsAssociation`,
  'Microsoft.IntegrationSpaces': `
    spaces spaces/applications spaces/applications/businessProcesses !spaces/applications/businessProcesses/versions
    spaces/applications/resources spaces/infrastructureResources`,
  'Microsoft.Intune': `
    !locations locations/androidPolicies locations/androidPolicies/apps locations/androidPolicies/groups
    !locations/flaggedUsers locations/iosPolicies locations/iosPolicies/apps locations/iosPolicies/groups
    !locations/statuses !locations/users/devices`,
  'Microsoft.IoTCentral': `
    iotApps iotApps/privateEndpointConnections !iotApps/privateLinkResources`,
  'Microsoft.IoTFirmwareDefense': `
    workspaces workspaces/firmwares !workspaces/firmwares/summaries !workspaces/usageMetrics`,
  'Microsoft.IoTOperations': `
    instances instances/akriConnectorTemplates instances/akriConnectorTemplates/connectors instances/akriServices
    instances/brokers instances/brokers/authentications instances/brokers/authorizations instances/brokers/listeners
    instances/dataflowEndpoints instances/dataflowProfiles instances/dataflowProfiles/dataflowGraphs
    instances/dataflowProfiles/dataflows instances/registryEndpoints`,
  'Microsoft.IoTOperationsDataProcessor': `
    instances instances/datasets instances/pipelines`,
  'Microsoft.IoTOperationsMQ': `
    mq mq/broker mq/broker/authentication mq/broker/authorization mq/broker/listener mq/dataLakeConnector
    mq/dataLakeConnector/topicMap mq/diagnosticService mq/kafkaConnector mq/kafkaConnector/topicMap
    mq/mqttBridgeConnector mq/mqttBridgeConnector/topicMap`,
  'Microsoft.IoTOperationsOrchestrator': `
    instances solutions targets`,
  'Microsoft.KeyVault': `
    !locations/deletedManagedHSMs !locations/deletedVaults managedHSMs managedHSMs/keys !managedHSMs/keys/versions
    managedHSMs/privateEndpointConnections vaults vaults/accessPolicies vaults/keys !vaults/keys/versions
    !vaults/networkSecurityPerimeterConfigurations vaults/privateEndpointConnections vaults/secrets`,
  'Microsoft.Kubernetes': `
    connectedClusters`,
  'Microsoft.KubernetesConfiguration': `
    extensions !extensionTypes !extensionTypes/versions fluxConfigurations !kubernetesResources
    !locations/extensionTypes !locations/extensionTypes/versions privateLinkScopes
    privateLinkScopes/privateEndpointConnections !privateLinkScopes/privateLinkResources sourceControlConfigurations
    !upgradeAssessments`,
  'Microsoft.KubernetesRuntime': `
    bgpPeers loadBalancers services storageClasses`,
  'Microsoft.Kusto': `
    clusters clusters/attachedDatabaseConfigurations clusters/databases clusters/databases/dataConnections
    clusters/databases/eventhubconnections clusters/databases/principalAssignments clusters/databases/scripts
    clusters/managedPrivateEndpoints clusters/principalAssignments clusters/privateEndpointConnections
    !clusters/privateLinkResources clusters/sandboxCustomImages`,
  'Microsoft.LabServices': `
    labaccounts labaccounts/galleryimages labaccounts/labs labaccounts/labs/environmentsettings
    labaccounts/labs/environmentsettings/environments labaccounts/labs/users labPlans labPlans/images labs
    labs/schedules labs/users !labs/virtualMachines`,
  'Microsoft.LoadTestService': `
    loadTestMappings loadTestProfileMappings loadTests !loadTests/limits !locations/playwrightQuotas !locations/quotas
    playwrightWorkspaces !playwrightWorkspaces/quotas`,
  'Microsoft.Logic': `
    automationProjects integrationAccounts integrationAccounts/agreements integrationAccounts/assemblies
    integrationAccounts/batchConfigurations integrationAccounts/certificates integrationAccounts/maps
    integrationAccounts/partners integrationAccounts/rosettanetprocessconfigurations integrationAccounts/schemas
    integrationAccounts/sessions integrationServiceEnvironments integrationServiceEnvironments/managedApis workflows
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
    commitmentPlans !commitmentPlans/commitmentAssociations webServices workspaces`,
  'Microsoft.MachineLearningServices': `
    capacityReserverationGroups registries registries/codes registries/codes/versions registries/components
    registries/components/versions registries/data registries/data/versions registries/environments
    registries/environments/versions registries/models registries/models/versions workspaces workspaces/batchEndpoints
    workspaces/batchEndpoints/deployments workspaces/capabilityHosts workspaces/codes workspaces/codes/versions
    workspaces/components workspaces/components/versions workspaces/computes workspaces/connections
    workspaces/connections/deployments workspaces/connections/raiBlocklists
    workspaces/connections/raiBlocklists/raiBlocklistItems workspaces/connections/raiPolicies workspaces/data
    workspaces/data/versions workspaces/datasets workspaces/datastores workspaces/endpoints
    workspaces/endpoints/deployments workspaces/endpoints/raiPolicies workspaces/environments
    workspaces/environments/versions workspaces/featuresets workspaces/featuresets/versions
    !workspaces/featuresets/versions/features workspaces/featurestoreEntities workspaces/featurestoreEntities/versions
    workspaces/inferencePools workspaces/inferencePools/endpoints workspaces/inferencePools/groups workspaces/jobs
    workspaces/labelingJobs workspaces/linkedServices workspaces/linkedWorkspaces workspaces/managedNetworks
    workspaces/managedNetworks/outboundRules workspaces/marketplaceSubscriptions workspaces/models
    workspaces/models/versions workspaces/onlineEndpoints workspaces/onlineEndpoints/deployments
    workspaces/outboundRules workspaces/privateEndpointConnections workspaces/schedules workspaces/serverlessEndpoints
    workspaces/services`,
  'Microsoft.Maintenance': `
    applyUpdates configurationAssignments maintenanceConfigurations !publicMaintenanceConfigurations`,
  'Microsoft.ManagedIdentity': `
    !identities userAssignedIdentities userAssignedIdentities/federatedIdentityCredentials`,
  'Microsoft.ManagedNetwork': `
    managedNetworks managedNetworks/managedNetworkGroups managedNetworks/managedNetworkPeeringPolicies scopeAssignments`,
  'Microsoft.ManagedNetworkFabric': `
    accessControlLists internetGatewayRules internetGateways ipCommunities ipExtendedCommunities ipPrefixes
    l2IsolationDomains l3IsolationDomains l3IsolationDomains/externalNetworks l3IsolationDomains/internalNetworks
    neighborGroups networkBootstrapDevices networkBootstrapDevices/networkBootstrapInterfaces networkDevices
    networkDevices/networkInterfaces !networkDeviceSkus networkFabricControllers networkFabrics
    networkFabrics/networkToNetworkInterconnects !networkFabricSkus networkMonitors networkPacketBrokers networkRacks
    !networkRackSkus networkTapRules networkTaps routePolicies`,
  'Microsoft.ManagedOps': `
    managedOps`,
  'Microsoft.ManagedServices': `
    !marketplaceRegistrationDefinitions registrationAssignments registrationDefinitions`,
  'Microsoft.Management': `
    managementGroups managementGroups/settings managementGroups/subscriptions serviceGroups`,
  'Microsoft.ManagementPartner': `
    partners`,
  'Microsoft.ManufacturingPlatform': `
    manufacturingDataServices`,
  'Microsoft.Maps': `
    accounts accounts/creators accounts/privateAtlases accounts/privateEndpointConnections
    !accounts/privateLinkResources`,
  'Microsoft.Marketplace': `
    mysolutions privateStores privateStores/adminRequestApprovals privateStores/collections
    privateStores/collections/offers privateStores/offers privateStores/requestApprovals`,
  'Microsoft.MarketplaceOrdering': `
    !agreements/offers/plans offerTypes/publishers/offers/plans/agreements`,
  'Microsoft.Migrate': `
    assessmentProjects !assessmentProjects/aksAssessmentOptions assessmentProjects/aksAssessments
    !assessmentProjects/aksAssessments/assessedWebApps !assessmentProjects/aksAssessments/clusters
    !assessmentProjects/aksAssessments/summaries !assessmentProjects/assessmentOptions assessmentProjects/assessments
    !assessmentProjects/assessments/assessedMachines !assessmentProjects/assessments/summaries
    !assessmentProjects/avsAssessmentOptions assessmentProjects/avsAssessments
    !assessmentProjects/avsAssessments/avsAssessedMachines !assessmentProjects/avsAssessments/summaries
    assessmentProjects/businessCases !assessmentProjects/businessCases/avsSummaries
    !assessmentProjects/businessCases/evaluatedAvsMachines !assessmentProjects/businessCases/evaluatedMachines
    !assessmentProjects/businessCases/evaluatedSqlEntities !assessmentProjects/businessCases/evaluatedWebApps
    !assessmentProjects/businessCases/iaasSummaries !assessmentProjects/businessCases/overviewSummaries
    !assessmentProjects/businessCases/paasSummaries assessmentProjects/groups assessmentProjects/groups/assessments
    !assessmentProjects/groups/assessments/assessedMachines assessmentProjects/groups/avsAssessments
    !assessmentProjects/groups/avsAssessments/avsAssessedMachines assessmentProjects/groups/sqlAssessments
    !assessmentProjects/groups/sqlAssessments/assessedSqlDatabases
    !assessmentProjects/groups/sqlAssessments/assessedSqlInstances
    !assessmentProjects/groups/sqlAssessments/assessedSqlMachines
    !assessmentProjects/groups/sqlAssessments/recommendedAssessedEntities
    !assessmentProjects/groups/sqlAssessments/summaries assessmentProjects/groups/webAppAssessments
    !assessmentProjects/groups/webAppAssessments/assessedWebApps !assessmentProjects/groups/webAppAssessments/summaries
    !assessmentProjects/groups/webAppAssessments/webAppServicePlans assessmentProjects/heterogeneousAssessments
    !assessmentProjects/heterogeneousAssessments/summaries assessmentProjects/hypervcollectors
    assessmentProjects/importcollectors assessmentProjects/importSqlCollectors !assessmentProjects/machines
    assessmentProjects/privateEndpointConnections !assessmentProjects/privateLinkResources
    !assessmentProjects/projectSummary assessmentProjects/servercollectors !assessmentProjects/sqlAssessmentOptions
    assessmentProjects/sqlAssessments !assessmentProjects/sqlAssessments/assessedSqlDatabases
    !assessmentProjects/sqlAssessments/assessedSqlInstances !assessmentProjects/sqlAssessments/assessedSqlMachines
    !assessmentProjects/sqlAssessments/summaries assessmentProjects/sqlcollectors assessmentProjects/vmwarecollectors
    !assessmentProjects/webAppAssessmentOptions assessmentProjects/webAppAssessments
    !assessmentProjects/webAppAssessments/assessedWebApps !assessmentProjects/webAppAssessments/summaries
    !assessmentProjects/webAppAssessments/webAppServicePlans assessmentProjects/webAppCollectors
    assessmentProjects/webAppCompoundAssessments !assessmentProjects/webAppCompoundAssessments/summaries migrateProjects
    migrateProjects/migrationEntities migrateProjects/migrationEntityGroups
    migrateProjects/privateEndpointConnectionProxies migrateProjects/privateEndpointConnections
    migrateProjects/solutions migrateProjects/tasks migrateProjects/waves modernizeProjects
    !modernizeProjects/deployedResources !modernizeProjects/jobs modernizeProjects/migrateAgents
    modernizeProjects/workloadDeployments modernizeProjects/workloadInstances moveCollections
    moveCollections/moveResources projects projects/groups projects/groups/assessments
    !projects/groups/assessments/assessedMachines !projects/machines`,
  'Microsoft.Mission': `
    approvals communities communities/communityEndpoints communities/dedicatedHubs communities/transitHubs
    enclaveConnections virtualEnclaves virtualEnclaves/enclaveEndpoints virtualEnclaves/workloads`,
  'Microsoft.Monitor': `
    accounts accounts/healthmodels accounts/healthmodels/authenticationsettings accounts/healthmodels/discoveryrules
    accounts/healthmodels/entities accounts/healthmodels/relationships accounts/healthmodels/signaldefinitions
    accounts/issues accounts/metricsContainers observabilityAgents pipelineGroups slis`,
  'Microsoft.MySQLDiscovery': `
    MySQLSites !MySQLSites/errorSummaries MySQLSites/MySQLServers !MySQLSites/summaries`,
  'Microsoft.NetApp': `
    activeDirectoryConfigs elasticAccounts elasticAccounts/elasticBackupPolicies elasticAccounts/elasticBackupVaults
    elasticAccounts/elasticBackupVaults/elasticBackups elasticAccounts/elasticCapacityPools
    elasticAccounts/elasticCapacityPools/elasticVolumes
    elasticAccounts/elasticCapacityPools/elasticVolumes/elasticSnapshots elasticAccounts/elasticSnapshotPolicies
    !locations/quotaLimits !locations/regionInfos netAppAccounts !netAppAccounts/accountBackups
    netAppAccounts/backupPolicies netAppAccounts/backupVaults netAppAccounts/backupVaults/backups
    netAppAccounts/capacityPools netAppAccounts/capacityPools/caches netAppAccounts/capacityPools/volumes
    netAppAccounts/capacityPools/volumes/backups netAppAccounts/capacityPools/volumes/buckets
    !netAppAccounts/capacityPools/volumes/ransomwareReports netAppAccounts/capacityPools/volumes/snapshots
    netAppAccounts/capacityPools/volumes/subvolumes netAppAccounts/capacityPools/volumes/volumeQuotaRules
    !netAppAccounts/quotaLimits netAppAccounts/snapshotPolicies netAppAccounts/volumeGroups`,
  'Microsoft.Network.Admin': `
    locations/quotas`,
  'Microsoft.Network': `
    !applicationGatewayAvailableSslOptions !applicationGatewayAvailableSslOptions/predefinedPolicies applicationGateways
    applicationGateways/privateEndpointConnections ApplicationGatewayWebApplicationFirewallPolicies
    applicationSecurityGroups azureFirewalls !azureWebCategories bastionHosts cloudServiceSlots connections
    customIpPrefixes ddosCustomPolicies ddosProtectionPlans dnsForwardingRulesets dnsForwardingRulesets/forwardingRules
    dnsForwardingRulesets/virtualNetworkLinks dnsResolverDomainLists dnsResolverPolicies
    dnsResolverPolicies/dnsSecurityRules dnsResolverPolicies/virtualNetworkLinks dnsResolvers
    dnsResolvers/inboundEndpoints dnsResolvers/outboundEndpoints dnsZones dnsZones/A dnsZones/AAAA dnsZones/CAA
    dnsZones/CNAME dnsZones/dnssecConfigs dnsZones/DS dnsZones/MX dnsZones/NAPTR dnsZones/NS dnsZones/PTR dnsZones/SOA
    dnsZones/SRV dnsZones/TLSA dnsZones/TXT dscpConfigurations expressRouteCircuits expressRouteCircuits/authorizations
    expressRouteCircuits/peerings expressRouteCircuits/peerings/connections
    !expressRouteCircuits/peerings/peerConnections expressRouteCrossConnections expressRouteCrossConnections/peerings
    expressRouteGateways expressRouteGateways/expressRouteConnections ExpressRoutePorts expressRoutePorts/authorizations
    !ExpressRoutePorts/links !ExpressRoutePortsLocations !expressRouteProviderPorts firewallPolicies
    firewallPolicies/firewallPolicyDrafts firewallPolicies/ruleCollectionGroups
    firewallPolicies/ruleCollectionGroups/ruleCollectionGroupDrafts firewallPolicies/ruleGroups
    firewallPolicies/signatureOverrides frontDoors !frontDoors/frontendEndpoints frontDoors/rulesEngines
    FrontDoorWebApplicationFirewallPolicies interconnectGroups !interconnectGroups/subgroups interfaceEndpoints
    IpAllocations ipGroups loadBalancers loadBalancers/backendAddressPools !loadBalancers/frontendIPConfigurations
    loadBalancers/inboundNatRules !loadBalancers/loadBalancingRules !loadBalancers/outboundRules !loadBalancers/probes
    localNetworkGateways !locations/applicationGatewayWafDynamicManifests managementGroups/networkManagerConnections
    natGateways NetworkExperimentProfiles NetworkExperimentProfiles/Experiments networkInterfaces
    !networkInterfaces/ipConfigurations networkInterfaces/tapConfigurations networkManagerConnections networkManagers
    networkManagers/commits networkManagers/connectivityConfigurations networkManagers/ipamPools
    networkManagers/ipamPools/staticCidrs networkManagers/networkGroups networkManagers/networkGroups/staticMembers
    networkManagers/routingConfigurations networkManagers/routingConfigurations/ruleCollections
    networkManagers/routingConfigurations/ruleCollections/rules networkManagers/scopeConnections
    networkManagers/securityAdminConfigurations networkManagers/securityAdminConfigurations/ruleCollections
    networkManagers/securityAdminConfigurations/ruleCollections/rules networkManagers/securityUserConfigurations
    networkManagers/securityUserConfigurations/ruleCollections
    networkManagers/securityUserConfigurations/ruleCollections/rules networkManagers/verifierWorkspaces
    networkManagers/verifierWorkspaces/reachabilityAnalysisIntents
    networkManagers/verifierWorkspaces/reachabilityAnalysisRuns networkProfiles networkSecurityGroups
    !networkSecurityGroups/defaultSecurityRules networkSecurityGroups/securityRules networkSecurityPerimeters
    !networkSecurityPerimeters/linkReferences networkSecurityPerimeters/links
    networkSecurityPerimeters/loggingConfigurations networkSecurityPerimeters/profiles
    networkSecurityPerimeters/profiles/accessRules networkSecurityPerimeters/resourceAssociations
    networkVirtualAppliances networkVirtualAppliances/inboundSecurityRules
    networkVirtualAppliances/networkVirtualApplianceConnections networkVirtualAppliances/virtualApplianceSites
    !networkVirtualApplianceSkus networkWatchers networkWatchers/connectionMonitors networkWatchers/flowLogs
    networkWatchers/packetCaptures p2svpnGateways privateDnsZones privateDnsZones/A privateDnsZones/AAAA
    privateDnsZones/CNAME privateDnsZones/MX privateDnsZones/PTR privateDnsZones/SOA privateDnsZones/SRV
    privateDnsZones/TXT privateDnsZones/virtualNetworkLinks privateEndpoints privateEndpoints/privateDnsZoneGroups
    privateLinkServices privateLinkServices/privateEndpointConnections publicIPAddresses publicIPPrefixes routeFilters
    routeFilters/routeFilterRules routeTables routeTables/routes securityPartnerProviders serviceEndpointPolicies
    serviceEndpointPolicies/serviceEndpointPolicyDefinitions serviceGateways !trafficManagerGeographicHierarchies
    trafficmanagerprofiles trafficmanagerprofiles/AzureEndpoints trafficmanagerprofiles/ExternalEndpoints
    !trafficmanagerprofiles/heatMaps trafficmanagerprofiles/NestedEndpoints trafficManagerUserMetricsKeys virtualHubs
    virtualHubs/bgpConnections virtualHubs/connectionPolicies virtualHubs/hubRouteTables
    virtualHubs/hubVirtualNetworkConnections virtualHubs/ipConfigurations virtualHubs/routeMaps virtualHubs/routeTables
    virtualHubs/routingIntent virtualNetworkAppliances virtualNetworkGateways virtualNetworkGateways/natRules
    virtualNetworks virtualNetworks/subnets virtualNetworks/virtualNetworkPeerings virtualNetworkTaps virtualRouters
    virtualRouters/peerings virtualWans virtualWans/p2sVpnServerConfigurations vpnGateways vpnGateways/natRules
    vpnGateways/vpnConnections !vpnGateways/vpnConnections/vpnLinkConnections
    vpnGateways/vpnConnections/vpnLinkConnections/sharedKeys vpnServerConfigurations
    vpnServerConfigurations/configurationPolicyGroups vpnSites !vpnSites/vpnSiteLinks`,
  'Microsoft.NetworkCloud': `
    accessBridges bareMetalMachines cloudServicesNetworks clusterManagers clusters clusters/bareMetalMachineKeySets
    clusters/bmcKeySets clusters/metricsConfigurations kubernetesClusters kubernetesClusters/agentPools
    kubernetesClusters/features kubernetesVersions l2Networks l3Networks racks !rackSkus storageAppliances
    trunkedNetworks virtualMachines virtualMachines/consoles volumes`,
  'Microsoft.NetworkFunction': `
    azureTrafficCollectors azureTrafficCollectors/collectorPolicies`,
  'Microsoft.NotificationHubs': `
    namespaces namespaces/authorizationRules namespaces/notificationHubs namespaces/notificationHubs/authorizationRules
    namespaces/privateEndpointConnections !namespaces/privateLinkResources`,
  'Microsoft.OffAzure': `
    hypervSites hypervSites/clusters hypervSites/hosts !hypervSites/jobs !hypervSites/machines
    !hypervSites/machines/softwareInventories !hypervSites/runAsAccounts importSites !importSites/deleteJobs
    !importSites/exportJobs !importSites/importJobs !importSites/jobs !importSites/machines masterSites
    masterSites/privateEndpointConnections !masterSites/privateLinkResources masterSites/sqlSites
    masterSites/sqlSites/discoverySiteDataSources !masterSites/sqlSites/importJobs !masterSites/sqlSites/jobs
    !masterSites/sqlSites/runAsAccounts !masterSites/sqlSites/sqlAvailabilityGroups !masterSites/sqlSites/sqlDatabases
    !masterSites/sqlSites/sqlServers masterSites/webAppSites masterSites/webAppSites/discoverySiteDataSources
    !masterSites/webAppSites/extendedMachines !masterSites/webAppSites/iisWebApplications
    !masterSites/webAppSites/iisWebServers !masterSites/webAppSites/runasaccounts
    !masterSites/webAppSites/tomcatWebApplications !masterSites/webAppSites/tomcatWebServers serverSites
    !serverSites/jobs !serverSites/machines !serverSites/machines/softwareInventories !serverSites/runAsAccounts
    vmwareSites !vmwareSites/hosts !vmwareSites/jobs !vmwareSites/machines !vmwareSites/machines/softwareInventories
    !vmwareSites/runAsAccounts vmwareSites/vcenters`,
  'Microsoft.OffAzureSpringBoot': `
    springbootsites !springbootsites/errorSummaries springbootsites/springbootapps springbootsites/springbootservers
    !springbootsites/summaries`,
  'Microsoft.OnlineExperimentation': `
    workspaces workspaces/privateEndpointConnections !workspaces/privateLinkResources`,
  'Microsoft.OpenEnergyPlatform': `
    energyServices`,
  'Microsoft.OperationalInsights': `
    clusters queryPacks queryPacks/queries workspaces !workspaces/dataCollectorLogs workspaces/dataExports
    workspaces/dataSources !workspaces/features/clientGroups workspaces/features/machineGroups
    !workspaces/features/machines !workspaces/features/machines/ports !workspaces/features/machines/processes
    !workspaces/features/summaries workspaces/linkedServices workspaces/linkedStorageAccounts
    !workspaces/networkSecurityPerimeterConfigurations workspaces/savedSearches workspaces/storageInsightConfigs
    workspaces/summaryLogs workspaces/tables`,
  'Microsoft.OperationsManagement': `
    ManagementAssociations ManagementConfigurations solutions`,
  'Microsoft.Orbital': `
    contactProfiles edgeSites geoCatalogs groundStations l2Connections spacecrafts spacecrafts/contacts`,
  'Microsoft.Peering': `
    peerAsns peerings peerings/registeredAsns peerings/registeredPrefixes peeringServices
    peeringServices/connectionMonitorTests peeringServices/prefixes`,
  'Microsoft.PolicyInsights': `
    attestations !policyMetadata remediations`,
  'Microsoft.Portal': `
    consoles dashboards locations/consoles locations/userSettings tenantConfigurations userSettings`,
  'Microsoft.PortalServices': `
    copilotSettings`,
  'Microsoft.PowerBI': `
    privateLinkServicesForPowerBI privateLinkServicesForPowerBI/privateEndpointConnections workspaceCollections`,
  'Microsoft.PowerBIDedicated': `
    autoScaleVCores capacities`,
  'Microsoft.PowerPlatform': `
    accounts enterprisePolicies enterprisePolicies/privateEndpointConnections !enterprisePolicies/privateLinkResources`,
  'Microsoft.ProfessionalService': `
    !operationResults resources`,
  'Microsoft.ProgramEnrollment': `
    eduEnrollments`,
  'Microsoft.ProgrammableConnectivity': `
    gateways operatorApiConnections !operatorApiPlans`,
  'Microsoft.ProviderHub': `
    providerMonitorSettings providerRegistrations providerRegistrations/authorizedApplications
    providerRegistrations/customRollouts providerRegistrations/defaultRollouts
    providerRegistrations/newRegionFrontloadRelease providerRegistrations/notificationRegistrations
    providerRegistrations/operations providerRegistrations/resourcetypeRegistrations
    providerRegistrations/resourcetypeRegistrations/resourcetypeRegistrations/resourcetypeRegistrations/resourcetypeRegistrations/skus
    providerRegistrations/resourcetypeRegistrations/resourcetypeRegistrations/resourcetypeRegistrations/skus
    providerRegistrations/resourcetypeRegistrations/resourcetypeRegistrations/skus
    providerRegistrations/resourcetypeRegistrations/skus`,
  'Microsoft.Purview': `
    accounts accounts/kafkaConfigurations accounts/privateEndpointConnections !accounts/privateLinkResources`,
  'Microsoft.Quantum': `
    workspaces`,
  'Microsoft.Quota': `
    groupQuotas !groupQuotas/groupQuotaRequests !groupQuotas/quotaAllocationRequests
    !groupQuotas/resourceProviders/groupQuotaLimits groupQuotas/resourceProviders/groupQuotaRequests
    groupQuotas/resourceProviders/locationSettings !groupQuotas/resourceProviders/quotaAllocationRequests
    !groupQuotas/resourceProviders/quotaAllocations !groupQuotas/subscriptionRequests groupQuotas/subscriptions
    !incomingQuotaTransfers !quotaRequests quotas quotaTransfers !usages`,
  'Microsoft.RecommendationsService': `
    accounts accounts/modeling accounts/serviceEndpoints`,
  'Microsoft.RecoveryServices': `
    !locations/deletedVaults !replicationEligibilityResults vaults vaults/backupconfig
    vaults/backupCrossTenantVaultMappings
    !vaults/backupCrossTenantVaultMappings/backupFabrics/protectionContainers/protectedItems
    !vaults/backupCrossTenantVaultMappings/backupFabrics/protectionContainers/protectedItems/operationResults
    !vaults/backupCrossTenantVaultMappings/backupFabrics/protectionContainers/protectedItems/recoveryPoints
    !vaults/backupCrossTenantVaultMappings/backupJobs
    !vaults/backupCrossTenantVaultMappings/vaultCredentials/operationResults vaults/backupEncryptionConfigs
    !vaults/backupEngines vaults/backupFabrics/backupProtectionIntent vaults/backupFabrics/protectionContainers
    !vaults/backupFabrics/protectionContainers/operationResults vaults/backupFabrics/protectionContainers/protectedItems
    !vaults/backupFabrics/protectionContainers/protectedItems/operationResults
    !vaults/backupFabrics/protectionContainers/protectedItems/recoveryPoints !vaults/backupJobs vaults/backupPolicies
    !vaults/backupPolicies/operationResults vaults/backupResourceGuardProxies vaults/backupstorageconfig
    vaults/certificates vaults/extendedInformation !vaults/operationResults vaults/privateEndpointConnections
    !vaults/privateLinkResources vaults/replicationAlertSettings !vaults/replicationEvents vaults/replicationFabrics
    !vaults/replicationFabrics/replicationLogicalNetworks !vaults/replicationFabrics/replicationNetworks
    vaults/replicationFabrics/replicationNetworks/replicationNetworkMappings
    vaults/replicationFabrics/replicationProtectionContainers
    vaults/replicationFabrics/replicationProtectionContainers/replicationMigrationItems
    !vaults/replicationFabrics/replicationProtectionContainers/replicationMigrationItems/migrationRecoveryPoints
    !vaults/replicationFabrics/replicationProtectionContainers/replicationProtectableItems
    vaults/replicationFabrics/replicationProtectionContainers/replicationProtectedItems
    !vaults/replicationFabrics/replicationProtectionContainers/replicationProtectedItems/recoveryPoints
    vaults/replicationFabrics/replicationProtectionContainers/replicationProtectionClusters
    !vaults/replicationFabrics/replicationProtectionContainers/replicationProtectionClusters/operationResults
    vaults/replicationFabrics/replicationProtectionContainers/replicationProtectionContainerMappings
    vaults/replicationFabrics/replicationRecoveryServicesProviders
    !vaults/replicationFabrics/replicationStorageClassifications
    vaults/replicationFabrics/replicationStorageClassifications/replicationStorageClassificationMappings
    vaults/replicationFabrics/replicationvCenters !vaults/replicationJobs vaults/replicationPolicies
    vaults/replicationProtectionIntents vaults/replicationRecoveryPlans vaults/replicationVaultSettings`,
  'Microsoft.RedHatOpenShift': `
    !locations/openShiftVersions !locations/platformWorkloadIdentityRoleSets openShiftClusters
    openshiftclusters/machinePool openshiftclusters/secret openshiftclusters/syncIdentityProvider
    openshiftclusters/syncSet`,
  'Microsoft.Relationships': `
    dependencyOf serviceGroupMember`,
  'Microsoft.Relay': `
    namespaces namespaces/authorizationRules namespaces/hybridConnections
    namespaces/hybridConnections/authorizationRules namespaces/networkRuleSets namespaces/privateEndpointConnections
    !namespaces/privateLinkResources namespaces/wcfRelays namespaces/wcfRelays/authorizationRules`,
  'Microsoft.ResourceConnector': `
    appliances`,
  'Microsoft.ResourceGraph': `
    queries`,
  'Microsoft.ResourceHealth': `
    !emergingIssues !events !events/impactedResources !metadata`,
  'Microsoft.Resources': `
    !builtInTemplateSpecs !builtInTemplateSpecs/versions !changes dataBoundaries deployments deploymentScripts
    !deploymentScripts/logs deploymentStacks deploymentStacksWhatIfResults resourceGroups !snapshots tags templateSpecs
    templateSpecs/versions`,
  'Microsoft.Scheduler': `
    jobCollections jobCollections/jobs`,
  'Microsoft.Scom': `
    managedInstances managedInstances/managedGateways managedInstances/monitoredResources`,
  'Microsoft.ScVmm': `
    availabilitySets clouds virtualMachineInstances virtualMachineInstances/guestAgents
    !virtualMachineInstances/hybridIdentityMetadata virtualMachines virtualMachines/extensions
    virtualMachines/guestAgents virtualMachines/hybridIdentityMetadata virtualMachineTemplates virtualNetworks
    vmmServers vmmServers/inventoryItems`,
  'Microsoft.Search': `
    searchServices !searchServices/networkSecurityPerimeterConfigurations searchServices/privateEndpointConnections
    searchServices/sharedPrivateLinkResources`,
  'Microsoft.SecretSyncController': `
    azureKeyVaultSecretProviderClasses secretSyncs`,
  'Microsoft.Security': `
    advancedThreatProtectionSettings alertsSuppressionRules apiCollections applications assessmentMetadata assessments
    assessments/governanceAssignments !assessments/subAssessments assignments automations autoProvisioningSettings
    !complianceResults !compliances customRecommendations defenderForStorageSettings deviceSecurityGroups
    governanceRules !healthReports informationProtectionPolicies iotSecuritySolutions
    !iotSecuritySolutions/analyticsModels !iotSecuritySolutions/analyticsModels/aggregatedAlerts
    !iotSecuritySolutions/analyticsModels/aggregatedRecommendations !iotSecuritySolutions/iotAlerts
    !iotSecuritySolutions/iotAlertTypes !iotSecuritySolutions/iotRecommendations
    !iotSecuritySolutions/iotRecommendationTypes !locations !locations/alerts !locations/allowedConnections
    !locations/discoveredSecuritySolutions !locations/ExternalSecuritySolutions locations/jitNetworkAccessPolicies
    !locations/securitySolutions !locations/tasks !locations/topologies !mdeOnboardings pricings
    pricings/securityOperators privateLinks privateLinks/privateEndpointConnections !privateLinks/privateLinkResources
    !regulatoryComplianceStandards !regulatoryComplianceStandards/regulatoryComplianceControls
    !regulatoryComplianceStandards/regulatoryComplianceControls/regulatoryComplianceAssessments !secureScores
    securityConnectors securityConnectors/devops securityConnectors/devops/azureDevOpsOrgs
    securityConnectors/devops/azureDevOpsOrgs/projects securityConnectors/devops/azureDevOpsOrgs/projects/repos
    !securityConnectors/devops/gitHubOwners !securityConnectors/devops/gitHubOwners/repos
    !securityConnectors/devops/gitLabGroups !securityConnectors/devops/gitLabGroups/projects
    !securityConnectors/devops/policies securityConnectors/devops/policyAssignments securityContacts securityStandards
    sensitivitySettings serverVulnerabilityAssessments serverVulnerabilityAssessmentsSettings settings
    !softwareInventories sqlVulnerabilityAssessments sqlVulnerabilityAssessments/baselineRules
    !sqlVulnerabilityAssessments/scans !sqlVulnerabilityAssessments/scans/scanResults standardAssignments standards
    workspaceSettings`,
  'Microsoft.SecurityAndCompliance': `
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
  'Microsoft.SecurityInsights': `
    !aggregations alertRules alertRules/actions !alertRuleTemplates automationRules !billingStatistics bookmarks
    bookmarks/relations cases cases/comments cases/relations contentPackages !contentProductPackages
    !contentproducttemplates contentTemplates dataConnectorDefinitions dataConnectors !entities !entities/relations
    entityQueries !entityQueryTemplates fileImports hunts hunts/comments hunts/relations incidents incidents/comments
    incidents/relations incidents/tasks metadata !officeConsents onboardingStates !recommendations
    securityMLAnalyticsSettings settings sourcecontrols threatIntelligence/indicators !triggeredAnalyticsRuleRuns
    watchlists watchlists/watchlistItems workspaceManagerAssignments !workspaceManagerAssignments/jobs
    workspaceManagerConfigurations workspaceManagerGroups workspaceManagerMembers`,
  'Microsoft.SerialConsole': `
    serialPorts`,
  'Microsoft.ServiceBus': `
    namespaces namespaces/AuthorizationRules namespaces/disasterRecoveryConfigs
    !namespaces/disasterRecoveryConfigs/authorizationRules namespaces/ipfilterrules namespaces/migrationConfigurations
    namespaces/networkRuleSets !namespaces/networkSecurityPerimeterConfigurations namespaces/privateEndpointConnections
    namespaces/queues namespaces/queues/authorizationRules namespaces/topics namespaces/topics/authorizationRules
    namespaces/topics/subscriptions namespaces/topics/subscriptions/rules namespaces/virtualnetworkrules`,
  'Microsoft.ServiceFabric': `
    clusters clusters/applications clusters/applications/services clusters/applicationTypes
    clusters/applicationTypes/versions !locations/unsupportedVmSizes managedClusters managedClusters/applications
    managedClusters/applications/services managedClusters/applicationTypes managedClusters/applicationTypes/versions
    managedClusters/nodeTypes`,
  'Microsoft.ServiceFabricMesh': `
    applications !applications/services gateways networks secrets secrets/values volumes`,
  'Microsoft.ServiceLinker': `
    dryruns linkers locations/connectors locations/dryruns`,
  'Microsoft.ServiceNetworking': `
    trafficControllers trafficControllers/associations trafficControllers/frontends trafficControllers/securityPolicies`,
  'Microsoft.SignalRService': `
    signalR signalR/customCertificates signalR/customDomains signalR/privateEndpointConnections signalR/replicas
    signalR/replicas/sharedPrivateLinkResources signalR/sharedPrivateLinkResources webPubSub
    webPubSub/customCertificates webPubSub/customDomains webPubSub/hubs webPubSub/persistentStorages
    webPubSub/privateEndpointConnections webPubSub/replicas webPubSub/replicas/sharedPrivateLinkResources
    webPubSub/sharedPrivateLinkResources`,
  'Microsoft.SoftwarePlan': `
    hybridUseBenefits`,
  'Microsoft.Solutions': `
    applianceDefinitions appliances applicationDefinitions applications jitRequests`,
  'Microsoft.Sovereign': `
    landingZoneAccounts landingZoneAccounts/landingZoneConfigurations landingZoneAccounts/landingZoneRegistrations`,
  'Microsoft.Sql': `
    instancePools !instancePools/operations !locations/deletedServers locations/instanceFailoverGroups
    !locations/longTermRetentionManagedInstances/longTermRetentionDatabases/longTermRetentionManagedInstanceBackups
    !locations/longTermRetentionServers/longTermRetentionDatabases/longTermRetentionBackups
    !locations/managedDatabaseMoveOperationResults locations/serverTrustGroups !locations/timeZones !locations/usages
    managedInstances managedInstances/administrators managedInstances/advancedThreatProtectionSettings
    managedInstances/azureADOnlyAuthentications managedInstances/databases
    managedInstances/databases/advancedThreatProtectionSettings
    managedInstances/databases/backupLongTermRetentionPolicies
    managedInstances/databases/backupShortTermRetentionPolicies managedInstances/databases/ledgerDigestUploads
    !managedInstances/databases/queries !managedInstances/databases/restoreDetails !managedInstances/databases/schemas
    !managedInstances/databases/schemas/tables !managedInstances/databases/schemas/tables/columns
    managedInstances/databases/schemas/tables/columns/sensitivityLabels managedInstances/databases/securityAlertPolicies
    managedInstances/databases/transparentDataEncryption managedInstances/databases/vulnerabilityAssessments
    managedInstances/databases/vulnerabilityAssessments/rules/baselines
    !managedInstances/databases/vulnerabilityAssessments/scans managedInstances/distributedAvailabilityGroups
    managedInstances/dnsAliases managedInstances/dtc managedInstances/encryptionProtector
    !managedInstances/endpointCertificates managedInstances/keys !managedInstances/operations
    managedInstances/privateEndpointConnections !managedInstances/privateLinkResources
    !managedInstances/recoverableDatabases !managedInstances/restorableDroppedDatabases
    managedInstances/restorableDroppedDatabases/backupShortTermRetentionPolicies managedInstances/securityAlertPolicies
    managedInstances/serverConfigurationOptions managedInstances/serverTrustCertificates managedInstances/sqlAgent
    managedInstances/startStopSchedules managedInstances/vulnerabilityAssessments servers servers/administrators
    servers/advancedThreatProtectionSettings !servers/advisors servers/auditingPolicies servers/auditingSettings
    !servers/automaticTuning servers/azureADOnlyAuthentications servers/communicationLinks servers/connectionPolicies
    servers/databases servers/databases/advancedThreatProtectionSettings !servers/databases/advisors
    !servers/databases/advisors/recommendedActions servers/databases/auditingPolicies servers/databases/auditingSettings
    !servers/databases/automaticTuning servers/databases/backupLongTermRetentionPolicies
    servers/databases/backupShortTermRetentionPolicies servers/databases/connectionPolicies
    servers/databases/dataMaskingPolicies servers/databases/dataMaskingPolicies/rules
    !servers/databases/dataWarehouseUserActivities servers/databases/extendedAuditingSettings
    servers/databases/extensions servers/databases/geoBackupPolicies servers/databases/ledgerDigestUploads
    servers/databases/replicationLinks !servers/databases/restorePoints !servers/databases/schemas
    !servers/databases/schemas/tables !servers/databases/schemas/tables/columns
    servers/databases/schemas/tables/columns/sensitivityLabels servers/databases/securityAlertPolicies
    !servers/databases/serviceTierAdvisors !servers/databases/sqlVulnerabilityAssessments
    servers/databases/sqlVulnerabilityAssessments/baselines
    servers/databases/sqlVulnerabilityAssessments/baselines/rules !servers/databases/sqlVulnerabilityAssessments/scans
    !servers/databases/sqlVulnerabilityAssessments/scans/scanResults servers/databases/syncGroups
    servers/databases/syncGroups/syncMembers servers/databases/transparentDataEncryption
    servers/databases/vulnerabilityAssessments servers/databases/vulnerabilityAssessments/rules/baselines
    !servers/databases/vulnerabilityAssessments/scans servers/databases/workloadGroups
    servers/databases/workloadGroups/workloadClassifiers servers/devOpsAuditingSettings
    servers/disasterRecoveryConfiguration servers/dnsAliases servers/elasticPools !servers/elasticPools/databases
    servers/encryptionProtector servers/extendedAuditingSettings servers/failoverGroups servers/firewallRules
    servers/ipv6FirewallRules servers/jobAgents servers/jobAgents/credentials servers/jobAgents/jobs
    servers/jobAgents/jobs/executions !servers/jobAgents/jobs/executions/steps
    !servers/jobAgents/jobs/executions/steps/targets servers/jobAgents/jobs/steps !servers/jobAgents/jobs/versions
    !servers/jobAgents/jobs/versions/steps servers/jobAgents/privateEndpoints servers/jobAgents/targetGroups
    servers/keys !servers/networkSecurityPerimeterConfigurations servers/outboundFirewallRules
    servers/privateEndpointConnections !servers/privateLinkResources !servers/recommendedElasticPools
    !servers/recommendedElasticPools/databases !servers/recoverableDatabases !servers/restorableDroppedDatabases
    servers/securityAlertPolicies !servers/serviceObjectives servers/sqlVulnerabilityAssessments servers/syncAgents
    servers/virtualNetworkRules servers/vulnerabilityAssessments virtualClusters`,
  'Microsoft.SqlVirtualMachine': `
    sqlVirtualMachineGroups sqlVirtualMachineGroups/availabilityGroupListeners sqlVirtualMachines`,
  'Microsoft.StandbyPool': `
    standbyContainerGroupPools !standbyContainerGroupPools/runtimeViews standbyVirtualMachinePools
    !standbyVirtualMachinePools/runtimeViews !standbyVirtualMachinePools/standbyVirtualMachines`,
  'Microsoft.Storage.Admin': `
    locations/quotas !locations/storageAccounts storageServices`,
  'Microsoft.Storage': `
    !locations/deletedAccounts storageAccounts !storageAccounts/accountMigrations
    storageAccounts/advancedPlatformMetrics storageAccounts/blobServices storageAccounts/blobServices/containers
    storageAccounts/blobServices/containers/immutabilityPolicies storageAccounts/connectors storageAccounts/dataShares
    storageAccounts/encryptionScopes storageAccounts/fileServices storageAccounts/fileServices/shares
    !storageAccounts/fileServices/usages storageAccounts/inventoryPolicies storageAccounts/localUsers
    storageAccounts/managementPolicies !storageAccounts/networkSecurityPerimeterConfigurations
    storageAccounts/objectReplicationPolicies storageAccounts/privateEndpointConnections storageAccounts/queueServices
    storageAccounts/queueServices/queues storageAccounts/storageTaskAssignments storageAccounts/tableServices
    storageAccounts/tableServices/tables`,
  'Microsoft.StorageActions': `
    storageTasks`,
  'Microsoft.StorageCache': `
    amlFilesystems amlFilesystems/autoExportJobs amlFilesystems/autoImportJobs amlFilesystems/expansionJobs
    amlFilesystems/importJobs caches caches/storageTargets`,
  'Microsoft.StorageDiscovery': `
    storageDiscoveryWorkspaces !storageDiscoveryWorkspaces/reports`,
  'Microsoft.StorageMover': `
    storageMovers storageMovers/agents storageMovers/connections storageMovers/endpoints storageMovers/projects
    storageMovers/projects/jobDefinitions !storageMovers/projects/jobDefinitions/jobRuns`,
  'Microsoft.StoragePool': `
    diskPools diskPools/iscsiTargets`,
  'Microsoft.StorageSync': `
    storageSyncServices storageSyncServices/privateEndpointConnections storageSyncServices/registeredServers
    storageSyncServices/syncGroups storageSyncServices/syncGroups/cloudEndpoints
    storageSyncServices/syncGroups/serverEndpoints !storageSyncServices/workflows`,
  'Microsoft.StreamAnalytics': `
    clusters clusters/privateEndpoints streamingjobs streamingjobs/functions streamingjobs/inputs streamingjobs/outputs
    streamingjobs/transformations`,
  'Microsoft.Subscription': `
    aliases changeTenantRequest policies subscriptionDefinitions !subscriptionOperations`,
  'Microsoft.Subscriptions.Admin': `
    !delegatedProviders !delegatedProviders/offers directoryTenants locations !locations/quotas offers
    offers/offerDelegations plans subscriptions subscriptions/acquiredPlans`,
  'Microsoft.Support': `
    fileWorkspaces fileWorkspaces/files !services !services/problemClassifications supportTickets
    !supportTickets/chatTranscripts supportTickets/communications`,
  'Microsoft.Synapse': `
    privateLinkHubs !privateLinkHubs/privateLinkResources workspaces workspaces/administrators
    workspaces/auditingSettings workspaces/azureADOnlyAuthentications workspaces/bigDataPools
    workspaces/dedicatedSQLminimalTlsSettings workspaces/encryptionProtector workspaces/extendedAuditingSettings
    workspaces/firewallRules workspaces/integrationRuntimes workspaces/keys workspaces/kustoPools
    workspaces/kustoPools/attachedDatabaseConfigurations workspaces/kustoPools/databases
    workspaces/kustoPools/databases/dataConnections workspaces/kustoPools/databases/principalAssignments
    workspaces/kustoPools/principalAssignments !workspaces/libraries workspaces/managedIdentitySqlControlSettings
    workspaces/privateEndpointConnections !workspaces/privateLinkResources !workspaces/recoverableSqlPools
    !workspaces/restorableDroppedSqlPools workspaces/securityAlertPolicies !workspaces/sparkconfigurations
    workspaces/sqlAdministrators workspaces/sqlDatabases workspaces/sqlPools workspaces/sqlPools/auditingSettings
    !workspaces/sqlPools/connectionPolicies workspaces/sqlPools/dataMaskingPolicies
    workspaces/sqlPools/dataMaskingPolicies/rules !workspaces/sqlPools/dataWarehouseUserActivities
    workspaces/sqlPools/extendedAuditingSettings workspaces/sqlPools/geoBackupPolicies
    !workspaces/sqlPools/operationResults !workspaces/sqlPools/replicationLinks !workspaces/sqlPools/restorePoints
    !workspaces/sqlPools/schemas !workspaces/sqlPools/schemas/tables !workspaces/sqlPools/schemas/tables/columns
    workspaces/sqlPools/schemas/tables/columns/sensitivityLabels workspaces/sqlPools/securityAlertPolicies
    workspaces/sqlPools/transparentDataEncryption workspaces/sqlPools/vulnerabilityAssessments
    workspaces/sqlPools/vulnerabilityAssessments/rules/baselines !workspaces/sqlPools/vulnerabilityAssessments/scans
    workspaces/sqlPools/workloadGroups workspaces/sqlPools/workloadGroups/workloadClassifiers
    workspaces/trustedServiceByPassConfiguration workspaces/vulnerabilityAssessments`,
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
    environments environments/accessPolicies environments/eventSources environments/privateEndpointConnections
    environments/referenceDataSets`,
  'Microsoft.Update.Admin': `
    !updateLocations !updateLocations/updateRuns !updateLocations/updates !updateLocations/updates/updateRuns`,
  'Microsoft.VerifiedId': `
    authorities`,
  'Microsoft.VideoIndexer': `
    accounts accounts/privateEndpointConnections !accounts/privateLinkResources`,
  'Microsoft.VirtualMachineImages': `
    imageTemplates !imageTemplates/runOutputs imageTemplates/triggers`,
  'Microsoft.VMwareCloudSimple': `
    !dedicatedCloudNodes dedicatedCloudServices !virtualMachines`,
  'Microsoft.Web': `
    certificates !classicMobileServices connectionGateways connections containerApps !containerApps/revisions csrs
    customApis !deletedSites hostingEnvironments !hostingEnvironments/capacities hostingEnvironments/configurations
    !hostingEnvironments/detectors hostingEnvironments/multiRolePools hostingEnvironments/privateEndpointConnections
    !hostingEnvironments/recommendations hostingEnvironments/workerPools kubeEnvironments
    !locations/connectionGatewayInstallations !locations/deletedSites !locations/managedApis managedHostingEnvironments
    publishingUsers serverfarms !serverfarms/hybridConnectionNamespaces/relays !serverfarms/hybridConnectionPlanLimits
    !serverfarms/operationresults !serverfarms/virtualNetworkConnections serverfarms/virtualNetworkConnections/gateways
    serverfarms/virtualNetworkConnections/routes sites !sites/backups sites/basicPublishingCredentialsPolicies
    sites/certificates sites/config !sites/config/appsettings !sites/config/connectionstrings !sites/config/snapshots
    !sites/continuouswebjobs sites/deployments !sites/deploymentStatus !sites/detectors !sites/diagnostics
    !sites/diagnostics/analyses !sites/diagnostics/detectors sites/domainOwnershipIdentifiers sites/extensions
    sites/functions sites/functions/keys sites/hostNameBindings !sites/hostruntime/webhooks/api/workflows/runs
    !sites/hostruntime/webhooks/api/workflows/runs/actions
    !sites/hostruntime/webhooks/api/workflows/runs/actions/repetitions
    !sites/hostruntime/webhooks/api/workflows/runs/actions/repetitions/requestHistories
    !sites/hostruntime/webhooks/api/workflows/runs/actions/scopeRepetitions
    !sites/hostruntime/webhooks/api/workflows/triggers !sites/hostruntime/webhooks/api/workflows/triggers/histories
    !sites/hostruntime/webhooks/api/workflows/versions sites/hybridconnection sites/hybridConnectionNamespaces/relays
    !sites/instances sites/instances/deployments sites/instances/extensions !sites/instances/processes
    !sites/instances/processes/modules !sites/instances/processes/threads !sites/migratemysql sites/networkConfig
    !sites/networkFeatures sites/premieraddons sites/privateAccess sites/privateEndpointConnections !sites/processes
    !sites/processes/modules !sites/processes/threads sites/publicCertificates !sites/recommendations
    !sites/resourceHealthMetadata sites/sitecontainers sites/siteextensions sites/slots !sites/slots/backups
    sites/slots/basicPublishingCredentialsPolicies sites/slots/certificates sites/slots/config
    !sites/slots/config/appsettings !sites/slots/config/connectionstrings !sites/slots/config/snapshots
    !sites/slots/continuouswebjobs sites/slots/deployments !sites/slots/deploymentStatus !sites/slots/detectors
    !sites/slots/diagnostics !sites/slots/diagnostics/analyses !sites/slots/diagnostics/detectors
    sites/slots/domainOwnershipIdentifiers sites/slots/extensions sites/slots/functions sites/slots/functions/keys
    sites/slots/hostNameBindings sites/slots/hybridconnection sites/slots/hybridConnectionNamespaces/relays
    !sites/slots/instances sites/slots/instances/deployments sites/slots/instances/extensions
    !sites/slots/instances/processes !sites/slots/instances/processes/modules !sites/slots/instances/processes/threads
    !sites/slots/migratemysql sites/slots/networkConfig !sites/slots/networkFeatures sites/slots/premieraddons
    sites/slots/privateAccess sites/slots/privateEndpointConnections !sites/slots/processes
    !sites/slots/processes/modules !sites/slots/processes/threads sites/slots/publicCertificates
    !sites/slots/resourceHealthMetadata sites/slots/sitecontainers sites/slots/siteextensions sites/slots/sourcecontrols
    !sites/slots/triggeredwebjobs !sites/slots/triggeredwebjobs/history sites/slots/virtualNetworkConnections
    sites/slots/virtualNetworkConnections/gateways !sites/slots/webjobs sites/sourcecontrols !sites/triggeredwebjobs
    !sites/triggeredwebjobs/history sites/virtualNetworkConnections sites/virtualNetworkConnections/gateways
    !sites/webjobs sourcecontrols staticSites staticSites/basicAuth !staticSites/builds staticSites/builds/config
    staticSites/builds/databaseConnections staticSites/builds/linkedBackends staticSites/builds/userProvidedFunctionApps
    staticSites/config staticSites/customDomains staticSites/databaseConnections staticSites/linkedBackends
    staticSites/privateEndpointConnections staticSites/userProvidedFunctionApps`,
  'Microsoft.WeightsAndBiases': `
    instances`,
  'Microsoft.Widget': `
    employees`,
  'Microsoft.WindowsESU': `
    multipleActivationKeys`,
  'Microsoft.WindowsIoT': `
    deviceServices`,
  'Microsoft.WorkloadMonitor': `
    !components !monitorInstances !monitors !monitors/history notificationSettings`,
  'Microsoft.Workloads': `
    connectors connectors/acssBackups monitors monitors/alerts !monitors/alertTemplates monitors/providerInstances
    monitors/sapLandscapeMonitor phpWorkloads phpWorkloads/wordpressInstances sapDiscoverySites
    sapDiscoverySites/sapInstances sapDiscoverySites/sapInstances/serverInstances sapVirtualInstances
    sapVirtualInstances/applicationInstances sapVirtualInstances/centralInstances sapVirtualInstances/databaseInstances`,
  'MongoDB.Atlas': `
    organizations organizations/projects organizations/projects/clusters`,
  'Napster.CompanionAPI': `
    organizations`,
  'NewRelic.Observability': `
    monitors monitors/monitoredSubscriptions monitors/tagRules`,
  'Nginx.NginxPlus': `
    nginxDeployments nginxDeployments/apiKeys nginxDeployments/certificates nginxDeployments/configurations
    nginxDeployments/wafPolicies`,
  'Oracle.Database': `
    autonomousDatabases autonomousDatabases/autonomousDatabaseBackups cloudExadataInfrastructures
    !cloudExadataInfrastructures/dbServers cloudVmClusters !cloudVmClusters/dbNodes
    cloudVmClusters/virtualNetworkAddresses dbSystems exadbVmClusters !exadbVmClusters/dbNodes exascaleDbStorageVaults
    !locations/autonomousDatabaseCharacterSets !locations/autonomousDatabaseNationalCharacterSets
    !locations/autonomousDbVersions !locations/dbSystemDbVersions !locations/dbSystemShapes !locations/dnsPrivateViews
    !locations/dnsPrivateZones !locations/flexComponents !locations/giVersions !locations/giVersions/giMinorVersions
    !locations/systemVersions networkAnchors oracleSubscriptions resourceAnchors`,
  'PaloAltoNetworks.Cloudngfw': `
    firewalls firewalls/customCaptureConfigurations firewalls/metrics !firewalls/statuses globalRulestacks
    globalRulestacks/certificates globalRulestacks/fqdnlists globalRulestacks/postRules globalRulestacks/prefixlists
    globalRulestacks/preRules localRulestacks localRulestacks/certificates localRulestacks/fqdnlists
    localRulestacks/localRules localRulestacks/prefixlists`,
  'Pinecone.VectorDb': `
    organizations`,
  'PureStorage.Block': `
    reservations storagePools !storagePools/avsStorageContainers !storagePools/avsStorageContainers/volumes
    !storagePools/avsVms !storagePools/avsVms/avsVmVolumes storagePools/volumeGroups storagePools/volumeGroups/volumes`,
  'Qumulo.Storage': `
    fileSystems`,
  'SplitIO.Experimentation': `
    experimentationWorkspaces`,
}
