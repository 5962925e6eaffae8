import type {EmulatedService} from '../service.js'

export default {types: {'Microsoft.Network/networkWatchers': {status: {DELETE: 204}}}} satisfies EmulatedService
