import {inProperties, oneWay, type Replacements} from '../../replacement.js'

export const replacements: Replacements = {
  container_app: {replacedBy: inProperties('managedEnvironmentId')},
  container_app_environment: {
    replacedBy: inProperties('vnetConfiguration', 'zoneRedundant'),
    replacedOnceSet: inProperties('infrastructureResourceGroup'),
    replacedBySecret: {dapr_application_insights_connection_string: 'properties.daprAIConnectionString'},
    replacedWhen: {
      // Azure may add the Consumption profile by itself, so a list with only that says nothing.
      profiles: {
        ...oneWay('properties.workloadProfiles.*.name', 'length(value) == 1 ? null : length(value) > 0'),
        mayAbstain: true,
      },
      first_profile: {
        of: 'properties.workloadProfiles.*.name',
        is: 'length(value) > 0 ? true : null',
        unlessLive: 'length(properties.workloadProfiles || `[]`) > `0`',
      },
    },
  },
}
