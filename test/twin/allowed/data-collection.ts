import type {Allowance} from '../allowed.js'

export default [
  {
    types: ['monitor_data_collection_rule'],
    matches: /^change full\.stream_declaration\[\d\]\.stream_name: .* => fails: Duplicate object key/,
    reason: 'The edit declares one stream twice. The plan says so, where azurerm drops one declaration in silence.',
  },
] satisfies Allowance[]
