import type {ConvertSettings} from '../../src/workflows/convert/convert.js'

/** Pays every price, so that a root converts whole. */
export const PAID = {allow: 'rewrite', accept: ['safeguard-lost']} as const satisfies ConvertSettings

export const PAID_FLAGS = ['--allow', 'rewrite', '--accept', 'safeguard-lost']
