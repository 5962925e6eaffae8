import type {Allowance} from '../allowed.js'

const MACHINES = ['linux_virtual_machine', 'windows_virtual_machine']
const SOURCES = '(gallery_)?image_reference_id|source_resource_id|source_uri|storage_account_id|upload_size_bytes'

export default [
  {
    types: ['managed_disk'],
    matches: new RegExp(String.raw`^set (full|minimal)\.(${SOURCES}) = .* azurerm replace, ours nothing$`),
    reason: 'An empty disk has no source, and azurerm sends none. It would only swap the disk for another empty one.',
  },
  {
    types: ['managed_disk', ...MACHINES],
    matches: /^set (full|minimal)\.\S*secure_vm_disk_encryption_set_id = .* azurerm replace, ours nothing$/,
    reason:
      'Only a confidential disk takes this set. azurerm deletes any other for it, and then refuses to make it again.',
  },
  {
    types: ['managed_disk'],
    matches:
      /^drift \S+ properties\.encryption\.type: .* => |^drift on \w+ that azurerm leaves.* properties\.(encryption\.type|encryptionSettingsCollection\.enabled): /,
    reason:
      'The disk claims an encryption for which it names no key. A real change brings a key too, which azurerm does not leave alone.',
  },
  {
    types: ['managed_disk'],
    matches: /^drift on minimal that azurerm corrects.* properties\.diskAccessId: azurerm "[^"]+", ours \(nothing\)$/,
    reason:
      'azurerm plans to take the disk access off, but its PATCH leaves the key out. The converted code takes it off.',
  },
  {
    types: MACHINES,
    matches:
      /virtualMachines\/restored \S+\.osDisk\.managedDisk\.storageAccountType: azurerm \(nothing\), ours "Standard_LRS"$/,
    reason:
      'Neither twin names a SKU for a disk that exists. The emulator fills one in for no key, but not for the "" that azurerm sends.',
  },
  {
    types: MACHINES,
    matches: /\.billingProfile\.maxPrice: azurerm -0\.5, ours -1$/,
    reason:
      'Azure takes a price above zero, or -1. azurerm leaves out any other for a new machine, and so does the converted code.',
  },
  {
    types: MACHINES,
    matches:
      /^(?!drift on \w+ that azurerm leaves).*(additionalCapabilities\.\w+Enabled: azurerm true, ours false|\.rebootSetting: azurerm "IfRequired", ours \(nothing\))$/,
    reason: 'azurerm plans to turn this off, but its PATCH leaves the key out. The converted code turns it off.',
  },
  {
    types: MACHINES,
    matches: /^drift on minimal .*\.networkInterfaces\[0\]\.properties\.primary: azurerm false, ours true$/,
    reason: "A machine's only interface is its primary one.",
  },
  {
    types: MACHINES,
    matches:
      /^take from\/unset \d+ arguments of full => (store \S+ identity\.userAssignedIdentities\.\S+: azurerm \(nothing\)|second plan: .* identity\[0\]\.identity_ids\[0\]: "[^"]+" -> \(nothing\))/,
    reason:
      "The last id goes while the type stays UserAssigned. Both twins send a PUT without it, which by azurerm's source takes it away. The emulator merges the ids unless they are null.",
  },
  {
    types: ['managed_disk'],
    matches: /^change full\.disk_encryption_set_id: .* => fails: data\.\S+_encryption_set\[0\]: Resource not found/,
    reason:
      'The set does not exist. azurerm reads it too, and says so in the apply, where the converted code does in the plan.',
  },
  {
    types: MACHINES,
    matches: /^change full\.os_disk\[0\]\.disk_size_gb: .*: azurerm update that fails, ours nothing$/,
    reason:
      'An ephemeral OS disk has no resource to resize. azurerm fails on this edit, and the converted code sends nothing.',
  },
] satisfies Allowance[]
