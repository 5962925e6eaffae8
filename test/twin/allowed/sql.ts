import type {Allowance} from '../allowed.js'

export default [
  {
    types: ['mssql_database'],
    matches: /=> store \S+ properties\.createMode: azurerm \["Default"\], ours \[\]$/,
    reason: 'azurerm names the mode that Azure takes when a request names none, and that Azure never returns.',
  },
  {
    types: ['mssql_database'],
    matches:
      /=> store \S+\/securityAlertPolicies\/default \S+\.(disabledAlerts|emailAddresses): azurerm \(nothing\), ours \[\{\}\]$/,
    reason:
      'Each update by azurerm also rewrites an alert policy that the code lacks. The converted code leaves it as it is.',
  },
  {
    types: ['mssql_database'],
    matches:
      /^drift .*(sku\.name: "BC_Gen5" -> "HS_Gen5" => action .* ours update|=> store \S+\/full \S+: azurerm "(HS_Gen5\w*|Hyperscale)", ours "(BC_Gen5\w*|BusinessCritical)")$/,
    reason:
      'azurerm reads the service objective, which this drift of the SKU alone leaves. The converted code sees it, and undoes it.',
  },
  {
    types: ['mssql_database'],
    matches:
      /^unset (\w+\.\w+_policy|\d+ arguments of (hyperscale|serverless)) => action on \S+ azurerm nothing, ours update$/,
    reason:
      'Both leave a policy as it is when its block goes. The converted code drops it from the state, and sends nothing.',
  },
  {
    types: ['mssql_server'],
    matches: /^drift (on .* => store )?servers\/[^/ ]+ properties\.administrators\.azureADOnlyAuthentication: /,
    reason:
      "This drift changes only the server's view of a child, which cannot differ in Azure. The converted code watches the child.",
  },
  {
    types: ['mssql_database'],
    matches:
      /^(set hyperscale\.\S+\.backup_interval_in_hours .*: azurerm update, ours nothing|.* \d+ arguments of full => store \S+ \S+\.diffBackupIntervalInHours: azurerm 12, ours 24)$/,
    reason:
      'Hyperscale has no backup interval, so neither twin sends that of the code. The converted code leaves the old one.',
  },
] satisfies Allowance[]
