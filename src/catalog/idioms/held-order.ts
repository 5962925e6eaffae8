import type {Mapping} from '../entry.js'

/** The ids in one of the resource's lists, as Azure has it. `id` reads one from the list's item `held`. */
export const heldIds = (property: string, id: Mapping = 'held.id'): Mapping =>
  `[for held in current("properties.${property}", "${property}InAzure") : ${id}]`

/**
 * The ids, with those that Azure has in its order and new ones last. azapi compares the order of a list whose items have
 * no name, and Azure's is the one in which they happened to be added.
 */
export const inHeldOrder = (ids: Mapping, held: Mapping, item: Mapping = 'link_id'): Mapping =>
  `[for link_id in compact(distinct(concat(${held}, ${ids}))) : ${item} if contains(${ids}, link_id)]`

/** The same as `{ id = … }` links. A sole one needs no lookup. */
export const linksInHeldOrder = (ids: Mapping, held: Mapping): Mapping =>
  `(possible(length(${ids}) > 1) ? ${inHeldOrder(ids, held, '{ id = link_id }')} : refs(${ids}))`
