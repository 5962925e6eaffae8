import type {Revisions} from '../../revision.js'

export const revisions: Revisions = {
  storage_account: {defaults: {allow_nested_items_to_be_public: false}},
  // The attribute is left, and nothing fills it.
  storage_table: {attributes: {resource_manager_id: 'null'}},
}
