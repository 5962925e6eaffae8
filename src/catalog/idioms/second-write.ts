import type {Child} from '../entry.js'

/** For what Azure takes only once the resource exists. Its name comes from the id, so that it follows a replacement. */
export const secondWrite = (role: string, type: string): Omit<Child, 'each'> => ({
  role,
  type,
  builtIn: true,
  name: 'basename(self.id)',
  parent: 'self.parent_id',
})
