import {expect} from 'chai'

import {convert} from '../../src/workflows/convert/convert.js'
import {bare, block, converting, squeezed} from '../convert/snippets.js'
import {readFiles} from '../support/folder.js'
import {withFolder} from '../support/scratch.js'

const ADMINISTRATOR = 'login_username = "admins"\nobject_id = var.group\nazuread_authentication_only = true'
const sqlServer = (lines) => block('mssql_server', 'main', `version = "12.0"\n${lines}`)
const postgresql = (lines = '') =>
  block('postgresql_flexible_server', 'main', `version = "17"\nsku_name = "B_Standard_B1ms"\n${lines}`)

describe('a SQL server', () => {
  it('has its Entra administrator edited through children', async () => {
    const {text} = await converting(sqlServer(`azuread_administrator {\n${ADMINISTRATOR}\n}`))
    expect(text).to.match(/ignore_changes = \[[^\]]*body\.properties\.administrators/)
    expect(text).to.match(/servers\/administrators@[^}]*login = "admins"/)
    expect(text).to.match(/servers\/azureADOnlyAuthentications@[^}]*azureADOnlyAuthentication = true/)
  })

  it('stays if that administrator may come and go', async () => {
    const dynamic = `dynamic "azuread_administrator" {\nfor_each = var.admins\ncontent {\n${ADMINISTRATOR}\n}\n}`
    expect((await converting(sqlServer(dynamic))).stayed).to.deep.equal({'azurerm_mssql_server.main': 'unsupported'})
  })

  it("states a database's encryption, and leaves its read scale alone once it is made", async () => {
    const {text} = await converting(bare('mssql_database', 'main', 'name = "main"\nserver_id = var.server'))
    expect(text).to.match(/transparentDataEncryption@[^}]*state = "Enabled"/)
    expect(text).to.contain('readScale = "Disabled"')
    expect(text).to.match(/ignore_changes = \[[^\]]*body\.properties\.readScale/)
  })

  it("sends back a database's SKU and size while the code has none", async () => {
    const database = async (lines = '') =>
      (await converting(bare('mssql_database', 'main', `name = "main"\nserver_id = var.server\n${lines}`))).text
    expect(await database()).to.match(/ignore_changes = \[[^\]]*body\.sku,[^\]]*body\.properties\.maxSizeBytes/)
    expect(await database('sku_name = var.sku\nmax_size_gb = var.size'))
      .to.contain('sku.{name: name, capacity: capacity}')
      .and.contain('"properties.maxSizeBytes"')
  })

  it('leaves a long-term retention alone while the code has no value for it', async () => {
    const lines = 'name = "main"\nserver_id = var.server\nlong_term_retention_policy {\nweekly_retention = "P1W"\n}'
    const {text} = await converting(bare('mssql_database', 'main', lines))
    expect(text).to.contain('weeklyRetention = "P1W"').and.not.contain('PT0S')
  })

  it("replaces a database for a collation or a ledger that Azure's lacks, also from null", async () => {
    const lines = 'name = "main"\nserver_id = var.server\ncollation = var.collation\nledger_enabled = var.ledger'
    const {text} = await converting(bare('mssql_database', 'main', lines), {guards: true})
    for (const [key, input] of Object.entries({collation: 'var.collation', isLedgerOn: 'var.ledger'})) {
      expect(new RegExp(String.raw`${key} = anytrue\(.*?\]\)`).exec(text)?.[0])
        .to.contain(input)
        .and.contain(`_current.output.${key}`)
    }
  })

  it("sees that a database's alerts have lost their storage, and takes it away with its argument", async () => {
    const lines = 'name = "main"\nserver_id = var.server\nthreat_detection_policy {\nstate = "Enabled"\n}'
    const {text} = await converting(bare('mssql_database', 'main', lines))
    expect(text).to.contain('storageEndpoint = ""').and.contain('ignore_missing_property = false')
  })

  it("guards no tier that is only Azure's, though a local holds it", async () => {
    const lines = 'name = "main"\nserver_id = var.server\nsku_name = var.sku\nelastic_pool_id = var.pool'
    const {files} = await converting(bare('mssql_database', 'main', lines), {guards: false})
    const text = await withFolder(files, async (dir) => {
      await convert({dir, guards: true})
      return squeezed(readFiles(dir)['main.tf'])
    })
    expect(/"terraform_data" "\w+_one_way".*?input =/.exec(text)?.[0])
      .to.contain('var.sku')
      .and.not.match(/local\.|data\./)
  })

  it("sends back a warehouse's SKU as Azure spells it", async () => {
    const {text} = await converting(
      bare('mssql_database', 'main', 'name = "main"\nserver_id = var.server\nsku_name = "DW100c"'),
    )
    expect(text).to.match(/output\.objective, null\) == local\.\w+_sku/)
    expect(text.match(/DW100c/g)).to.have.length(1)
  })

  it("guards a database's tier in lines that fit", async () => {
    const code = bare('mssql_database', 'main', 'name = "main"\nserver_id = var.server\nsku_name = var.sku')
    const lines = String((await converting(code, {guards: true})).files['main.tf']).split('\n')
    expect(lines.filter((line) => line.length > 140)).to.deep.equal([])
  })
})

describe('a PostgreSQL server', () => {
  it('is made with 32 GiB, and may then grow', async () => {
    const {text} = await converting(postgresql())
    expect(text).to.contain('storageSizeGB = 32 tier = "P4"')
    expect(text).to.match(/ignore_changes = \[[^\]]*body\.properties\.storage\.storageSizeGB/)
  })

  it('is not replaced, as if it had shrunk, when its size becomes null', async () => {
    const {text} = await converting(postgresql('storage_mb = var.size'), {guards: true})
    const watcher = /"terraform_data" "\w+_one_way".*?input =/.exec(text)?.[0]
    expect(watcher)
      .to.contain('var.size')
      .and.not.match(/\b32\)/)
  })

  it('keeps its login while the input is null, and is not replaced for its first', async () => {
    const {text} = await converting(postgresql('administrator_login = var.login'), {guards: true})
    expect(text).to.contain('"properties.administratorLogin"').and.contain('_once_set').and.not.contain('anytrue')
  })

  it('has its maintenance window turned off when the block is gone', async () => {
    expect((await converting(postgresql())).text).to.contain('customWindow = "Disabled"')
  })
})

describe('a search service', () => {
  it('states the default hosting mode to leave high density, and replaces for nothing that Azure has', async () => {
    const code = block('search_service', 'main', 'sku = "standard3"\nhosting_mode = var.mode')
    const {text} = await converting(code, {guards: true})
    expect(text).to.contain("'Density') && 'Default'")
    expect(/"terraform_data" "\w+_replacement" \{.*?\} \}/.exec(text)?.[0])
      .to.contain('var.mode')
      .and.not.contain('_current')
  })
})
