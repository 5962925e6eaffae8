import type {NamelessType} from './nameless.js'
import {serviceKey} from './service-keys.js'
import {byType} from './service-lookup.js'

/** Takes an ARM type, with or without its version, or an azurerm type. */
export const namelessType = byType((services, type): NamelessType | undefined =>
  services
    .flatMap(({nameless = []}) => nameless)
    .find((each) => serviceKey(each.type) === serviceKey(type) || each.azurermType === type),
)

export const friendlyNameArgument = byType((services, azurermType): string | undefined =>
  services.flatMap(({friendlyNames}) => friendlyNames?.[azurermType] ?? []).at(-1),
)
