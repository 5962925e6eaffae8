import type {Allowance} from '../allowed.js'

export default [
  {
    matches:
      /properties\.workloadProfileName: azurerm \(nothing\), ours "Consumption"$|^drift \S+ properties\.workloadProfileName: "" -> "Consumption" => action /,
    reason:
      'An app with no workload profile runs on Consumption. azurerm sends an empty name for that, which the emulator keeps as it is.',
  },
  {
    types: ['container_app'],
    matches:
      / => (store \S+ properties\.(template\.revisionSuffix|latestRevision(Fqdn|Name)): .*green|second plan: \S+ update body\.properties\.template\.revisionSuffix: \(nothing\) -> "green"$)/,
    reason:
      'Both twins send a revision suffix only while Azure has another, and the emulator drops one that a write leaves out. So in both it comes and goes with each write, and the move puts them out of step.',
  },
  {
    types: ['container_app'],
    matches: /^add to .* => store \S+ properties\.template\.containers\[web\]\.probes: azurerm \(nothing\), ours /,
    reason: 'Given two probes of a kind, azurerm sends neither. The converted code sends what the code says.',
  },
  {
    types: ['container_app'],
    matches:
      /^drift on full that azurerm corrects => store \S+ \S+\[proxy\]\.probes\[1\]\.httpGet\.path: azurerm "\/ready", ours \(nothing\)$/,
    reason:
      'The drift swaps two containers. azurerm then gives a probe with no path that of the other container, and the converted code does not.',
  },
  {
    types: ['container_app'],
    matches: /^drift \S+ properties\.configuration\.secrets: \(nothing\) -> /,
    reason:
      'azurerm reads secrets with listSecrets, which the emulator answers from what was last sent. So only the converted code sees these, and takes them out.',
  },
  {
    types: ['container_app_environment'],
    matches:
      /^change full\.log_analytics_workspace_id: .* => fails: data\.azapi_resource\.environment_full_workspace\[0\]: Resource not found/,
    reason:
      'An input names a workspace that does not exist. azurerm needs its key too, and says so in the apply, where the converted code does in the plan.',
  },
  {
    types: ['container_app_environment'],
    matches:
      /^change\/set \d+ arguments of full => store \S+ identity\.(principal|tenant)Id: azurerm "[^"]+", ours \(nothing\)$/,
    reason:
      "The system identity is turned off in both. Its ids are read-only, and the emulator leaves them behind after azurerm's PATCH.",
  },
  {
    types: ['container_app_environment'],
    matches: /^change\/set \d+ arguments of full => store \S+ properties\.workloadProfiles\[2\]: azurerm \(nothing\)/,
    reason: 'The edits make two profiles the same. azurerm holds them in a set, and the converted code sends both.',
  },
  {
    types: ['container_app_environment'],
    matches:
      /^set \d+ arguments of minimal => store \S+ properties\.appLogsConfiguration\.\S+: azurerm \(nothing\), ours /,
    reason:
      'azurerm plans to add a workspace, but its update sends one only beside a logs_destination. The converted code sends what the code says.',
  },
] satisfies Allowance[]
