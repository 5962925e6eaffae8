import {channel} from 'node:diagnostics_channel'

/** A lasting change, told as soon as it is made: a signal may end the run before its result can say so. */
export type Deed =
  | {readonly kind: 'committed'; readonly branch: string; readonly id: string}
  | {readonly kind: 'deleted' | 'undid' | 'wrote'; readonly path: string}

const DEEDS = channel('azshift:deeds')

export function tell(deed: Deed): void {
  DEEDS.publish(deed)
}

/** Returns the function that ends the listening. */
export function onDeed(listener: (deed: Deed) => void): () => void {
  const heard = (deed: unknown): void => listener(deed as Deed)
  DEEDS.subscribe(heard)
  return () => DEEDS.unsubscribe(heard)
}
