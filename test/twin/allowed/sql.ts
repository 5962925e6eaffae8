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
] satisfies Allowance[]
