import {describeTier} from '../support/index.js'
import {Twins} from './twins.js'

describeTier(3, 'day two of folded associations', () => {
  new Twins('detach-order').compare({
    'detaches an address before deleting it': {steps: [{variables: {ips: ['a', 'd']}}]},
    'detaches whatever else is deleted or renamed': {steps: [{variables: {tiers: ['web'], guard_name: 'nsg-new'}}]},
    'destroys all': {overlaps: true, steps: [{destroy: true}]},
  })
})
