/** azurerm 3 has its own name for one of the emulator's settings, and 5 refuses another. */
const ENV_BY_MAJOR: Record<number, Record<string, string>> = {
  3: {ARM_SKIP_PROVIDER_REGISTRATION: 'true'},
  5: {ARM_PROVIDER_ENHANCED_VALIDATION: ''},
}

/** A provider writes trace logs that Terraform reads and drops. With them, and eager collection, a plan costs double. */
const THRIFTY_ENV = {
  GOGC: '400',
  // Or a provider that runs for long would grow to five times what it holds.
  GOMEMLIMIT: '3GiB',
  TF_LOG_PROVIDER_AZAPI: 'off',
  TF_LOG_SDK: 'off',
  TF_LOG_SDK_FRAMEWORK: 'off',
  TF_LOG_SDK_HELPER_SCHEMA: 'off',
  TF_LOG_SDK_MUX: 'off',
  TF_LOG_SDK_PROTO: 'off',
}

/** What the providers need beside the emulator's own settings. */
export function providerEnv(azurermVersion: string): Record<string, string> {
  return {...THRIFTY_ENV, ...ENV_BY_MAJOR[Number.parseInt(azurermVersion, 10)]}
}
