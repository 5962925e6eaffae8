import type {Expression} from '../../hcl/syntax.js'
import {joinArmId} from '../../model/arm-id.js'
import {call, index, literal, template} from '../term/build.js'

export function armIdExpression(parent: Expression, armType: string, name: Expression): Expression {
  return template(parent, joinArmId('', armType, ''), name)
}

export function groupIdExpression(subscriptionId: Expression, name: Expression): Expression {
  return template('/subscriptions/', subscriptionId, '/resourceGroups/', name)
}

const segmentOf = (id: Expression, position: number): Expression =>
  index(call('split', literal('/'), id), literal(position))

export const subscriptionIdIn = (id: Expression): Expression => segmentOf(id, 2)
export const groupNameIn = (id: Expression): Expression => segmentOf(id, 4)
