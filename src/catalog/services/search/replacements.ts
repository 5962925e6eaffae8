import {inProperties, onlyUpgraded, type Replacements} from '../../replacement.js'

export const replacements: Replacements = {
  search_service: {
    replacedBy: inProperties('hostingMode'),
    replacedWhen: {
      family: {of: 'sku.name', is: 'replace(value, "/^(basic|standard[23])$/", "standard")'},
      sku: onlyUpgraded('sku.name', ['basic', 'standard', 'standard2', 'standard3']),
    },
  },
}
