import {expect} from 'chai'

import {convert} from '../../src/workflows/convert/convert.js'
import {PAID} from '../support/paid.js'
import {withSandbox} from '../support/sandbox.js'

const appWith = (type: string, lines: string) => `resource "azurerm_${type}" "this" {
  name                = "app"
  resource_group_name = "rg"
  location            = "westeurope"
  service_plan_id     = "/subscriptions/s/resourceGroups/rg/providers/Microsoft.Web/serverFarms/plan"
  ${lines}

  site_config {}
}
`

const SETTINGS = 'app_settings = { LEVEL = "info" }'
const STORAGE = 'storage_account_name = "functions"\nstorage_account_access_key = "key"'

const CASES = [
  {name: 'converts with no settings', lines: '', secrets: false},
  {name: 'converts with settings under --secrets', lines: SETTINGS, secrets: true},
  {name: 'stays with settings and no --secrets', lines: SETTINGS, secrets: false, reason: /Pass --secrets/},
  {
    name: 'stays when another tool owns its settings',
    lines: `${SETTINGS}\nlifecycle {\nignore_changes = [app_settings]\n}`,
    secrets: true,
    reason: /ignore_changes names app_settings/,
  },
  {
    name: 'stays when azurerm may have named its content share',
    type: 'linux_function_app',
    lines: `${STORAGE}\n${SETTINGS}`,
    secrets: true,
    reason: /WEBSITE_CONTENTSHARE/,
  },
  {
    name: 'converts when the code names its content share',
    type: 'linux_function_app',
    lines: `${STORAGE}\napp_settings = { WEBSITE_CONTENTSHARE = "app-1a2b" }`,
    secrets: true,
  },
]

describe('an app', () => {
  for (const {name, type = 'linux_web_app', lines, secrets, reason} of CASES) {
    it(name, () =>
      withSandbox({files: {'main.tf': appWith(type, lines)}, providers: []}, async (box) => {
        const result = await convert({dir: box.root, env: box.env, secrets, ...PAID})
        expect(box.read('main.tf').includes(`resource "azurerm_${type}"`)).to.equal(reason !== undefined)
        if (reason) expect(JSON.stringify(result)).to.match(reason)
      }),
    )
  }
})
