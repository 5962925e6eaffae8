import type {ArgumentRules} from '../entry.js'

const WHY =
  "A key that goes into its account's body is sent with a new account, before a system-assigned identity can be let use it."

/** For a customer's key that azurerm set once the account existed. `identity` is the argument that names a user-assigned one. */
export const needsUserIdentity = (identity: string): Pick<ArgumentRules, 'staysWhen' | 'warnsWhen'> => ({
  staysWhen: {[`!possible(${identity} != null)`]: `It names no user-assigned identity. ${WHY}`},
  warnsWhen: {[`${identity} == null`]: `${WHY} While ${identity} is null, add the key in a second apply.`},
})
