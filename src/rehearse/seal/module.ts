import {basename, relative, sep} from 'node:path'

import {GENERATED_FILES} from '../../blocks/generated-file.js'
import type {ModuleNode} from '../../config/module-tree.js'
import {argumentOf} from '../../convert/draft/block.js'
import {call, FALSE, literal, NULL} from '../../convert/term/build.js'
import {printExpression} from '../../hcl/print.js'
import {type Attribute, type Block, blocksOf, type Body, type Expression, stringOf} from '../../hcl/syntax.js'
import {asTraversal} from '../../hcl/walk.js'
import {parseEndpoint} from '../../model/address.js'
import {mayRun, settingsKeptBy, sourceOf, typeMayRun} from './providers.js'
import type {SealedFile} from './sealed-file.js'
import {addressOf, StandIns} from './stand-ins.js'

/** What runs a program or an action beside a resource's own change. */
const SIDE_EFFECTS = ['action_trigger', 'connection', 'provisioner']

/** Seals the files of one module. A kind of block that it does not know is refused, since it could do anything. */
export class ModuleSeal {
  readonly standIns: StandIns
  /** The expressions that are still evaluated, but for those of variable blocks. */
  readonly kept: Expression[] = []

  constructor(
    private readonly node: ModuleNode,
    private readonly keepsImports: boolean,
  ) {
    this.standIns = new StandIns(node.module)
  }

  seal(file: SealedFile): void {
    // In JSON, these are the blocks that azshift does not read.
    for (const attribute of file.source.attributes) file.cut(attribute)
    for (const block of file.source.blocks) this.#block(block, file)
  }

  #block(block: Block, file: SealedFile): void {
    const name = block.labels.join('.')
    switch (block.type) {
      case 'terraform':
        return this.#settings(block, file)
      case 'provider':
        return this.#provider(block, file)
      case 'module':
        return this.#call(block, file)
      case 'data':
      case 'ephemeral':
      case 'resource':
        return this.#resource(block, file)
      case 'moved':
      case 'removed':
        return this.#refactoring(block, file)
      case 'import': {
        const isOwn = this.keepsImports && basename(file.source.path) === GENERATED_FILES.imports.name
        return isOwn
          ? undefined
          : file.cut(block, {kind: 'import', name: printExpression(argumentOf(block, 'to') ?? NULL)})
      }
      case 'check':
        return file.cut(block, {kind: 'check', name})
      case 'action':
        return file.cut(block, {kind: 'provisioner', name: `action.${name}`})
      case 'locals':
      case 'output':
        return this.#body(block, file)
      case 'variable':
        return
      default:
        file.refuse(
          block,
          `azshift does not know what a "${block.type}" block may reach.`,
          'Rehearse a copy without it.',
        )
    }
  }

  #settings(settings: Block, file: SealedFile): void {
    for (const block of settings.blocks) {
      const noted = {kind: 'backend', name: [block.type, ...block.labels].join(' ')} as const
      if (block.type === 'required_providers') {
        for (const entry of block.attributes) if (!mayRun(entry.name, this.node.module)) file.cut(entry)
      } else if (file.source.syntax === 'json' && ['backend', 'cloud'].includes(block.type)) {
        // The copy's override file takes its place.
        file.note(block, noted)
      } else {
        file.cut(block, block.type === 'provider_meta' ? undefined : noted)
      }
    }
    if (file.source.syntax === 'json') {
      for (const one of settings.attributes) if (one.name !== 'required_version') file.cut(one)
    }
  }

  #provider(block: Block, file: SealedFile): void {
    const [name = ''] = block.labels
    const kept = settingsKeptBy(sourceOf(name, this.node.module))
    if (!kept) return file.cut(block)
    const isKept = (part: Attribute | Block): boolean => kept.includes(nameOf(part))
    const others = [...block.attributes, ...block.blocks].filter((part) => !isKept(part))
    for (const part of others) {
      if ('name' in part && part.name === 'subscription_id') {
        file.set(part, otherSubscription(this.standIns.redirected(part.value)))
      } else {
        file.cut(part)
      }
    }
    if (others.length > 0) {
      file.note(block, {kind: 'provider-settings', name: `${name}: ${others.map(nameOf).join(', ')}`})
    }
    this.#body({attributes: block.attributes.filter(isKept), blocks: block.blocks.filter(isKept)}, file)
  }

  /** Each call leads to the sealed files, and so Terraform installs no module. */
  #call(block: Block, file: SealedFile): void {
    const {module, children} = this.node
    const [name = ''] = block.labels
    const child = children.get(name) ?? file.refuse(block, `Module "${name}" could not be read.`, 'Run terraform init.')
    const source = relative(module.dir, child.module.dir)
      .replaceAll(sep, '/')
      .replace(/^(?!\.\.(\/|$))/, './')
    for (const attribute of block.attributes) {
      const {value} = attribute
      if (attribute.name === 'version') {
        file.cut(attribute)
      } else if (attribute.name === 'source') {
        file.set(attribute, stringOf(value)?.replace(/\/$/, '') === source ? value : literal(`${source}/`))
      } else if (attribute.name === 'providers') {
        file.set(attribute, this.#passed(value))
      } else {
        this.#body({attributes: [attribute], blocks: []}, file)
      }
    }
  }

  #passed(providers: Expression): Expression {
    if (providers.kind !== 'object') return providers
    const items = providers.items.filter(({value}) => mayRun(asTraversal(value)?.root ?? '', this.node.module))
    return items.length === providers.items.length ? providers : {kind: 'object', items, namesProviders: true}
  }

  #refactoring(block: Block, file: SealedFile): void {
    const ends = ['from', 'to'].map((name) => parseEndpoint(printExpression(argumentOf(block, name) ?? NULL)))
    const isOfOthers = ends.some((end) => end?.kind === 'resource' && !typeMayRun(end.resource.type, this.node.module))
    if (isOfOthers) return file.cut(block)
    for (const part of sideEffectsIn(block, file)) file.cut(part)
  }

  #resource(block: Block, file: SealedFile): void {
    const name = addressOf(block)
    if (this.standIns.blocks.has(name)) return file.cut(block, {kind: 'stand-in', name})
    const effects = [block, ...blocksOf(block, 'lifecycle')].flatMap((body) => sideEffectsIn(body, file))
    for (const part of effects) file.cut(part, nameOf(part) === 'connection' ? undefined : {kind: 'provisioner', name})
    this.#body(block, file, effects)
  }

  #body(body: Body & {readonly type?: string}, file: SealedFile, cut: readonly (Attribute | Block)[] = []): void {
    for (const attribute of body.attributes) {
      if (!cut.includes(attribute)) file.set(attribute, this.#value(attribute, body.type))
    }
    for (const block of body.blocks) if (!cut.includes(block)) this.#body(block, file, cut)
  }

  #value({name, value}: Attribute, within: string | undefined): Expression {
    if (within === 'lifecycle' && name === 'prevent_destroy') return FALSE
    if (within === 'lifecycle' && name === 'replace_triggered_by' && value.kind === 'tuple') {
      const items = value.items.filter((item) => !this.standIns.holds(item))
      return items.length === value.items.length ? value : {kind: 'tuple', items}
    }
    this.kept.push(value)
    return this.standIns.redirected(value)
  }
}

/** JSON has them as arguments. */
function sideEffectsIn({attributes, blocks}: Body, {source}: SealedFile): (Attribute | Block)[] {
  return (source.syntax === 'json' ? attributes : blocks).filter((part) => SIDE_EFFECTS.includes(nameOf(part)))
}

function nameOf(part: Attribute | Block): string {
  if ('name' in part) return part.name
  return part.type === 'dynamic' ? (part.labels[0] ?? '') : part.type
}

/** Made up from the real one, so that two providers share a subscription only where they did. */
const otherSubscription = (real: Expression): Expression => call('try', call('uuidv5', literal('oid'), real), NULL)
