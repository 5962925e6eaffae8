/** Something in an azapi block that makes a later edit do what it would not have done under azurerm. */
export interface Hazard {
  /** The folder of the block's module. */
  readonly dir: string
  /** The block's address within that module. */
  readonly block: string
  /** The argument, or the part of the body, that is at fault. */
  readonly path: string
  readonly message: string
}
