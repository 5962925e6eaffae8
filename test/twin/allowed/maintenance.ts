import type {Allowance} from '../allowed.js'

export default [
  {
    types: ['maintenance_assignment_virtual_machine'],
    matches: /^change \w+\.location: .* => action on \S+ azurerm replace, ours nothing$/,
    reason: 'An assignment lies where its machine does, and is made anew with it. The same machine keeps its schedule.',
  },
] satisfies Allowance[]
