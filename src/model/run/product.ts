export type Product = 'OpenTofu' | 'Terraform'

/** What the user types to run it. */
export const commandOf = (product: Product | undefined): string => (product === 'OpenTofu' ? 'tofu' : 'terraform')
