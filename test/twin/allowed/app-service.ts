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
  {
    types: ['service_plan'],
    matches: /=> store serverFarms\/\S+ (sku\.(family|size)|properties\.maximumNumberOfWorkers): azurerm ("\w+"|\d+), /,
    reason:
      "With a new SKU, azurerm sends back what Azure derived from the old one. Azure derives it again from the SKU's name.",
  },
  {
    types: ['service_plan'],
    matches: /^(?!drift ).*=> store serverFarms\/\S+ properties\.hostingEnvironmentProfile\.id: /,
    reason:
      'azurerm plans an edit of the environment for ever, and never sends it. The converted code sends what its plan shows.',
  },
  {
    types: ['service_plan'],
    matches:
      /^drift (on minimal .*|\S+ properties\.hyperV: .*)=> (action on .*: azurerm nothing, ours update|store \S+ properties\.hyperV: azurerm true, ours false)$/,
    reason:
      "A plan's operating system is fixed when it is made, so a Linux plan cannot turn into one for Windows containers.",
  },
] satisfies Allowance[]
