// Below Premium, Azure takes the size of one partition and reports that of all 16. azapi would plan to change it for ever.
import type {ArgumentRules, Mapping} from '../../entry.js'

const PARTITIONS = 16
const DEFAULT_SIZE = 1024

/** Only Premium has a larger message size, so this tells an entity's tier without its namespace. */
const SMALL_MESSAGES = 256

const HELD = 'current("properties.maxSizeInMegabytes")'
const HAS_SMALL_MESSAGES = `coalesce(max_message_size_in_kilobytes, current("properties.maxMessageSizeInKilobytes"), 0) <= ${SMALL_MESSAGES}`

/** The size of all partitions, or null for an entity whose size Azure reports as it was sent. */
const TOTAL = `current("[properties][?enablePartitioning && maxMessageSizeInKilobytes == \`${SMALL_MESSAGES}\`] | [0].maxSizeInMegabytes", "total_size")`

const SIZE = 'once(max_size_in_megabytes, "size")'
const PARTITION_SIZE = `(max_size_in_megabytes != null ? ${SIZE} : coalesce(${TOTAL}, ${DEFAULT_SIZE * PARTITIONS}) / ${PARTITIONS})`

const mayBeSpread = (isPartitioned: Mapping): Mapping => `possible(${isPartitioned}) && possible(${HAS_SMALL_MESSAGES})`

/** The body has the size only while Azure has another, or reports it as it was sent. */
export function entitySize(isPartitioned: Mapping): Mapping {
  return `${mayBeSpread(isPartitioned)} ? optional(
    max_size_in_megabytes == null ? (${TOTAL} == null ? ${HELD} : null)
    : ${isPartitioned} && ${TOTAL} == ${SIZE} * ${PARTITIONS} ? null : ${SIZE}
  ) : written(max_size_in_megabytes) ? live(max_size_in_megabytes) : unmanaged(null)`
}

/**
 * A write with no size would reset it to the default. So any other goes with each write, in `sensitive_body`.
 * A conditional would give its null a type, and azapi would then write it.
 */
export function uncomparedSize(isPartitioned: Mapping): Mapping {
  const isNeeded = `${isPartitioned} && ${PARTITION_SIZE} != ${DEFAULT_SIZE} && ${HAS_SMALL_MESSAGES}`
  return `${mayBeSpread(isPartitioned)} ? element([{ properties = { maxSizeInMegabytes = ${PARTITION_SIZE} } }, null], ${isNeeded} ? 0 : 1) : null`
}

export const staysIfStored: ArgumentRules['staysIfStored'] = (stored) => {
  const {max_size_in_megabytes: size, max_message_size_in_kilobytes: messageSize} = stored
  const isPartitioned = stored.partitioning_enabled === true || stored.enable_partitioning === true
  const isSpread = isPartitioned && Number(messageSize ?? 0) <= SMALL_MESSAGES
  return isSpread && Number(size) > DEFAULT_SIZE
    ? `Below Premium, Azure reports ${PARTITIONS} times the size of a partitioned entity. azapi cannot take over any but the default with no write.`
    : undefined
}
