import type {Allowance} from '../allowed.js'

export default [
  {
    types: ['databricks_access_connector'],
    matches:
      /^change full\.identity\[0\]\.type: .* => fails: .*`identity_ids` can only be specified when `type` includes/,
    reason: 'Identities beside a type with no UserAssigned contradict it, and the plan says so.',
  },
  {
    types: ['databricks_workspace'],
    matches:
      /^(change|unset) \d+ arguments of full => store \S+ properties\.storageAccountIdentity\.\w+: azurerm "\S+", ours \(nothing\)$/,
    reason:
      'No body sets this identity. azurerm sends back all that it read, so the emulator keeps it after encryption is turned off.',
  },
  {
    types: ['databricks_workspace'],
    matches: /^change full\.access_connector_id: .* => fails: data\.\S+: Resource not found /,
    reason:
      'Both read the connector, and this one does not exist. azurerm fails in the apply, and the converted code in the plan.',
  },
  {
    types: ['databricks_workspace'],
    matches:
      /^drift (\S+ properties\.encryption\.\S+: \(nothing\) -> .*|on \w+ that azurerm leaves, then an edit) => fails: .*`properties\.encryption\.entities\.\S+` is required/,
    reason: "This drift gives a workspace part of a key. Azure's API requires all of its parts together.",
  },
  {
    types: ['databricks_workspace'],
    matches:
      /^(set|unset) \w+\.custom_parameters(\[0\]\.(\w+_name|vnet_address_prefix|machine_learning_workspace_id|virtual_network_id))? .*: azurerm replace, ours update$/,
    reason:
      'A first parameter may only state what Azure has, so only a change of one has a guard. The plan shows it, and the workspace is not deleted.',
  },
  {
    types: ['databricks_workspace'],
    matches: /^(take from|unset) \S+\.compliance_security_profile_standards => .*: azurerm replace, ours update$/,
    reason:
      'To drop a standard, azurerm destroys the workspace. The converted code shows the edit as an update, and destroys nothing.',
  },
  {
    types: ['databricks_workspace'],
    matches:
      /^drift on full that azurerm corrects => store \S+ properties\.requiredNsgRules: azurerm \(nothing\), ours "NoAzureDatabricksRules"$/,
    reason:
      'The drift also opens the workspace, so azurerm overlooks the lost rules. The converted code sends what the code says.',
  },
  {
    types: ['databricks_workspace'],
    matches:
      /^unset \d+ arguments of full => store \S+ properties\.requiredNsgRules: azurerm \(nothing\), ours "NoAzureDatabricksRules"$/,
    reason:
      "azurerm sends an empty text, which is none of Azure's values. A public workspace keeps its rules while the code names none.",
  },
] satisfies Allowance[]
