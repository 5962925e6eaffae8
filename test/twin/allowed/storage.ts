import type {Allowance} from '../allowed.js'

export default [
  {
    types: ['storage_account_network_rules'],
    matches: /^the move => azurerm_storage_account_network_rules\.full stays: It is a property of/,
    reason:
      'Rules with a count stay with their account: no body both opens the firewall when they go and leaves it to others.',
  },
  {
    types: ['storage_account', 'storage_account_network_rules'],
    matches: /second plan: .*networkAcls\.bypass: "([\w, ]+)" -> "None, \1"$/,
    reason:
      'A bypass of None beside other flags contradicts itself. Azure drops None, and both providers plan it again.',
  },
] satisfies Allowance[]
