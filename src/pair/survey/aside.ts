import type {ResourceAddress} from '../../model/address.js'

/** End the names of resources that no code declares. */
export const PARKED = '_azshift_forgotten'
export const STAGED = '_azshift_moving'

/** It always has a key, so that a move to it is never taken for the move of a whole resource. */
export function beside(address: ResourceAddress, suffix: string): ResourceAddress {
  return {...address, name: address.name + suffix, key: address.key ?? 0}
}

export const isAside = ({name}: ResourceAddress): boolean => name.endsWith(STAGED) || name.endsWith(PARKED)
