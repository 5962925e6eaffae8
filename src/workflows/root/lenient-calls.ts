import {ModuleEdit} from '../../config/module-edit.js'
import {isRewritable, type Module, type ModuleTree} from '../../config/module-tree.js'
import {placeIn} from '../../hcl/source-text.js'
import {attributeOf} from '../../hcl/syntax.js'
import type {Diagnostic} from '../../model/diagnostic.js'
import type {FileEdit} from '../../model/files/file-edit.js'

/**
 * Edits for the private copy, with which the calls pass the errors that Terraform gave about their inputs. From 1.15 it
 * installs no module for a call that does not fit, and azshift must read the new release to say what would.
 */
export function lenientCalls({nodes}: ModuleTree, errors: readonly Diagnostic[]): FileEdit[] {
  const modules = new Set(nodes.map(({module}) => module).filter(({downloaded}) => !downloaded))
  return [...modules].flatMap((module) => editsTo(module, errors))
}

function editsTo(module: Module, errors: readonly Diagnostic[]): FileEdit[] {
  const edits = new ModuleEdit(module)
  for (const call of [...module.calls.values()].filter(isRewritable)) {
    const {file, block} = call
    const [first = 0, last = 0] = [block.span.start, block.span.end].map((at) => placeIn(file, at).line)
    const own = errors.filter(
      ({place: {file: path, line = 0} = {}}) => path === file.path && line >= first && line <= last,
    )
    const named = (wanted: string) =>
      new Set(own.flatMap(({code, message}) => (code === wanted && /"([\w-]+)"/.exec(message)?.[1]) || []))
    for (const name of named('input-unknown')) {
      const argument = attributeOf(block, name)
      if (argument) edits.edit(call).remove(argument.span)
    }
    for (const name of named('input-missing')) if (!attributeOf(block, name)) edits.edit(call).add(`${name} = null`)
  }
  return edits.fileEdits()
}
