import type {Allowance} from '../allowed.js'

export default [
  {
    types: ['eventgrid_topic'],
    matches: /^add to\/change .* => store \S+ identity\.(principalId|tenantId): azurerm "[\w-]+", ours \(nothing\)$/,
    reason:
      "Both twins turn the system's identity off. The emulator's PATCH keeps the ids that it had reported for it.",
  },
] satisfies Allowance[]
