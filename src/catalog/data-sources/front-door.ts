import type {DataSourceRevisions} from './entry.js'
import {inGroup} from './ids.js'

const IN_PROFILE = {parent: inGroup('Microsoft.Cdn/profiles', 'profile_name')}
const NAMING_PROFILE = {...IN_PROFILE, attributes: {cdn_frontdoor_profile_id: 'self.parent_id'}}

export const FRONT_DOOR: DataSourceRevisions = {
  cdn_frontdoor_endpoint: IN_PROFILE,
  cdn_frontdoor_origin_group: NAMING_PROFILE,
  cdn_frontdoor_rule_set: NAMING_PROFILE,
}
