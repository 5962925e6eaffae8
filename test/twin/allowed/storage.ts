import type {Allowance} from '../allowed.js'

export default [
  {
    types: ['storage_account_network_rules'],
    matches: /^the move => azurerm_storage_account_network_rules\.full stays: It is a property of/,
    reason:
      'Rules with a count stay with their account: no body both opens the firewall when they go and leaves it to others.',
  },
  {
    types: ['storage_account', 'storage_account_network_rules'],
    matches: /second plan: .*networkAcls\.bypass: "([\w, ]+)" -> "None, \1"$/,
    reason:
      'A bypass of None beside other flags contradicts itself. Azure drops None, and both providers plan it again.',
  },
  {
    types: ['storage_account_customer_managed_key'],
    matches: /^change by_vault\.key_vault_id: .* => fails: data\.\S+: Resource not found/,
    reason: 'The new vault does not exist. The plan says so, where under azurerm Azure would have refused the key.',
  },
  {
    types: ['storage_container'],
    matches: /^set \w+\.default_encryption_scope .*: azurerm replace, ours update$/,
    reason:
      'A first scope may only state the one that Azure has, so it has no guard. The plan shows it, and no blob is deleted.',
  },
  {
    types: ['storage_account_local_user'],
    matches: /^drift \S+ properties\.permissionScopes\[0\]\.permissions: "rwc" -> ""/,
    reason: "Microsoft's definitions require a scope's permissions. azapi takes an empty text for a withheld one.",
  },
  {
    types: ['storage_account_customer_managed_key'],
    matches:
      /^(delete one|drift on minimal that azurerm corrects|unset ).*=> store \S+ properties\.encryption\.(identity|keyvaultproperties)\.\w+: azurerm .*, ours \(nothing\)$/,
    reason:
      'azurerm plans to take a key or its client off, but its PATCH omits them and so leaves them. The converted code does as planned.',
  },
  {
    types: ['storage_account'],
    matches:
      /=> store \S+ properties\.azureFilesIdentityBasedAuthentication\.(activeDirectoryProperties\.\w+|defaultSharePermission): azurerm .*, ours \(nothing\)$/,
    reason:
      "azurerm's PATCH leaves the details of a directory that the code no longer has. The converted code takes them off.",
  },
  {
    types: ['storage_account'],
    matches:
      /^drift (\S+ properties\.encryption\.(identity|keyvaultproperties)\.\w+: \(nothing\) -> |on \w+ that azurerm leaves.* properties\.encryption\.(identity|keyvaultproperties)\.)/,
    reason: "Azure holds no part of a customer's key while the key source is its own, so this drift cannot happen.",
  },
  {
    types: ['storage_account'],
    matches:
      /^drift (\S+ properties\.customDomain\.useSubDomainName: \(nothing\)|on full that azurerm corrects.* properties\.encryption\.services\.\w+\.enabled: azurerm false, ours true$)/,
    reason: 'Azure holds no custom domain without a name, and never turns encryption off, so this drift cannot happen.',
  },
  {
    types: ['storage_account'],
    matches: /=> store \S+\/stblocks\w+ properties\.accessTier: azurerm \(nothing\), ours "Hot"$/,
    reason: 'An account that becomes StorageV2 is sent Hot, which is the tier that Azure gives it anyway.',
  },
  {
    types: ['storage_account'],
    matches:
      /^deploy from nothing => store \S+ properties\.shareDeleteRetentionPolicy\.days: azurerm \(nothing\), ours 7$/,
    reason: "A retention policy that is off keeps Azure's seven days, which have no effect.",
  },
  {
    types: ['storage_account'],
    matches: /^set classic\.blob_properties\[0\]\.change_feed_\w+ .*: azurerm update that fails, ours nothing$/,
    reason: 'A v1 account has no change feed. azurerm fails on this edit, and the converted code sends nothing.',
  },
  {
    types: ['storage_account'],
    matches: /^change full\.large_file_share_enabled: true -> false => .*: azurerm replace, ours update$/,
    reason:
      'To turn large shares off, azurerm destroys the account with its data. The converted code shows the edit as an update, and destroys nothing.',
  },
  {
    types: ['storage_account'],
    matches: /^unset classic\.blob_properties => action on \S+ azurerm nothing, ours update$/,
    reason: "The block's update resource leaves the state, which sends nothing. Both leave the settings as they are.",
  },
] satisfies Allowance[]
