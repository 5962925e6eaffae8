import {CARRIED_FEATURES} from '../catalog/features/carried.js'
import type {Diagnostic} from '../model/diagnostic.js'

/** A feature that bears on a block of the module. */
export interface FeatureUse {
  readonly feature: string
  /** Whether the module's consumers can set it. */
  readonly isInput: boolean
}

/** The part of UPGRADE.md that says what becomes of azurerm's `features`, which a module cannot read. */
export function featuresSection(features: readonly FeatureUse[], diagnostics: readonly Diagnostic[]): string[] {
  const steps = [
    ...diagnostics
      .filter(({code}) => code === 'safeguard-lost')
      .map(
        ({address, message}) =>
          `\`${address}\`: ${message} \`azshift verify\` passes that with \`--accept safeguard-lost\`.`,
      ),
    ...diagnostics
      .filter(({code}) => code === 'behaviour-differs')
      .map(({address, message}) => `\`${address}\`: ${message}`),
    ...CARRIED_FEATURES.flatMap(({feature, input}) => {
      const use = features.find((one) => one.feature === feature)
      if (!use) return []
      if (use.isInput) {
        return [`If your \`features\` set \`${feature}\` to false, set \`${input?.name} = false\` before you apply.`]
      }
      return [`The module cannot read \`${feature}\` from your \`features\`, and acts as if it were ${Boolean(input)}.`]
    }),
  ]
  return steps.length > 0 ? ['### What changes after the upgrade', steps.map((step) => `- ${step}`).join('\n')] : []
}
