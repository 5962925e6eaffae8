import {describeTier} from '../support/index.js'
import {Twins} from './twins.js'

describeTier(3, 'day two of bodies that read what Azure gives to other resources', () => {
  new Twins('every-edit').compare({
    'applies one tag edit after another': {
      onlyTags: true,
      steps: [{variables: {tags: {env: 'one'}}}, {variables: {tags: {env: 'two'}}}],
    },
    'follows a replaced identity': {steps: [{variables: {identity_name: 'id-new'}}]},
  })
})
