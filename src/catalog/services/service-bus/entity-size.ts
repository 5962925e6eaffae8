// Below Premium, Azure takes the size of one partition and reports that of all 16. azapi would plan to change it for ever.
import type {ArgumentRules, Mapping} from '../../entry.js'

const PARTITIONS = 16
const DEFAULT_SIZE = 1024

/** Only Premium has a larger message size, so this tells an entity's tier without its namespace. */
const SMALL_MESSAGES = 256

const HELD = 'current("properties.maxSizeInMegabytes")'
const HAS_DEFAULT = `${HELD} == ${DEFAULT_SIZE * PARTITIONS}`
const IS_SPREAD = `current("properties.enablePartitioning && properties.maxMessageSizeInKilobytes == \`${SMALL_MESSAGES}\`") == true`

/** The default size is left out while Azure has it. Any other is sent for one partition, so that no write multiplies it. */
export function entitySize(isPartitioned: Mapping): Mapping {
  return `possible(${isPartitioned}) ? optional(
    (max_size_in_megabytes == null ? ${HELD} == null || ${HAS_DEFAULT} : max_size_in_megabytes == ${DEFAULT_SIZE} && ${HAS_DEFAULT}) ? null
    : max_size_in_megabytes != null ? max_size_in_megabytes : ${HELD} / (${IS_SPREAD} ? ${PARTITIONS} : 1)
  ) : written(max_size_in_megabytes) ? live(max_size_in_megabytes) : unmanaged(null)`
}

const NEVER_SETTLES = `Below Premium, Azure reports ${PARTITIONS} times the size of a partitioned entity.`

export const PARTITIONED_SIZE = `${NEVER_SETTLES} Unless that size is ${DEFAULT_SIZE}, every plan has an update that sends it again.`

export const staysIfStored: ArgumentRules['staysIfStored'] = (stored) => {
  const {max_size_in_megabytes: size, max_message_size_in_kilobytes: messageSize} = stored
  const isPartitioned = stored.partitioning_enabled === true || stored.enable_partitioning === true
  const isSpread = isPartitioned && Number(messageSize ?? 0) <= SMALL_MESSAGES
  return isSpread && Number(size) > DEFAULT_SIZE
    ? `${NEVER_SETTLES} azapi would plan an update of its size for ever.`
    : undefined
}
