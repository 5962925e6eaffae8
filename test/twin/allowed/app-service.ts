import type {Allowance} from '../allowed.js'

export default [
  {
    matches: /=> store sites\/[^/ ]+ properties\.siteConfig: /,
    reason:
      "The converted code also sends the parts of a site's configuration that are off. What Azure then holds is compared as config/web.",
  },
  {
    types: ['app_service_custom_hostname_binding', 'app_service_slot_custom_hostname_binding'],
    matches: /^set \w+\.(ssl_state|thumbprint) = .*: azurerm replace, ours update$/,
    reason:
      "A binding gains its certificate in place, by the write that azurerm's app_service_certificate_binding makes, and stays bound meanwhile.",
  },
  {
    types: ['app_service_certificate'],
    matches: /=> store vaults\/\S+ properties\.createMode: azurerm \["default"\], ours \[\]$/,
    reason: 'The vault beside it leaves out the default mode of creation, which Azure never returns.',
  },
] satisfies Allowance[]
