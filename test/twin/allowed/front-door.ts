import type {Allowance} from '../allowed.js'

export default [
  {
    matches: / => store \S+ properties\.logScrubbing\.state: azurerm "Disabled", ours \(nothing\)$/,
    reason: 'A new profile with no scrubbing rule is sent no such setting, and so scrubs nothing.',
  },
  {
    types: ['cdn_frontdoor_profile'],
    matches:
      /^(unset|drift on minimal that azurerm leaves).* => store \S+ properties\.logScrubbing\.scrubbingRules: azurerm \[.*, ours \(nothing\)$/,
    reason:
      "Scrubbing is off on both sides, and the code has no rule. azurerm's PATCH leaves idle rules behind, and reads them as none.",
  },
  {
    types: ['cdn_frontdoor_profile'],
    matches: /^drift \S+\/minimal properties\.logScrubbing\.state: "Disabled" -> "Enabled" => /,
    reason:
      'Scrubbing is on with no rule, and so scrubs nothing. azurerm cannot see that, and the converted code turns it off.',
  },
  {
    types: ['cdn_frontdoor_profile'],
    matches: /^add to\/change .* => store \S+ identity\.(principalId|tenantId): azurerm "[^"]+", ours \(nothing\)$/,
    reason:
      "The edit takes the profile's own identity away. The emulator's PATCH leaves its read-only ids behind on azurerm's side.",
  },
  {
    types: ['cdn_frontdoor_route'],
    matches:
      /^(take from\/unset|drift on minimal that azurerm corrects).* => store \S+ properties\.(ruleSets|cacheConfiguration\.(queryParameters|compressionSettings\.contentTypesToCompress)): azurerm .*, ours \(nothing\)$/,
    reason:
      'azurerm plans to clear the value, but its PATCH leaves out what is empty. The converted code sends what the code says.',
  },
] satisfies Allowance[]
