import {inProperties, oneWay, type Replacements} from '../../replacement.js'

export const replacements: Replacements = {
  key_vault_key: {
    replacedBy: inProperties('keySize', 'kty'),
    replacedOnceSet: inProperties('curveName'),
    replacedWhen: {expires: oneWay('properties.attributes.exp')},
  },
}
