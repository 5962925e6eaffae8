// All that a file in `services/` needs.
import type {ArmRequest, Reply} from './protocol.js'
import type {Store, TypeBehaviour} from './store.js'

export * from './protocol.js'
export type {TypeBehaviour}

/** Answers before the store does. An answer of undefined passes the request on. */
export interface EmulatedRoute {
  readonly method?: string
  /** Set for a data-plane route, such as `/\.vault\.localhost$/`. */
  readonly host?: RegExp
  readonly path: RegExp
  readonly answer: (request: ArmRequest, store: Store) => Reply | undefined
}

/** The default export of each file in `services/`. */
export interface EmulatedService {
  readonly types?: Readonly<Record<string, TypeBehaviour>>
  readonly routes?: readonly EmulatedRoute[]
}
