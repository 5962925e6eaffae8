import {describeTier} from '../support/index.js'
import {migratesAllButTheCorrupt} from './recovery.js'

describeTier(3, 'batch', () => {
  it('migrates a root with two workspaces, names a corrupt one, and then redoes only that', () =>
    migratesAllButTheCorrupt(2))
})
