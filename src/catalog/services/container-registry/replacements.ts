import {inProperties, type Replacements} from '../../replacement.js'

export const replacements: Replacements = {
  container_registry: {replacedBy: inProperties('zoneRedundancy')},
}
