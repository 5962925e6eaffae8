// The build puts another module in this one's place, which reads each service from a file of its own when it is needed:
// see scripts/bundle-services.js. So nothing else in src may import from ./services.
import type {Service} from './service.js'
import {keysOf} from './service-keys.js'
import {SERVICES} from './services/index.js'

export interface ShelvedService {
  readonly keys: readonly string[]
  readonly load: () => Service
}

export const SHELF: readonly ShelvedService[] = SERVICES.map((service) => ({
  keys: keysOf(service),
  load: () => service,
}))
