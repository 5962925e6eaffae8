import {type IdRules, keep} from '../../ids/rule.js'

export const ids: IdRules = {
  synapse_linked_service: keep('data-plane'),
  synapse_managed_private_endpoint: keep('data-plane'),
  synapse_role_assignment: keep('data-plane'),
}
