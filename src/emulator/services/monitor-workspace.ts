import type {EmulatedService} from '../service.js'

export default {
  routes: [
    // The SDK that azurerm uses (azuremonitorworkspaces, 2023-04-03) takes only 202 and 204 for a delete.
    {
      method: 'DELETE',
      path: /\/Microsoft\.Monitor\/accounts\/[^/]+$/i,
      answer({path}, store) {
        store.delete(path)
        return {status: 204}
      },
    },
  ],
} satisfies EmulatedService
