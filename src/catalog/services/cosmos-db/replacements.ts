import {inProperties, type Replacements} from '../../replacement.js'

export const replacements: Replacements = {
  cosmosdb_sql_role_assignment: {replacedBy: inProperties('principalId', 'scope')},
  cosmosdb_sql_role_definition: {replacedBy: inProperties('type')},
}
