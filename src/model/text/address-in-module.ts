/** A block's address, which has no keys, within its own module. */
export const addressInModule = (address: string): string => address.replace(/^(module\.[^.]+\.)+/, '')
