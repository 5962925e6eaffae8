// What converted code states as off where azurerm sends nothing, because Azure keeps what a later write leaves out.
// Model-labelled: each is what Azure starts with.
import {leavesOf} from '../../src/emulator/document.js'
import type {Json} from '../../src/model/json/json.js'

/** By ARM type in lower case, the paths under `properties`. */
const STATED_OFF: Readonly<Record<string, RegExp>> = {
  'microsoft.storage/storageaccounts/blobservices': /^deleteRetentionPolicy\.allowPermanentDelete$/,
  'microsoft.web/sites': new RegExp(
    String.raw`^(vnetRouteAllEnabled|siteConfig\.(${[
      'acrUseManagedIdentityCreds',
      String.raw`cors\.supportCredentials`,
      'functionsRuntimeScaleMonitoringEnabled',
      'http20Enabled',
      'remoteDebuggingEnabled',
      'scmIpSecurityRestrictionsUseMain',
      'vnetRouteAllEnabled',
      'webSocketsEnabled',
    ].join('|')}))$`,
  ),
  'microsoft.web/sites/config': /^(applicationLogs|detailedError|failedRequests|globalValidation|httpLogs|platform)/,
}

export function isStatedOff(path: string, leaf: Json | undefined, armType: string): boolean {
  const paths = STATED_OFF[armType.toLowerCase()]
  return (leaf === false || leaf === 'Off') && (paths?.test(path.replace(/^properties\./, '')) ?? false)
}

/** Whether a write to a built-in child, which azurerm never touched, leaves it as Azure made it. */
export function changesNothing(sent: Json | undefined, untouched: Json | undefined, armType: string): boolean {
  const held = new Map(leavesOf(untouched))
  return leavesOf(sent).every(([path, leaf]) => held.get(path) === leaf || isStatedOff(path, leaf, armType))
}
