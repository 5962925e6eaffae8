import type {Allowance} from '../allowed.js'

export default [] satisfies Allowance[]
