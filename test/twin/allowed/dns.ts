import type {Allowance} from '../allowed.js'

export default [
  {
    types: ['dns_zone', 'private_dns_zone'],
    matches: /^unset \w+\.soa_record => action on \S+: azurerm nothing, ours update$/,
    reason:
      "Taking out a zone's soa_record destroys its azapi_update_resource, which sends nothing. Both leave the record as it is.",
  },
] satisfies Allowance[]
