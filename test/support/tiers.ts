import {BINARIES, findBinary, findProvider, PROVIDERS} from '../../scripts/tools/find.js'

export type Tier = 2 | 3
export type BinaryName = 'terraform' | 'tofu'
export type ProviderName = keyof typeof PROVIDERS

export const BINARY_NAMES: readonly BinaryName[] = ['terraform', 'tofu']

/** The titles of the suites that were skipped, by the reason. */
export const skippedSuites = new Map<string, string[]>()

/** The binaries and providers that a tier needs and this machine lacks. */
export function missingFor(tier: Tier): string[] {
  const providers = Object.keys(PROVIDERS).filter((name) => tier === 3 || name !== 'azapi')
  return [
    ...Object.keys(BINARIES).filter((name) => !findBinary(name)),
    ...providers.filter((name) => !findProvider(name)),
  ]
}

/** A suite that needs real tools. Without them it is skipped, or fails if AZSHIFT_REQUIRE_TIER demands that tier. */
export function describeTier(tier: Tier, title: string, suite: (this: Mocha.Suite) => void): void {
  const missing = missingFor(tier)
  const fullTitle = `${title} (tier ${tier})`
  const reason = `tier ${tier} needs ${missing.join(', ')}`
  if (missing.length === 0) {
    describe(fullTitle, function () {
      this.timeout('15m')
      suite.call(this)
    })
  } else if (tier <= Number(process.env.AZSHIFT_REQUIRE_TIER)) {
    it(fullTitle, () => Promise.reject(new Error(`This suite may not be skipped, but ${reason}.`)))
  } else {
    skippedSuites.set(reason, [...(skippedSuites.get(reason) ?? []), title])
    describe.skip(fullTitle, suite)
  }
}
