import type {Entries} from '../../entry.js'
import {compacted, documentOf} from '../../idioms/documents.js'
import {type IdRules, own} from '../../ids/rule.js'

export const entries: Entries = {
  portal_dashboard: {
    // The user's JSON has its lenses and parts in maps, where every later version has lists.
    type: 'Microsoft.Portal/dashboards@2019-01-01-preview',
    role: 'dashboard',
    imported: true,
    body: `{ properties = ${documentOf('dashboard_properties')} }`,
    deepMaps: {
      path: 'properties',
      when: 'true',
      query: 'properties.[lenses || `{}`, metadata || `{}`]',
      hasOtherKeys:
        'jsonencode(answer) != jsonencode([for key in ["lenses", "metadata"] : try(merge(stated[key]), {})])',
    },
    attributes: {dashboard_properties: compacted('dashboard_properties')},
  },
}

export const ids: IdRules = {portal_dashboard: own({reshaped: true})}
