import type {CarriedFeature} from './carried.js'

/** What azurerm did on destroy whatever its `features` say, by type less the `azurerm_`. */
export const ON_EVERY_DESTROY: Readonly<Record<string, Pick<CarriedFeature, 'parameter'>>> = {
  // Without it, Azure refuses to delete a pool that has session hosts.
  virtual_desktop_host_pool: {parameter: 'force'},
}
