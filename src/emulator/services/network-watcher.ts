import type {Service} from '../service.js'

export default {types: {'Microsoft.Network/networkWatchers': {status: {DELETE: 204}}}} satisfies Service
