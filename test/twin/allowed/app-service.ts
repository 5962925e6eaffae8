import type {Allowance} from '../allowed.js'

const WEB_APPS = ['linux_web_app', 'windows_web_app']

/** A drift that azurerm leaves and the converted code undoes, planned alone or among others. */
const undone = (path: string) =>
  new RegExp(
    String.raw`^drift (\S+ properties\.${path}: .*=> action on \S+ azurerm nothing, ours update$|(\S+ properties\.${path}: .*|on \w+ that azurerm leaves.*)=> store \S+ properties\.${path}: )`,
  )

const FUNCTION_APPS = ['linux_function_app', 'windows_function_app']

export default [
  {
    matches: /=> store sites\/[^/ ]+ properties\.siteConfig: /,
    reason:
      "The converted code also sends the parts of a site's configuration that are off. What Azure then holds is compared as config/web.",
  },
  {
    types: ['app_service_custom_hostname_binding', 'app_service_slot_custom_hostname_binding'],
    matches: /^set \w+\.(ssl_state|thumbprint) = .*: azurerm replace, ours update$/,
    reason:
      "A binding gains its certificate in place, by the write that azurerm's app_service_certificate_binding makes, and stays bound meanwhile.",
  },
  {
    types: ['service_plan'],
    matches: /=> store serverFarms\/\S+ (sku\.(family|size)|properties\.maximumNumberOfWorkers): azurerm ("\w+"|\d+), /,
    reason:
      "With a new SKU, azurerm sends back what Azure derived from the old one. Azure derives it again from the SKU's name.",
  },
  {
    types: ['service_plan'],
    matches: /^(?!drift ).*=> store serverFarms\/\S+ properties\.hostingEnvironmentProfile\.id: /,
    reason:
      'azurerm plans an edit of the environment for ever, and never sends it. The converted code sends what its plan shows.',
  },
  {
    types: ['service_plan'],
    matches:
      /^drift (on minimal .*|\S+ properties\.hyperV: .*)=> (action on .*: azurerm nothing, ours update|store \S+ properties\.hyperV: azurerm true, ours false)$/,
    reason:
      "A plan's operating system is fixed when it is made, so a Linux plan cannot turn into one for Windows containers.",
  },
  {
    matches: /=> store \S+\/config\/logs properties\.applicationLogs\.\w+\.level: azurerm \(nothing\), ours "Off"$/,
    reason: 'azurerm leaves a log that is off out of its write, and the converted code says that it is off.',
  },
  {
    matches:
      /^(take from\/)?unset .*=> store \S+\/config\/logs properties\.httpLogs\.\w+\.retentionIn\w+: azurerm \(nothing\), ours \d+$/,
    reason: 'A log that is turned off keeps its limits, which mean nothing until the code states them again.',
  },
  {
    // These groups are the ones that take out the whole block.
    matches:
      /^(unset \w+\.auth_settings_v2|take from\/unset [34] arguments of full|unset 2 arguments of mixed|drift on minimal that azurerm corrects( \(in part\))?) => store \S+\/authsettingsV2 properties\.(?!platform\.enabled|globalValidation\.requireAuthentication)/,
    reason:
      'Both twins turn sign-in off. azurerm also resets its other settings, which do nothing until a block states them all again.',
  },
  {
    matches:
      /^(take from\/)?unset .*=> store \S+ properties\.identityProviders\.facebook\.graphApiVersion: azurerm \(nothing\), /,
    reason: 'A provider that is turned off keeps the version of the API that it would call.',
  },
  {
    matches:
      /^drift (on minimal .*leaves.*|sites\/minimal\S+ properties\.globalValidation\.requireAuthentication: .*) => (action on .*: azurerm nothing, ours update|store \S+ properties\.globalValidation\.requireAuthentication: azurerm true, ours false)$/,
    reason:
      'The switch does nothing while sign-in is off. The converted code shows it in a plan, and turns it off too.',
  },
  {
    matches:
      /=> store \S+ properties\.identityProviders\.azureActiveDirectory\.login\.loginParameters\[\d\]: azurerm "\w+=\w+", ours "\w+=\w+"$/,
    reason: "azurerm sends this map's entries in no fixed order.",
  },
  {
    matches:
      /^unset .*=> store \S+\/config\/web properties\.\w+SecurityRestrictions\[\d\]\.name: azurerm "\w+", ours \(nothing\)$/,
    reason:
      'A rule whose name is taken out loses that label, where azurerm gave it the name of whichever rule had stood in its place.',
  },
  {
    matches:
      /=> store \S+\/config\/web properties\.(minimumElasticInstanceCount: azurerm 0|numberOfWorkers: azurerm 1|scmType: azurerm "None"), ours \(nothing\)$/,
    reason: 'azurerm sends back a default that Azure had shown it.',
  },
  {
    matches:
      /^drift (on \w+ .*leaves.*|\S+\/config\/web properties\.publicNetworkAccess: .*) => store \S+\/config\/web properties\.publicNetworkAccess: /,
    reason:
      'Both twins read public access from the app itself, and write it in both places. The emulator lets the copy drift alone.',
  },
  {
    matches: /^drift on full .*=> store sites\/[^/ ]+ properties\.(hyperV|isXenon|reserved): /,
    reason: "An app's operating system is that of its plan, and cannot drift in Azure.",
  },
  {
    types: FUNCTION_APPS,
    matches: /^(?!drift ).*=> store sites\/[^/ ]+ properties\.dailyMemoryTimeQuota: azurerm \d+, ours \d+$/,
    reason:
      'azurerm plans an edit of the quota for ever, and never sends it. The converted code sends what its plan shows.',
  },
  {
    types: FUNCTION_APPS,
    matches: /=> store \S+ properties\.appSettings\[WEBSITE_HTTPLOGGING_RETENTION_DAYS\]: azurerm \(nothing\), /,
    reason:
      "azurerm's updates drop the setting in which Azure keeps the retention of the app's logs. The converted code keeps it.",
  },
  {
    types: FUNCTION_APPS,
    matches:
      /^deploy from nothing => (store \S+ properties\.appSettings\[(AzureWebJobs\w+|WEBSITE_CONTENTAZURE\w+)\]\.value: .*EndpointSuffix=core\.localhost|second plan: azapi_resource\.\w+ update body\.name: \S+ -> null$)/,
    reason:
      "Before any storage account exists, the region tells the cloud's storage suffix. The emulator has a suffix of its own under Azure's regions.",
  },
  {
    types: ['linux_function_app'],
    matches: /=> store \S+ properties\.linuxFxVersion: azurerm "\|", ours \(nothing\)$/,
    reason: 'For a custom runtime azurerm joins an empty name to an empty version. Both name no runtime.',
  },
  {
    types: ['linux_function_app'],
    matches:
      /^drift \S+ properties\.linuxFxVersion: "" -> "DOCKER\|.*=> (action on .*: azurerm nothing, ours update|store \S+ properties\.linuxFxVersion: .*)$/,
    reason:
      'azurerm overlooks an image that has no registry setting, and clears it at its next write. The converted code shows that in a plan.',
  },
  {
    types: ['windows_function_app'],
    matches: /^drift on minimal .*=> store \S+ properties\.appSettings\[FUNCTIONS_WORKER_RUNTIME\]: /,
    reason:
      "With no stack in the code, the converted code keeps the runtime that Azure has. azurerm's writes derive it from the .NET version, or drop it.",
  },
  {
    types: WEB_APPS,
    matches: undone(String.raw`applicationLogs\.azureBlobStorage\.(retentionInDays|sasUrl)`),
    reason: 'These do nothing while the log is off. The converted code shows them in a plan, and clears them.',
  },
  {
    types: WEB_APPS,
    matches: undone('autoHealEnabled'),
    reason:
      'azurerm reads only the rules, and with none the switch does nothing. The converted code shows it in a plan.',
  },
  {
    types: WEB_APPS,
    matches: undone('vnetRouteAllEnabled'),
    reason: 'azurerm writes this switch in two places and reads one. The converted code also sees the other drift.',
  },
  {
    types: WEB_APPS,
    matches:
      /^drift (\S+ properties\.appSettings\[\d\]\.value: "\d+" -> "\d+" => action on \S+ azurerm nothing, ours update$|.*=> store \S+ properties\.appSettings\[WEBSITE_HTTPLOGGING_RETENTION_DAYS\]\.value: azurerm "8", ours "9"$)/,
    reason:
      "azurerm reads a log's retention only from the log. The converted code also sees Azure's copy among the settings drift.",
  },
  {
    types: WEB_APPS,
    matches:
      /^(take from\/)?unset .*=> store \S+ properties\.autoHealRules\.actions\.minProcessExecutionTime: azurerm \(nothing\), /,
    reason: 'Rules that have lost their action keep the time that it would wait for.',
  },
  {
    types: WEB_APPS,
    matches:
      /^unset .*=> store \S+ properties\.appSettings(: azurerm \[\{"name":"WEBSITE_HTTPLOGGING_CONTAINER_URL"|\[WEBSITE_HTTPLOGGING_\w+\]: azurerm \{).*, ours \(nothing\)$/,
    reason:
      'The settings in which Azure keeps a log go with the log. azurerm leaves them behind, where they do nothing.',
  },
  {
    types: WEB_APPS,
    matches:
      /^drift \S+ properties\.autoHealRules\.\S+ \(nothing\) -> .*=> (action on \S+ azurerm update, ours nothing$|store \S+ properties\.autoHealRules\b)/,
    reason:
      'These rules appear on an app whose auto-heal is off, where they do nothing. Turning it on shows in a plan.',
  },
  {
    types: WEB_APPS,
    matches: /^drift \S+ properties\.httpLogs\.azureBlobStorage(\.sasUrl)?: .* -> \(nothing\) => /,
    reason: 'A log that is on must have its URL. So that goes only when the log is turned off, which shows.',
  },
  {
    matches: /^(change|unset) mixed\.\S+\.token_store_enabled\b.* => action on \S+ azurerm update, ours nothing$/,
    reason:
      'A token store that has a place is on, whatever the switch says. azurerm plans this edit and sends true again.',
  },
  {
    types: WEB_APPS,
    matches: /^set \S+\.docker_registry_(password|username) = .* => action on \S+ azurerm update, ours nothing$/,
    reason: "With no image, neither twin sends a registry's login. azurerm plans an update all the same.",
  },
  {
    types: FUNCTION_APPS,
    matches:
      /^drift \S+ properties\.preWarmedInstanceCount: .*: azurerm nothing, ours update, and Azure ends the same$/,
    reason: 'Both leave this count to Azure. The converted code plans one write, which sends the new count back.',
  },
  {
    types: ['windows_web_app'],
    matches: /=> store \S+ properties\.metadata: azurerm \[\{"name":"CURRENT_STACK"\}\], ours \(nothing\)$/,
    reason: "Where the code names no current stack, each of azurerm's updates writes an empty one. Both name none.",
  },
  {
    types: ['windows_web_app'],
    matches:
      /^\S*( to\/change\/)?set \d+ arguments of \w+ => store \S+ properties\.netFrameworkVersion: azurerm "v\d\.0", ours "v4\.0"$/,
    reason:
      'These edits name a version of both .NET and .NET Core. azurerm creates with the second and updates to the first. The converted code always sends the second.',
  },
  {
    types: ['windows_web_app'],
    matches:
      /^drift on \w+ that azurerm corrects.* properties\.(javaContainer: azurerm "JAVA", ours "JETTY"|javaContainerVersion: azurerm "9\.4", ours "9\.3"|netFrameworkVersion: azurerm "v8\.0", ours "v4\.0")$/,
    reason: "azurerm plans to undo this drift, but its update sends Azure's value back. The converted code undoes it.",
  },
  {
    types: ['windows_web_app'],
    matches:
      /^(drift on (core|minimal) that azurerm corrects.*|take from\/unset 4 arguments of full) => store \S+ properties\.autoHealRules\.\S+ azurerm \(nothing\), /,
    reason:
      'Auto-heal is off in both. azurerm also clears its rules, which do nothing until a block states them again.',
  },
  {
    types: ['windows_web_app'],
    matches:
      /^drift on minimal that azurerm corrects.* properties\.appSettings: azurerm \(nothing\), ours \[\{"name":"DOCKER_REGISTRY_SERVER_/,
    reason:
      "Both twins take off an image that the code lacks. azurerm then drops the registry's login too, which alone it leaves, as the converted code does.",
  },
  {
    types: ['windows_web_app'],
    matches: /^change python\.\S+\.python: true -> false => action on \S+ azurerm update, ours nothing$/,
    reason: 'azurerm plans an update, and sends nothing for this switch.',
  },
  {
    types: ['windows_web_app'],
    matches: /^unset \S+\.(current_stack|java_embedded_server_enabled) => action on \S+ azurerm nothing, ours update$/,
    reason: 'Both leave the setting as it is. The converted code plans one write, and the next plan is empty.',
  },
] satisfies Allowance[]
