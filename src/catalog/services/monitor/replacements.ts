import {inProperties, type Replacements} from '../../replacement.js'

export const replacements: Replacements = {
  application_insights: {replacedBy: ['kind']},
  log_analytics_solution: {
    replacedBy: ['plan.product', 'plan.promotionCode', 'plan.publisher', 'properties.workspaceResourceId'],
  },
  log_analytics_workspace: {
    replacedWhen: {
      // A workspace that is linked to a cluster has the SKU LACluster, whatever the code says.
      sku: {
        of: 'properties.sku.name',
        is: 'value == "LACluster" ? null : replace(value, "CapacityReservation", "PerGB2018")',
        skipsNull: true,
        mayAbstain: true,
      },
    },
  },
  monitor_private_link_scoped_service: {replacedBy: inProperties('linkedResourceId')},
}
