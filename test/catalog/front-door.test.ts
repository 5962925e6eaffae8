import {expect} from 'chai'

import {at} from '../../src/emulator/document.js'
import {bare} from '../convert/snippets.js'
import {converted, GROUP_ID} from './converted.js'

const PROFILE = `${GROUP_ID}/providers/Microsoft.Cdn/profiles/front`

const ORIGIN = bare(
  'cdn_frontdoor_origin',
  'web',
  `count = 2
  name = "web\${count.index}"
  cdn_frontdoor_origin_group_id = "${PROFILE}/originGroups/web"
  host_name = "web.example.com"
  certificate_name_check_enabled = true`,
)

const route = (lines: string) =>
  bare(
    'cdn_frontdoor_route',
    'web',
    `name = "web"
    cdn_frontdoor_endpoint_id = "${PROFILE}/afdEndpoints/main"
    cdn_frontdoor_origin_group_id = "${PROFILE}/originGroups/web"
    patterns_to_match = ["/*"]
    supported_protocols = ["Https"]
    ${lines}`,
  )

describe('a Front Door route', () => {
  it('still waits for its origins', async () => {
    const {files} = await converted(ORIGIN + route('cdn_frontdoor_origin_ids = azurerm_cdn_frontdoor_origin.web[*].id'))
    expect(files['main.tf']).to.match(/depends_on = \[azapi_resource\.\w*origin\w*]/)
  })

  it('keeps its rule sets in the order that Azure runs them, and adds a new one last', async () => {
    const [a, b, c, gone] = ['a', 'b', 'c', 'gone'].map((name) => `${PROFILE}/ruleSets/${name}`)
    const live = {properties: {ruleSets: [c, gone, b].map((id) => ({id}))}}
    const {resourcesOf} = await converted(
      route(`cdn_frontdoor_rule_set_ids = ["${a}", "${b}", "${c}"]`),
      undefined,
      live,
    )
    const [resource] = resourcesOf('Microsoft.Cdn/profiles/afdEndpoints/routes')
    expect(at(resource, 'body.properties.ruleSets')).to.deep.equal([c, b, a].map((id) => ({id})))
  })
})
