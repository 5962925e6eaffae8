import {join} from 'node:path'

import type {Declaration, Module, ModuleTree} from '../../config/module-tree.js'
import {OLDEST_AZAPI} from '../../convert/module/constraints.js'
import {providerBlocks} from '../../convert/module/providers.js'
import {mismatches} from '../../convert/passes/providers.js'
import {ModuleScope} from '../../convert/term/module-scope.js'
import {withLineEndings} from '../../hcl/block-edit.js'
import {formatHcl} from '../../hcl/format.js'
import {parseHcl} from '../../hcl/parse.js'
import {printExpression} from '../../hcl/print.js'
import type {HclFile} from '../../hcl/syntax.js'
import type {Diagnostic} from '../../model/diagnostic.js'
import {combineEdits, type FileEdit} from '../../model/files/file-edit.js'
import {textIfAny} from '../../model/files/text-if-any.js'
import {unlessRefused} from '../../model/run/unless-refused.js'
import type {Unit} from '../../terraform/terragrunt/unit.js'
import type {OpenedRoot} from '../convert/deployment.js'
import {withExposed, withGenerated, withInput} from './config-edit.js'
import {neededInputs} from './inputs.js'
import {aliasOf, templatedTwins, type Twin, twinFor, twinIn, twinText, verbatim} from './providers.js'

/** The edits that a Terragrunt unit needs for its source to run on azapi. They go on top of the pending ones. */
export interface Fitted {
  readonly edits: readonly FileEdit[]
  readonly diagnostics: readonly Diagnostic[]
}

const REQUIREMENT = formatHcl(
  `terraform {\nrequired_providers {\nazapi = {\nsource = "Azure/azapi"\nversion = "~> ${OLDEST_AZAPI}"\n}\n}\n}`,
)

/** Settings that are never written with the value that they had in this run. */
const CREDENTIALS = /^(client_(certificate(_password)?|secret)|oidc_(request_)?token)$/

/** Gives a unit the inputs that its source has gained, and an azapi provider like the azurerm one that it generates. */
export async function fitUnit(opened: OpenedRoot, pending: readonly FileEdit[], mayInstall = false): Promise<Fitted> {
  const {unit} = opened.tree.root.module
  if (!unit) return {edits: [], diagnostics: []}
  const after = await (mayInstall ? opened.root.fullConfig(pending) : opened.root.config(pending))
  return usesAzapi(after) ? new Fitting(opened, pending, unit).run(after) : {edits: [], diagnostics: []}
}

function usesAzapi({nodes}: ModuleTree): boolean {
  const modules = nodes.map(({module}) => module)
  return modules.some(({resources}) => [...resources.values()].some(({type}) => type.startsWith('azapi_')))
}

class Fitting {
  readonly #before: string | undefined
  readonly #diagnostics: Diagnostic[] = []
  #config: HclFile
  #others: FileEdit[] = []

  constructor(
    private readonly opened: OpenedRoot,
    private readonly pending: readonly FileEdit[],
    private readonly unit: Unit,
  ) {
    const path = join(unit.dir, 'terragrunt.hcl')
    this.#before = pending.find((edit) => edit.path === path)?.after ?? textIfAny(path)
    this.#config = parseHcl(path, this.#before ?? '')
  }

  async run(after: ModuleTree): Promise<Fitted> {
    const {module} = after.root
    // An override, since a module may have only one required_providers block, and Terragrunt may be generating it.
    if (!module.requiredProviders.has('azapi')) {
      this.#config = withGenerated(this.#config, 'azapi_requirement', 'azapi_override.tf', REQUIREMENT)
    }
    for (const provider of providerBlocks(module, 'azurerm').filter(({file}) => file.suppliedBy)) {
      const twin = twinIn(module, provider)
      this.#diagnostics.push(...mismatches(provider, twin, new ModuleScope(module)))
      if (!twin) await this.#mirror(provider, module)
    }
    const {inputs, diagnostics} = await neededInputs(this.opened, after, this.#config)
    this.#config = inputs.reduce(withInput, this.#config)
    this.#diagnostics.push(...diagnostics)

    if (this.unit.isEditable || this.#config.text === (this.#before ?? '')) {
      return {edits: this.#editsWith(this.#config), diagnostics: this.#diagnostics}
    }
    const message = `azshift does not edit terragrunt.hcl.json. The unit needs:\n${this.#config.text}`
    const place = {file: this.unit.dir}
    return {
      edits: this.#others,
      diagnostics: [...this.#diagnostics, {severity: 'error', code: 'unit-edit-needed', message, place}],
    }
  }

  async #mirror(provider: Declaration, module: Module): Promise<void> {
    const wanted = twinFor(provider.block, module)
    if (wanted.size === 0) return
    const {file, block} = provider
    if (file.suppliedBy === 'unit' && file.syntax === 'native') {
      const before = this.#others.find(({path}) => path === file.path)?.after ?? file.text
      const after = before.trimEnd() + withLineEndings(`\n\n${twinText(wanted)}\n`, file, 0)
      this.#others = combineEdits(this.#others, [{path: file.path, before, after}])
      return
    }

    // In the unit, and not beside azurerm's: a unit whose module does not require azapi could not run with it.
    const name = ['azapi_provider', aliasOf(block) ?? []].flat().join('_')
    const generating = (config: HclFile, twin: Twin): HclFile =>
      withGenerated(config, name, `${name}.tf`, twinText(twin))
    for (const {twin, reads} of this.unit.isEditable ? templatedTwins(provider, module, this.#config) : []) {
      const config = generating(reads ? withExposed(this.#config, reads.label) : this.#config, twin)
      if (!(await this.#gives(config, provider, wanted))) continue
      this.#config = config
      return
    }

    const plain = [...wanted].filter(([setting, value]) => !CREDENTIALS.test(setting) || !value.includes('"'))
    this.#config = generating(this.#config, new Map(plain.map(([setting, value]) => [setting, verbatim(value)])))
    const left = [...wanted.keys()].filter((setting) => !plain.some(([kept]) => kept === setting))
    this.#diagnostics.push({
      severity: 'warning',
      code: 'provider-differs',
      message: `The generated azapi provider has the values that azurerm's had in this run${left.length > 0 ? `, and no ${left.join(' or ')}` : ''}.`,
      remedy: `If they differ between machines, give generate "${name}" the same expressions. azapi also reads the ARM_* variables.`,
      place: {file: this.#config.path},
    })
  }

  /** Whether Terragrunt makes exactly the wanted twin of this configuration. */
  async #gives(config: HclFile, provider: Declaration, wanted: Twin): Promise<boolean> {
    const tree = await unlessRefused(this.opened.root.config(combineEdits(this.pending, this.#editsWith(config))))
    const settings = (tree && twinIn(tree.root.module, provider)?.block.attributes) ?? []
    return (
      settings.length === wanted.size && settings.every(({name, value}) => printExpression(value) === wanted.get(name))
    )
  }

  #editsWith({path, text}: HclFile): FileEdit[] {
    return text === (this.#before ?? '') ? this.#others : [...this.#others, {path, before: this.#before, after: text}]
  }
}
