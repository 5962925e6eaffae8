import {lifecycleArgument} from '../../config/meta-arguments.js'
import {blockIdOf, type ResourceDeclaration} from '../../config/module-tree.js'
import {stringOf} from '../../hcl/syntax.js'
import {traversalsIn} from '../../hcl/walk.js'
import {argumentOf} from '../draft/block.js'
import {NULL, reference, sameText} from '../term/build.js'
import {azapiResourcesOf, type Breach, type Rule} from './rule.js'

const READS = /^azapi_resource(_action|_list)?$/

const breaching = (resources: readonly ResourceDeclaration[], faultOf: (one: ResourceDeclaration) => false | string) =>
  resources.flatMap((resource): Breach[] => {
    const reason = faultOf(resource)
    return reason ? [{address: blockIdOf(resource), reason}] : []
  })

export const statedExports: Rule = {
  id: 'TFFR4',
  asks: 'response_export_values on every azapi block',
  breachesIn: ({module}) =>
    breaching(
      [
        ...azapiResourcesOf(module),
        ...[...module.resources.values()].filter(({mode, type}) => mode === 'data' && READS.test(type)),
      ],
      ({block}) => !argumentOf(block, 'response_export_values') && 'It has no response_export_values.',
    ),
}

export const watchedPaths: Rule = {
  id: 'TFFR5',
  asks: 'replace_triggers_refs for what forces a replacement',
  breachesIn: ({module}) =>
    breaching(azapiResourcesOf(module), ({type, block}) => {
      const triggers = traversalsIn(lifecycleArgument(block, 'replace_triggered_by') ?? NULL)
      if (type === 'azapi_resource' && triggers.some(({root}) => root === 'terraform_data')) {
        return 'A terraform_data block replaces it.'
      }
      const refs = argumentOf(block, 'replace_triggers_refs')
      if (!refs) return false
      const paths = refs.kind === 'tuple' ? refs.items.map((item) => stringOf(item)?.trim() ?? '') : []
      const valid = new Set(paths.filter((path) => !['', 'location', 'name'].includes(path)))
      return (
        (paths.length === 0 || valid.size < paths.length) &&
        'Its replace_triggers_refs is no fixed list of distinct body paths.'
      )
    }),
}

export const plainTags: Rule = {
  id: 'TFFR9',
  asks: 'tags = var.tags on every resource that takes tags',
  breachesIn: ({module}) =>
    breaching(azapiResourcesOf(module), ({type, block}) => {
      const tags = argumentOf(block, 'tags')
      if (tags) return !sameText(tags, reference('var', 'tags')) && 'Its tags are not just var.tags.'
      return (
        type === 'azapi_resource' && argumentOf(block, 'location') !== undefined && 'It has a location, and no tags.'
      )
    }),
}
