/**
 * An HCL expression over an azurerm type's arguments, which conversion specialises to the user's own expressions.
 * docs/mappings.md has the language.
 */
export type Mapping = string
