import {type Splice, spliced} from '../../hcl/block-edit.js'
import {standingAlone} from '../../hcl/print.js'
import {placeIn} from '../../hcl/source-text.js'
import type {Attribute, Block, Expression, HclFile} from '../../hcl/syntax.js'
import {AzshiftError, type Place} from '../../model/diagnostic.js'
import type {FileEdit} from '../../model/files/file-edit.js'

/** Something of the user's code that a rehearsal does not run as it is written. */
export interface Cut {
  readonly kind: 'backend' | 'check' | 'import' | 'provider-settings' | 'provisioner' | 'stand-in'
  /** Within its module. */
  readonly name: string
  readonly place: Place
}

/** The edits to one file. What is cut keeps its line breaks, so that Terraform's errors name the user's own lines. */
export class SealedFile {
  readonly cuts: Cut[] = []
  readonly #splices: Splice[] = []

  constructor(readonly source: HclFile) {}

  cut(part: Attribute | Block, noted?: Omit<Cut, 'place'>): void {
    const {start, end} = part.span
    this.#splice(part, {start, end, text: this.source.text.slice(start, end).replaceAll(/[^\n]/g, '')})
    if (noted) this.note(part, noted)
  }

  note({span}: Attribute | Block, noted: Omit<Cut, 'place'>): void {
    this.cuts.push({...noted, place: placeIn(this.source, span.start)})
  }

  set(attribute: Attribute, value: Expression): void {
    if (value === attribute.value) return
    const {start, end} = attribute.value.span ?? attribute.span
    this.#splice(attribute, {start, end, text: standingAlone(value)})
  }

  refuse(part: Attribute | Block, message: string, remedy: string): never {
    throw new AzshiftError({code: 'not-sealable', message, remedy, place: placeIn(this.source, part.span.start)})
  }

  get edit(): FileEdit {
    const {path, text} = this.source
    return {path, before: text, after: spliced(text, {start: 0, end: text.length}, this.#splices)}
  }

  #splice(part: Attribute | Block, splice: Splice): void {
    if (this.source.syntax === 'json') {
      const message = `A rehearsal must take out or change "${'name' in part ? part.name : part.type}", and cannot edit JSON.`
      this.refuse(part, message, 'Move that block to a .tf file.')
    }
    this.#splices.push(splice)
  }
}
