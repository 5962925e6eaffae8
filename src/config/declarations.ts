import {printExpression} from '../hcl/print.js'
import {placeIn} from '../hcl/source-text.js'
import {
  attributeOf,
  type Block,
  blocksOf,
  type Expression,
  type HclFile,
  stringArgument,
  stringOf,
} from '../hcl/syntax.js'
import {type Endpoint, parseEndpoint} from '../model/address.js'
import {AzshiftError, formatPlace} from '../model/diagnostic.js'
import {isOverrideFile} from '../model/files/file-names.js'
import {destroys} from './meta-arguments.js'
import {
  blockIdOf,
  type CallDeclaration,
  type Declaration,
  type Module,
  type RequiredProvider,
  type ResourceDeclaration,
} from './module-tree.js'

const NAMED = new Set(['data', 'module', 'output', 'resource', 'variable'])

/** Gathers what a folder's files declare. */
export function declareModule(dir: string, downloaded: boolean, files: readonly HclFile[]): Module {
  const inOrder = [
    ...files.filter((file) => !isOverrideFile(file.path)),
    ...files.filter((file) => isOverrideFile(file.path)),
  ]
  const declarations = mergeOverrides(
    inOrder.flatMap((file) =>
      file.blocks.map((block) => ({block, file, place: placeIn(file, block.span.start), overrides: []})),
    ),
  )
  const ofType = (type: string): Declaration[] => declarations.filter(({block}) => block.type === type)
  const byName = (type: string): Map<string, Declaration> =>
    new Map(ofType(type).map((one) => [one.block.labels[0] ?? '', one]))
  const resources = declarations
    .filter(({block}) => block.type === 'resource' || block.type === 'data')
    .map(declareResource)

  return {
    dir,
    downloaded,
    files,
    resources: new Map(resources.map((one) => [blockIdOf(one), one])),
    calls: new Map(
      ofType('module')
        .map(declareCall)
        .map((call) => [call.name, call]),
    ),
    variables: byName('variable'),
    outputs: byName('output'),
    locals: new Map(
      ofType('locals').flatMap(({block, file}) =>
        block.attributes.map((attribute) => [attribute.name, {attribute, file}]),
      ),
    ),
    providers: ofType('provider'),
    settings: ofType('terraform'),
    requiredProviders: new Map(ofType('terraform').flatMap(requiredProvidersOf)),
    moved: ofType('moved').map((one) => ({...one, from: endpointOf(one, 'from'), to: endpointOf(one, 'to')})),
    removed: ofType('removed').map((one) => ({...one, from: endpointOf(one, 'from'), destroy: destroys(one.block)})),
    imports: ofType('import'),
  }
}

function mergeOverrides(declarations: readonly Declaration[]): Declaration[] {
  const merged = new Map<Declaration | string, Declaration>()
  for (const declaration of declarations) {
    const key = identityOf(declaration) ?? declaration
    const base = merged.get(key)
    if (base && !isOverrideFile(declaration.file.path)) {
      // Each unit that shares a source may add a block of the same name.
      if (base.file.suppliedBy ?? declaration.file.suppliedBy) {
        merged.set(declaration, declaration)
        continue
      }
      const message = `This block is declared twice; the other is at ${formatPlace(base.place)}.`
      throw new AzshiftError({
        code: 'duplicate-block',
        message,
        remedy: 'Rename or remove one.',
        place: declaration.place,
      })
    }
    merged.set(
      key,
      base
        ? {...base, block: overridden(base.block, declaration.block), overrides: [...base.overrides, declaration]}
        : declaration,
    )
  }
  return [...merged.values()]
}

function identityOf({block}: Declaration): string | undefined {
  if (block.type === 'provider') return `provider ${block.labels[0]} ${stringArgument(block, 'alias')}`
  return NAMED.has(block.type) ? [block.type, ...block.labels].join(' ') : undefined
}

function overridden(base: Block, override: Block): Block {
  const kindOf = (block: Block): string | undefined => (block.type === 'dynamic' ? block.labels[0] : block.type)
  const replaced = new Set(override.blocks.map(kindOf))
  const [lifecycle] = blocksOf(base, 'lifecycle')
  return {
    ...base,
    attributes: [...base.attributes.filter(({name}) => !attributeOf(override, name)), ...override.attributes],
    blocks: [
      ...base.blocks.filter((block) => !replaced.has(kindOf(block))),
      ...override.blocks.map((block) =>
        block.type === 'lifecycle' && lifecycle ? overridden(lifecycle, block) : block,
      ),
    ],
  }
}

function declareResource(declaration: Declaration): ResourceDeclaration {
  const {block, file, place, overrides} = declaration
  const [type, name] = block.labels
  if (type === undefined || name === undefined) throw invalid(declaration, 'a type and a name')
  return {block, file, place, overrides, mode: block.type === 'data' ? 'data' : 'managed', type, name}
}

function declareCall(declaration: Declaration): CallDeclaration {
  const [name] = declaration.block.labels
  const source = attributeOf(declaration.block, 'source')?.value
  if (name === undefined || !source) throw invalid(declaration, 'a name and a source')
  const map = attributeOf(declaration.block, 'providers')?.value
  const providers =
    map?.kind === 'object' ? new Map(map.items.map(({key, value}) => [textOf(key), textOf(value)])) : undefined
  return {...declaration, name, source: textOf(source), providers}
}

function requiredProvidersOf({block, file}: Declaration): [string, RequiredProvider][] {
  return blocksOf(block, 'required_providers')
    .flatMap((required) => required.attributes)
    .map((attribute) => {
      const items = attribute.value.kind === 'object' ? attribute.value.items : []
      const item = (name: string): Expression | undefined => items.find(({key}) => stringOf(key) === name)?.value
      const list = item('configuration_aliases')
      const aliases = list?.kind === 'tuple' ? list.items.map((alias) => textOf(alias).replace(/^.*?\./, '')) : []
      const version = stringOf(item('version') ?? attribute.value)
      return [attribute.name, {source: stringOf(item('source')), version, aliases, attribute, file}]
    })
}

function endpointOf(declaration: Declaration, name: string): Endpoint {
  const value = attributeOf(declaration.block, name)?.value
  const endpoint = value && parseEndpoint(printExpression(value))
  if (!endpoint) throw invalid(declaration, `the address of a resource or a module in "${name}"`)
  return endpoint
}

/** A string's value, or a bare reference's spelling. */
export function textOf(expression: Expression): string {
  return stringOf(expression) ?? printExpression(expression)
}

function invalid({block, place}: Declaration, needs: string): AzshiftError {
  const remedy = 'Correct the block; `terraform validate` says more.'
  return new AzshiftError({code: 'invalid-block', message: `A ${block.type} block needs ${needs}.`, remedy, place})
}
