import type {Json} from '../../model/json/json.js'

export const DIMENSIONS = ['kind', 'sku', 'parentSku'] as const

/** What a default can follow. `parentSku` is that of the top-level resource, for one of its children. */
export type Dimension = (typeof DIMENSIONS)[number]

/** A constant, the value of another property, or a text made from the resource's name. */
export type Form = {readonly copy: string} | {readonly template: string} | {readonly value: Json}

/** What Azure was recorded to fill in where a request had nothing. */
export type Fill = Form & {
  /** The variants that it was seen in, in lower case. Absent where it was the same in several. */
  readonly when?: Partial<Record<Dimension, readonly string[]>>
  /** Another variant was seen to differ. */
  readonly only?: true
  /** An older API version was seen to differ. */
  readonly since?: string
  /** It was only seen where the request held this object. */
  readonly within?: string
}

/** The request that a fill is to be applied to. */
export interface Occasion {
  readonly apiVersion: string
  readonly variant: Partial<Record<Dimension, string>>
  /** Whether the request holds an object at a dotted path. */
  readonly holds: (path: string) => boolean
}

/** A recorded default that holds only on some occasions. `otherwise` is the model-labelled fact for the rest. */
export class Filled<Labelled = unknown> {
  constructor(
    readonly fills: readonly Fill[],
    readonly otherwise?: Labelled,
  ) {}

  /** The fill that was recorded on such an occasion. */
  recordedFor(occasion: Occasion): Fill | undefined {
    return this.#possibleOn(occasion).find(({when}) =>
      DIMENSIONS.every(
        (dimension) => when?.[dimension]?.includes(occasion.variant[dimension]?.toLowerCase() ?? '') ?? true,
      ),
    )
  }

  /** The fill of the only variant that was recorded. Nothing shows that another variant shares it. */
  presumedFor(occasion: Occasion): Fill | undefined {
    return this.#possibleOn(occasion).find(({only}) => !only)
  }

  #possibleOn({apiVersion, holds}: Occasion): Fill[] {
    return this.fills.filter(({since = '', within}) => apiVersion >= since && (within === undefined || holds(within)))
  }
}
