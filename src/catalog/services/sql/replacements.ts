import {filledIn, inProperties, oneWay, type Replacements} from '../../replacement.js'

export const replacements: Replacements = {
  mssql_database: {
    replacedOnceSet: inProperties('collation', 'isLedgerOn'),
    replacedWhen: {hyperscale: {...oneWay('sku.name', 'startswith(value, "HS")'), skipsNull: true}},
  },
  mssql_server: {
    replacedBy: inProperties('version'),
    replacedOnceSet: inProperties('administratorLogin'),
    replacedWhen: {login: filledIn('properties.administratorLogin')},
  },
}
