import type {Allowance} from '../allowed.js'

export default [
  {
    matches: /^drift \S+ managedBy: /,
    reason:
      "Azure refuses any change of a group's manager, so this drift cannot happen (Azure/ResourceModules, issue 4555).",
  },
] satisfies Allowance[]
