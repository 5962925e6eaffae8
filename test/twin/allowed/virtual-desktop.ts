import type {Allowance} from '../allowed.js'

export default [
  {
    types: ['virtual_desktop_host_pool'],
    matches:
      /^(drift on minimal that azurerm corrects|unset \w+\.scheduled_agent_updates) => store \S+ properties\.agentUpdate\./,
    reason:
      'azurerm plans to take the schedule off, but its PATCH leaves the key out. The converted code goes back to the default.',
  },
  {
    types: ['virtual_desktop_workspace_application_group_association'],
    matches: /upstream.* => store workspaces\/\S+ properties\.applicationGroupReferences: azurerm \(nothing\), ours /,
    reason:
      "azurerm's write of a workspace leaves out its groups. The converted code sends those that the code attaches.",
  },
  {
    types: ['virtual_desktop_workspace_application_group_association'],
    matches:
      /^(deploy from nothing|replace what is upstream) => store \S+ properties\.applicationGroupReferences\[[01]]: azurerm "\S+", ours "\S+"$/,
    reason:
      "A new workspace lists its groups as azurerm happened to attach them, and in the converted code's order. Their order means nothing.",
  },
] satisfies Allowance[]
