import type {CallDeclaration} from '../../../config/module-tree.js'
import {printExpression} from '../../../hcl/print.js'
import type {Attribute, Expression} from '../../../hcl/syntax.js'
import {traversalsIn} from '../../../hcl/walk.js'
import {snakeCase} from '../../../model/text/snake-case.js'
import {nameReadBy, readsOf} from '../../analysis/reads.js'
import {argumentOf, newArgument, newBlock, withArgument} from '../../draft/block.js'
import {blocksIn, type ModuleDraft, withBlockEdited} from '../../draft/draft.js'
import {aliasPassedBy} from '../../module/inputs.js'
import type {ModuleRun} from '../../run.js'
import {freshName, NULL, reference} from '../../term/build.js'
import {nameUnder} from '../../term/module-scope.js'
import {type IdMaker, nestedParentsOf, withParentIds} from './nested-parents.js'

/** Gives each element of a call's maps the parent's id, where the module now takes that. */
export function passNestedParents(
  draft: ModuleDraft,
  call: CallDeclaration,
  called: ModuleDraft,
  {module, parents}: ModuleRun,
): ModuleDraft {
  const maps = nestedParentsOf(called).flatMap((parent) => {
    const given = argumentOf(call.block, parent.input)
    if (!given) return []
    // A local that nothing else reads is edited where it is written.
    const name = nameUnder('local', given) ?? ''
    const local = module.locals.get(name)
    const reads = module.files.flatMap(({blocks}) => blocks.flatMap(readsOf)).map(nameReadBy)
    const block =
      local?.file.syntax === 'native' && local.file.blocks.find((one) => one.attributes.includes(local.attribute))
    return block && reads.filter((read) => read === `local.${name}`).length === 1
      ? {parent, home: {block}, name, value: local.attribute.value}
      : {parent, home: call, name: parent.input, value: given}
  })
  const group = (name: Expression): Expression => parents.group(name, {block: call.block, alias: aliasPassedBy(call)})
  const ids: Expression[] = []
  const noted = (id: Expression): Expression => {
    ids.push(id)
    return id
  }
  for (const {parent, value} of maps) withParentIds(value, parent, {group, written: noted})

  const locals = repeatedAsLocals(ids, draft)
  const written: IdMaker['written'] = (id) => {
    const local = locals.get(printExpression(id))
    return local ? reference('local', local.name) : id
  }
  const edited = maps.reduce(
    (sofar, {parent, home, name}) =>
      withBlockEdited(sofar, home, (block) =>
        withArgument(block, name, withParentIds(argumentOf(block, name) ?? NULL, parent, {group, written})),
      ),
    draft,
  )
  if (locals.size === 0) return edited
  return withBlockEdited(edited, call, (block) => [block, newBlock(['locals'], [...locals.values()])])
}

/** By its text, a local for each built id that several elements have. It must read nothing that only they can. */
function repeatedAsLocals(ids: readonly Expression[], draft: ModuleDraft): Map<string, Attribute> {
  const taken = new Set(
    blocksIn(draft).flatMap(({type, attributes}) => (type === 'locals' ? attributes.map(({name}) => name) : [])),
  )
  const isPortable = (id: Expression): boolean =>
    traversalsIn(id).every(
      ({root, steps}) =>
        /^(az(api|urerm)_\w+|data|local|module|var)$/.test(root) && steps.every(({kind}) => kind === 'attribute'),
    )
  const texts = ids.map((id) => printExpression(id))
  const locals = new Map<string, Attribute>()
  for (const [at, id] of ids.entries()) {
    const text = printExpression(id)
    if (locals.has(text) || !texts.includes(text, at + 1) || id.kind !== 'template' || !isPortable(id)) continue
    const name = freshName(`${kindOf(text)}_id`, (one) => taken.has(one))
    taken.add(name)
    locals.set(text, newArgument(name, id))
  }
  return locals
}

/** `private_dns_zone`, for an id that ends in `/privateDnsZones/NAME`. */
const kindOf = (id: string): string => snakeCase(/\/(\w+)s\/[^/]+$/.exec(id)?.[1] ?? 'parent')
