import {armKey, splitVersionedType} from '../../model/arm-id.js'
import {byType} from '../service-lookup.js'
import {apiVersionsOf, type Definition, definitionOf} from './definitions/index.js'
import {caseless, type Equivalence, type Equivalences, sets} from './equivalence.js'
import {ChildArray, type Fact, NEVER_RETURNED, SERVER_SET, Unordered} from './fact.js'
import {factsOf, factWithin} from './index.js'

/** ARM's contract gives every resource these, at exactly these paths. */
const SET_BY_ARM = new Set(['etag', 'systemdata', 'properties.provisioningstate'])
const READ_BY_ARM: Equivalences = {...caseless('name', 'sku.name', 'sku.tier'), ...sets('zones')}

/** By type and path, those of the services that know a type. */
const equivalencesNear = byType(
  (services) =>
    new Map(
      services
        .flatMap(({equivalences = {}}) => Object.entries(equivalences))
        .flatMap(([type, byPath]) =>
          Object.entries(byPath).map(([path, equivalence]) => [armKey(`${type} ${path}`), equivalence] as const),
        ),
    ),
)

interface Knowledge {
  /** In the API version that the code writes with. */
  readonly written: Definition | undefined
  /** In the API version that the live body was read with. */
  readonly read: Definition | undefined
  readonly fact: Fact | undefined
  /** The type whose equivalences apply, and the path in it. */
  readonly type: string
  readonly path: string
  /** The path in the nearest ARM resource, which may be an item of a list. */
  readonly pathInResource: string
  readonly isUsers: boolean
}

const isWritable = (definition: Definition | undefined): boolean => definition?.readOnly === false
const joined = (path: string, name: string): string => (path === '' ? name : `${path}.${name}`)

const bodies = new Map<string, BodyPlace>()

/** All that is known of one place in a body: from Microsoft's definitions, and from the service's own facts. */
export class BodyPlace {
  /** An API version that the definitions lack is read like the other, or else like the newest that they have. */
  static ofBody(writtenAs: string, readAs: string): BodyPlace {
    const known = bodies.get(`${writtenAs} ${readAs}`)
    if (known) return known
    const {type} = splitVersionedType(writtenAs)
    const isSameType = armKey(splitVersionedType(readAs).type) === armKey(type)
    const read = isSameType ? definitionOf(readAs) : undefined
    const written = definitionOf(writtenAs) ?? read ?? definitionOf(`${type}@${apiVersionsOf(type).at(-1)}`)
    const start = {type, path: '', pathInResource: '', isUsers: false}
    const body = new BodyPlace({...start, written, read: read ?? written, fact: factsOf(type)})
    bodies.set(`${writtenAs} ${readAs}`, body)
    return body
  }

  readonly definition: Definition | undefined
  readonly fact: Fact | undefined
  readonly equivalence: Equivalence
  /** Its key is the user's own, or nothing says that it is not. Such a key counts even with an empty value. */
  readonly isUsers: boolean
  /** The live body can show it, but the code's API version cannot set it. */
  readonly isBeyondCode: boolean
  /** The code's API version can set it, but the live body cannot show it. */
  readonly isUnseen: boolean

  readonly #knowledge: Knowledge
  readonly #inner = new Map<string, BodyPlace>()
  #unseen: string[] | undefined

  private constructor(knowledge: Knowledge, outer?: BodyPlace) {
    const {written, read, fact, type, path, pathInResource, isUsers} = knowledge
    this.#knowledge = knowledge
    this.definition = written ?? read
    this.fact = fact instanceof Unordered ? fact.fact : fact
    this.equivalence = {
      ...(!isUsers && Object.hasOwn(READ_BY_ARM, pathInResource) && READ_BY_ARM[pathInResource]),
      ...equivalencesNear(type).get(armKey(`${type} ${path}`)),
    }
    this.isUsers = isUsers
    this.isBeyondCode = outer?.isBeyondCode === true || (isWritable(read) && !isWritable(written))
    this.isUnseen = outer?.isUnseen === true || (isWritable(written) && !isWritable(read))
  }

  /** No request changes it. */
  get isReadOnly(): boolean {
    const {written, read} = this.#knowledge
    return this.definition !== undefined && !isWritable(written) && !isWritable(read)
  }

  get isNeverReturned(): boolean {
    return this.fact === NEVER_RETURNED || this.#knowledge.read?.writeOnly === true
  }

  /** Of a list. ARM resources, and links to them, have no order among themselves. */
  get isUnordered(): boolean {
    if (this.equivalence.isSet || this.#knowledge.fact instanceof Unordered || this.fact instanceof ChildArray) {
      return true
    }
    return isResource(this.definition?.item) || this.definition?.item?.properties.join() === 'id'
  }

  /** Of an object: it has the shape of a whole ARM resource. */
  get isResource(): boolean {
    return isResource(this.definition)
  }

  /** Of an object: the properties that the code could set, but that the live body cannot show. */
  get unseenProperties(): string[] {
    const isOpen = ({isUnseen, fact}: BodyPlace): boolean => isUnseen && typeof fact !== 'symbol'
    // Versions disagree on whether an inner resource's own type can be written, but it is no setting.
    const isSetting = (name: string): boolean => name !== 'type' || !this.isResource
    return (this.#unseen ??=
      this.#knowledge.written?.properties.filter((name) => isSetting(name) && isOpen(this.within(name))) ?? [])
  }

  /** Whether two keys of an object name one property. */
  isSameKey(a: string, b: string): boolean {
    return a === b || (a.toLowerCase() === b.toLowerCase() && !this.within(a).isUsers && !this.within(b).isUsers)
  }

  within(key: string): BodyPlace {
    return this.#step(`.${key}`, () => {
      const {written, read, type, path, pathInResource} = this.#knowledge
      const isUsers = (written?.spellingOf(key) ?? read?.spellingOf(key)) === undefined
      const inResource = joined(pathInResource, key)
      const isSetByArm = SET_BY_ARM.has(armKey(inResource)) && !(isUsers && this.definition?.isMap)
      return {
        written: written?.property(key),
        read: read?.property(key),
        fact: factWithin(this.fact, key, isUsers) ?? (isSetByArm ? SERVER_SET : undefined),
        type,
        path: joined(path, key),
        pathInResource: inResource,
        isUsers,
      }
    })
  }

  /** Of a list. */
  get item(): BodyPlace {
    return this.#step('[]', () => {
      const {written, read} = this.#knowledge
      return {
        ...this.#knowledge,
        written: written?.item,
        read: read?.item,
        fact: this.fact,
        ...(this.fact instanceof ChildArray && {fact: factsOf(this.fact.type)}),
        ...(isResource(this.definition?.item) && {pathInResource: ''}),
        // An item that is a whole resource is read as its own type is.
        ...(isResource(this.definition?.item) && this.fact instanceof ChildArray && {type: this.fact.type, path: ''}),
        isUsers: this.definition?.item === undefined || this.definition.item.kind !== 'object',
      }
    })
  }

  /** Of an object, for the value of its discriminator. */
  variant(word: string): BodyPlace {
    const {written, read} = this.#knowledge
    return this.#step(`=${word}`, () => ({
      ...this.#knowledge,
      written: written?.variant(word),
      read: read?.variant(word),
    }))
  }

  #step(name: string, knowledge: () => Knowledge): BodyPlace {
    const inner = this.#inner.get(name) ?? new BodyPlace(knowledge(), this)
    this.#inner.set(name, inner)
    return inner
  }
}

function isResource(definition: Definition | undefined): boolean {
  return ['id', 'name', 'properties'].every((name) => definition?.spellingOf(name) !== undefined)
}
