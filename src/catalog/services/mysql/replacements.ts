import {inProperties, type Replacements} from '../../replacement.js'

export const replacements: Replacements = {
  mysql_flexible_database: {replacedBy: inProperties('charset', 'collation')},
}
