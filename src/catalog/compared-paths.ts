import type {BodyPath} from './replacement.js'

// `replace_triggers_refs` compares the live body with the code's, letter for letter, and replaces on any difference.
// That is safe only where azurerm did the same: the argument is not computed, has no diff suppression, and is read
// back as it is. From azurerm 4.74's source. No id is among them, since Azure changes the letter case of ids.

const flags = (...names: string[]): Record<BodyPath, string[]> =>
  Object.fromEntries(names.map((name) => [`properties.${name}`, [`properties.${name} || \`false\``]]))

const ADDRESS = {
  sku: ['sku.name', 'sku.tier'],
  zones: ['sort(zones || `[]`)'],
  'properties.publicIPAddressVersion': ['properties.publicIPAddressVersion'],
}

/** By azurerm type and fixed path: JMESPath expressions that read a body as azurerm did, whatever is absent or reordered. */
export const COMPARED_PATHS: Readonly<Record<string, Readonly<Record<BodyPath, readonly string[]>>>> = {
  management_lock: {'properties.level': ['properties.level'], 'properties.notes': ["properties.notes || ''"]},
  nat_gateway: {sku: ['sku.name']},
  public_ip: ADDRESS,
  public_ip_prefix: {...ADDRESS, 'properties.prefixLength': ['properties.prefixLength']},
  servicebus_queue: flags('enablePartitioning', 'requiresDuplicateDetection', 'requiresSession'),
  servicebus_topic: flags('enablePartitioning', 'requiresDuplicateDetection'),
  virtual_machine_extension: {'properties.publisher': ['properties.publisher']},
}
