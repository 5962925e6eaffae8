// All that a file in `services/` needs.
import type {Reply, Request} from './protocol.js'
import type {Store, TypeBehaviour} from './store.js'

export * from './protocol.js'
export type {TypeBehaviour}

/** Answers before the store does. An answer of undefined passes the request on. */
export interface Route {
  readonly method?: string
  /** Set for a data-plane route, such as `/\.vault\.localhost$/`. */
  readonly host?: RegExp
  readonly path: RegExp
  readonly answer: (request: Request, store: Store) => Reply | undefined
}

/** The default export of each file in `services/`. */
export interface Service {
  readonly types?: Readonly<Record<string, TypeBehaviour>>
  readonly routes?: readonly Route[]
}
