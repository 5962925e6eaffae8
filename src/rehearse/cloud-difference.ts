// Apart from the comparison, so that the library's types need none of the emulator's.
import type {Json} from '../model/json/json.js'

/** One way in which the new code's cloud is not the old code's. */
export interface CloudDifference {
  readonly id: string
  /** Empty if only one of the two has the resource. */
  readonly path: string
  readonly old?: Json
  readonly new?: Json
}
