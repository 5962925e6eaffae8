import type {Allowance} from '../allowed.js'

const UNCLEARED = String.raw`(notify.keyspace.events|rdb.backup.frequency|rdb.backup.max.snapshot.count|storage.(account_)?subscription.id)`

export default [
  {
    types: ['redis_cache'],
    matches:
      /^(drift on \w+ that azurerm leaves|(take from\/)?unset ).*=> store \S+ \S+-storage-connection-string\S*: azurerm "\S+\[key hidden\]", ours \(nothing\)$|^unset \w+\.redis_configuration => action on \S+ azurerm nothing, ours update$/,
    reason:
      'No body can send back a key that Azure hides and the code lacks. The write leaves the backup on or off as azurerm does, and only the emulator takes one that is on with no storage.',
  },
  {
    types: ['redis_cache'],
    matches:
      /=> store \S+ \S+\.(aof|rdb)-backup-enabled: azurerm ("false", ours \(nothing\)|\(nothing\), ours "false")$|^set \S+\.(aof|rdb)_backup_enabled = false => .*: azurerm nothing, ours update$/,
    reason: 'A backup that was never on is off, whether or not a write says so.',
  },
  {
    types: ['redis_cache'],
    matches: new RegExp(
      String.raw`^(unset \S+\.${UNCLEARED}|drift \S+ \S+\.${UNCLEARED}: \(nothing\) -> \S+) => action on \S+ azurerm update, ours nothing$`,
    ),
    reason:
      'Both leave the setting. azurerm plans to clear it, but its PATCH omits it, so that plan comes back for ever.',
  },
  {
    types: ['redis_cache'],
    matches:
      /^change\/set \d+ arguments of full => store \S+ \S+\.rdb-backup-max-snapshot-count: azurerm "1", ours "0"$/,
    reason: 'azurerm plans a zero and never sends it. The converted code sends what the code says.',
  },
  {
    types: ['redis_cache'],
    matches:
      /^drift \S+ properties\.replicasPerMaster: |^(drift on full that azurerm leaves|change\/set \d+ arguments of journalled).* properties\.replicasPer\w+: azurerm 3, ours 2$/,
    reason: 'These give two numbers to the two names of one setting, which Azure cannot hold.',
  },
  {
    types: ['redis_cache'],
    matches: /^drift on minimal .* properties\.(replicasPer\w+: azurerm 2|shardCount: azurerm 0), ours \(nothing\)$/,
    reason: 'Only a Premium cache has replicas or shards, so this drift of a Standard one cannot happen.',
  },
  {
    types: ['redis_cache'],
    matches: /^set journalled\.\S+\.authentication_enabled = false => .*: azurerm update that fails, ours nothing$/,
    reason:
      'Only a cache in a subnet can do without a password. azurerm fails, and the converted code keeps the password.',
  },
] satisfies Allowance[]
