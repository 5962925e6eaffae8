import {foldedInto, listItem} from '../../ids/folds.js'
import type {IdRules} from '../../ids/rule.js'

const logicAppAction = foldedInto('workflows', listItem('definition.actions'))
const logicAppTrigger = foldedInto('workflows', listItem('definition.triggers'))

export const ids: IdRules = {
  logic_app_action_custom: logicAppAction,
  logic_app_action_http: logicAppAction,
  logic_app_trigger_custom: logicAppTrigger,
  logic_app_trigger_http_request: logicAppTrigger,
  logic_app_trigger_recurrence: logicAppTrigger,
}
