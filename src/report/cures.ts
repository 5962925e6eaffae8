import {type Grade, type GradedResource, isWorse, type Write} from '../verify/verdict.js'
import {cureOf, inputText} from './verdict-wording.js'

/** What to do about a resource. Where its causes name no cure, it is the general one for what the plan does. */
export function resourceCure(resource: GradedResource, allow: Grade): string {
  const {accepted, grade, causes, writes, action} = resource
  if (accepted) return 'None is needed: it is accepted.'
  const known = causes.flatMap((cause) => cureOf(cause) ?? [])
  if (known.length > 0) return known.join(' ')
  if (!isWorse(grade, allow)) {
    return `None is needed: ${isWorse(grade, 'state-only') ? '--allow covers it' : 'nothing is sent'}.`
  }
  if (!isWorse(grade, 'rewrite')) return `Make that edit after the move, or pass --allow ${grade}.`
  if (writes.length > 0) return 'Keep the live values, which are listed below, or accept the new ones.'
  if (action === 'create') return 'If it exists in Azure, import it. If it is meant to be new, accept it.'
  if (action === 'delete') return 'Declare it and run azshift generate. If it is meant to go, accept it.'
  return 'Read its part of the plan, and undo the cause in the code, or accept it.'
}

const BY_KIND: Record<Write['kind'], string> = {
  changed: 'Set it to the live value.',
  dropped: 'Set it to the live value.',
  added: 'Leave it out.',
  unknown: 'Set it to the live value, in a form that a plan can work out.',
}

export function writeCure({accepted, preexisting, input, kind}: Write): string {
  if (input) return inputText(input)
  if (accepted) return 'The new value is accepted.'
  return preexisting ? `The old code writes it too. ${BY_KIND[kind]}` : BY_KIND[kind]
}
