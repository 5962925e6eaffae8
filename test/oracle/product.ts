import {convert} from '../../src/workflows/convert/convert.js'
import {withSandbox} from '../support/sandbox.js'
import type {Converter} from './oracle.js'

/** `azshift convert` with a state, and with every flag that makes it convert more. */
export const AZSHIFT: Converter = {
  convert: (root, state) =>
    withSandbox({files: {...root, '../state.json': state}, providers: []}, async (sandbox) => {
      const result = await convert({
        dir: sandbox.root,
        state: sandbox.path('../state.json'),
        secrets: true,
        allow: 'rewrite',
        accept: ['safeguard-lost'],
        env: sandbox.env,
      })
      return {files: sandbox.files(), reasons: new Map(result.stayed.map(({address, reason}) => [address, reason]))}
    }),
}
