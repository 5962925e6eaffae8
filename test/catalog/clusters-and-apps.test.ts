import {expect} from 'chai'

import {convert} from '../../src/workflows/convert/convert.js'
import {PAID} from '../support/paid.js'
import {withSandbox} from '../support/sandbox.js'

const GROUP = '/subscriptions/s/resourceGroups/rg'
const IDENTITY = 'identity {\ntype = "SystemAssigned"\n}'

const resource = (type: string, lines: string) =>
  `resource "azurerm_${type}" "this" {\nname = "it"\nresource_group_name = "rg"\n${lines}\n}\n`

const cluster = (lines: string, pool = '') =>
  resource(
    'kubernetes_cluster',
    `location = "westeurope"\ndns_prefix = "it"\n${lines}
     default_node_pool {\nname = "system"\nvm_size = "Standard_D2s_v5"\n${pool}\n}`,
  )

const webApp = (config: string, lines = '') =>
  resource(
    'linux_web_app',
    `location = "westeurope"\nservice_plan_id = "${GROUP}/providers/Microsoft.Web/serverFarms/plan"
     site_config {\n${config}\n}\n${lines}`,
  )

const converted = (code: string) =>
  withSandbox({files: {'main.tf': code}, providers: []}, async (box) => {
    const {stayed} = await convert({dir: box.root, env: box.env, secrets: true, ...PAID})
    return {code: box.read('main.tf').replaceAll(/\s+/g, ' '), reasons: stayed.map(({reason}) => reason).join()}
  })

describe('a cluster', () => {
  it('turns off an add-on that it lacks only while Azure has that on', async () => {
    const {code, reasons} = await converted(cluster(IDENTITY))
    expect(reasons).to.equal('')
    expect(code).to.include('"properties.addonProfiles.omsagent | enabled"')
    expect(code).to.match(/output\.omsagent, null\) == true \? \{ enabled = false \} : null/)
  })

  it('ignores only what it leaves to Azure of a scaler profile, since a key in brackets would cover all of that', async () => {
    const {code} = await converted(cluster(`${IDENTITY}\nauto_scaler_profile {\nexpander = "priority"\n}`))
    expect(code).to.include('body.properties.autoScalerProfile.scan-interval,').and.not.include('autoScalerProfile[')
  })

  it("sends Azure's upgrade settings for a pool that has none, only while Azure has others", async () => {
    const {code} = await converted(cluster(IDENTITY))
    expect(code).to.match(/hasOwnUpgradeSettings, null\) != true \? \{\} : \{ upgradeSettings = \{ maxSurge = "10%"/)
  })

  it('stays if azurerm would rebuild its pool beside a stand-in', async () => {
    const {reasons} = await converted(cluster(IDENTITY, 'temporary_name_for_rotation = "spare"'))
    expect(reasons).to.include('stand-in')
  })

  it('stays with a service principal', async () => {
    const {reasons} = await converted(cluster('service_principal {\nclient_id = "a"\nclient_secret = "b"\n}'))
    expect(reasons).to.include('renews its credentials')
  })
})

describe("a web app's site configuration", () => {
  it('is compared with what Azure has, and says what is off', async () => {
    const {code} = await converted(webApp(''))
    expect(code).to.include('/config/web"')
    expect(code).to.include('{ name = null }')
    expect(code).to.include('ipSecurityRestrictions = []')
    expect(code).to.include('healthCheckPath = ""')
  })

  it('keeps the app on azurerm if another tool owns a part of it', async () => {
    const ignoring = 'lifecycle {\nignore_changes = [site_config[0].health_check_path]\n}'
    const {reasons} = await converted(webApp('health_check_path = "/up"', ignoring))
    expect(reasons).to.include('azapi cannot read back')
  })
})

describe("a web app's settings", () => {
  it('are compared with those in Azure, in a way that leaves the body readable', async () => {
    const {code} = await converted(webApp('', 'app_settings = { LEVEL = "info" }'))
    expect(code).to.include('? "config/appsettings/list" : null')
    expect(code).to.match(/nonsensitive\( ?anytrue\(/)
    expect(code.match(/LEVEL = "info"/g)).to.have.length(1)
  })

  it('keep the registry that a deployment has set, while the code has no stack', async () => {
    const carried = /in merge\(data\S+sensitive_output\.values\)[^}]+DOCKER_REGISTRY_SERVER_/
    const settings = 'app_settings = { LEVEL = "info" }'
    expect((await converted(webApp('', settings))).code).to.match(carried)
    expect((await converted(webApp('application_stack {\nphp_version = "8.3"\n}', settings))).code).not.to.match(
      carried,
    )
  })

  it('are only counted where the code has none, and cleared only while Azure has some', async () => {
    const {code} = await converted(webApp(''))
    expect(code).not.to.include('sensitive')
    for (const cleared of ['appSettings = []', 'connectionStrings = []', 'azureStorageAccounts = {}']) {
      expect(code).to.include(`? { ${cleared} } : {}`)
    }
    expect(code).to.include('siteConfig = merge( local.site_config,')
  })

  it('keep it on azurerm if another tool owns them, though the code has none', async () => {
    for (const argument of ['app_settings', 'connection_string', 'storage_account']) {
      const {reasons} = await converted(webApp('', `lifecycle {\nignore_changes = [${argument}]\n}`))
      expect(reasons).to.include(`ignore_changes names ${argument}`)
    }
  })
})

describe('a container app', () => {
  const containerApp = (template: string) =>
    resource(
      'container_app',
      `container_app_environment_id = "${GROUP}/providers/Microsoft.App/managedEnvironments/apps"
       revision_mode = "Single"
       template {\n${template}\ncontainer {\nname = "web"\nimage = "web"\ncpu = 1\nmemory = "2Gi"\n}\n}`,
    )

  it('sends its revision suffix only while Azure has another', async () => {
    const {code} = await converted(containerApp('revision_suffix = "v1"'))
    expect(code).to.include('"v1" == try(data.azapi_resource.this_current.output.revisionSuffix, null) ? {} :')
  })

  it('says that it has no ingress, so that one which appears shows', async () => {
    expect((await converted(containerApp(''))).code).to.include('ingress = null dapr = null')
  })

  it("is written while Azure has a key too many in a scale rule's metadata", async () => {
    const rule = 'custom_scale_rule {\nname = "bus"\ncustom_rule_type = "cron"\nmetadata = { start = "0" }\n}'
    const {code} = await converted(containerApp(rule))
    expect(code).to.include('custom.metadata.*[]')
    expect(code.match(/start = "0"/g)).to.have.length(1)
    expect(code).to.include('? { name = null } : {}')
  })
})

describe("a machine's extension", () => {
  const extension = (lines: string) => `resource "azurerm_virtual_machine_extension" "this" {
    name = "it"\nvirtual_machine_id = "${GROUP}/providers/Microsoft.Compute/virtualMachines/host"
    publisher = "p"\ntype = "t"\ntype_handler_version = "1.0"
    settings = jsonencode({ proxy = { address = "a" } })\n${lines}\n}\n`

  it('is written while Azure has a key too many in its settings', async () => {
    const {code} = await converted(extension(''))
    expect(code).to.include('? { name = null } : {}')
    expect(code.match(/address = "a"/g)).to.have.length(1)
  })

  it('is not, if their changes are ignored', async () => {
    const {code, reasons} = await converted(extension('lifecycle {\nignore_changes = [settings]\n}'))
    expect(reasons).to.equal('')
    expect(code).not.to.include('name = null')
  })
})
