import {FLAGS, type PackedShape, type Property, type Scalar} from './format.js'

type Shapes = (number: number) => PackedShape

/**
 * What Microsoft's type definitions say of one place in a body. Inside an object whose variant is not known, a place may
 * have several meanings, and only what holds for all of them is said.
 */
export class Definition {
  readonly #meanings: readonly Property[]
  readonly #shapeAt: Shapes
  readonly #variant: string | undefined

  constructor(meanings: readonly Property[], shapeAt: Shapes, variant?: string) {
    this.#meanings = meanings
    this.#shapeAt = shapeAt
    this.#variant = variant
  }

  /** The definitions have no kind for fractions: those are `integer` or `any`. */
  get kind(): PackedShape['kind'] {
    return agreed(this.#shapes.map(({kind}) => kind)) ?? 'any'
  }

  get required(): boolean {
    return this.#has(FLAGS.required)
  }

  /** Only Azure sets it. One that a request must hold all the same is not called so. */
  get readOnly(): boolean {
    return this.#has(FLAGS.readOnly) && !this.required
  }

  /** A GET does not give it back. */
  get writeOnly(): boolean {
    return this.#has(FLAGS.writeOnly) && !this.#has(FLAGS.readOnly)
  }

  get sensitive(): boolean {
    return this.#shapes.some(({sensitive}) => sensitive)
  }

  /** The values of an enumerated string. Most enumerations allow others too. */
  get words(): readonly string[] | undefined {
    const lists = this.#shapes.map(({words}) => words)
    return lists.includes(undefined) ? undefined : lists.flatMap((words) => words ?? [])
  }

  /** Whether a string may have this value, in some letter case. */
  allows(word: string): boolean {
    return this.#shapes.some(
      ({closed, words}) => !closed || words?.some((each) => each.toLowerCase() === word.toLowerCase()),
    )
  }

  /** Its description says that it is an id, or a list of them. */
  get holdsIds(): boolean {
    return this.#has(FLAGS.holdsIds)
  }

  /** The default that the property's description gives outright. It is documentation, and no observation. */
  get statedDefault(): Scalar | undefined {
    return agreed(this.#meanings.map(([, , value]) => value))
  }

  /** Whether it takes keys of the user's own choosing, beside any `properties`. */
  get isMap(): boolean {
    return this.#objects.some(({values}) => values !== undefined)
  }

  get discriminator(): string | undefined {
    return agreed(this.#shapes.map(({discriminator}) => discriminator))
  }

  /** The names of an object's declared properties. */
  get properties(): string[] {
    return [...new Set(this.#objects.flatMap(({properties = {}}) => Object.keys(properties)))]
  }

  /** A list's items, or those of an `any`. */
  get item(): Definition | undefined {
    const flags = this.holdsIds ? FLAGS.holdsIds : 0
    return this.#of(
      this.#shapes.flatMap(({kind, item}, at): Property[] => {
        const shape = kind === 'any' ? this.#meanings[at]?.[0] : item
        return shape === undefined ? [] : [[shape, flags]]
      }),
    )
  }

  /**
   * The declared spelling of a property, unless it may as well be a key of the user's own. ARM reads declared names in
   * any letter case, but not the keys of a map.
   */
  spellingOf(name: string): string | undefined {
    const spellings = this.#shapes.map((shape) => {
      const objects = this.#withVariants(shape)
      if (objects.some(({properties = {}}) => Object.hasOwn(properties, name))) return name
      if (objects.some(({kind, values}) => kind === 'any' || values !== undefined)) return null
      const declared = objects.flatMap(({properties = {}}) => Object.keys(properties))
      return declared.find((each) => each.toLowerCase() === name.toLowerCase())
    })
    return spellings.includes(null)
      ? undefined
      : (spellings.find((each) => each === name) ?? spellings.find(Boolean) ?? undefined)
  }

  /** A declared property, a value of a map, or a part of an `any`. Undefined where no such thing can exist. */
  property(name: string): Definition | undefined {
    const spelling = this.spellingOf(name) ?? name
    return this.#of(
      this.#meanings.flatMap(([number]): Property[] => {
        const objects = this.#withVariants(this.#shapeAt(number))
        const declared = objects.flatMap(({properties = {}}) => {
          const property = Object.hasOwn(properties, spelling) ? properties[spelling] : undefined
          return property ? [property] : []
        })
        if (declared.length > 0) return declared
        if (objects[0]?.kind === 'any') return [[number]]
        return objects.flatMap(({values}) => (values === undefined ? [] : [[values] as const]))
      }),
    )
  }

  /** Follows property names, and steps through lists unasked. */
  at(path: readonly string[]): Definition | undefined {
    const [name, ...rest] = path
    if (name === undefined) return this
    return this.property(name)?.at(rest) ?? this.item?.at(path)
  }

  /** Narrowed to the variant that this value of the discriminator picks. */
  variant(word: string): Definition {
    return new Definition(this.#meanings, this.#shapeAt, word.toLowerCase())
  }

  get #shapes(): PackedShape[] {
    return this.#meanings.map(([shape]) => this.#shapeAt(shape))
  }

  get #objects(): PackedShape[] {
    return this.#shapes.flatMap((shape) => this.#withVariants(shape))
  }

  /** A shape, and each of its variants that is still possible. */
  #withVariants(shape: PackedShape): PackedShape[] {
    const all = Object.entries(shape.variants ?? {})
    const picked = all.filter(([word]) => word.toLowerCase() === this.#variant)
    return [shape, ...(picked.length > 0 ? picked : all).map(([, variant]) => this.#shapeAt(variant))]
  }

  #has(flag: number): boolean {
    return this.#meanings.every(([, flags = 0]) => (flags & flag) !== 0)
  }

  #of(meanings: readonly Property[]): Definition | undefined {
    return meanings.length > 0 ? new Definition(meanings, this.#shapeAt) : undefined
  }
}

const agreed = <T>(values: readonly T[]): T | undefined => (new Set(values).size === 1 ? values[0] : undefined)
