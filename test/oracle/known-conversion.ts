// A conversion that azshift had no part in, by which the oracle itself is tested.
import {readFileSync} from 'node:fs'

import {fixture as fixturePath} from '../support/paths.js'
import {type Fixture, parseFixture} from './fixture.js'
import type {Converter} from './oracle.js'

const read = (name: string) => readFileSync(fixturePath('oracle', name), 'utf8')

export function registryFixture(): Fixture {
  return parseFixture('container_registry', read('container_registry.tf'))
}

/** Right, unless `spoil` changes its text. */
export function knownConverter(spoil = (text: string) => text): Converter {
  return {
    async convert({'variables.tf': variables}) {
      const registry = (label: string) =>
        read('registry.tf.txt')
          .replaceAll('INPUT', `${variables ? 'var' : 'local'}.${label}`)
          .replaceAll('LABEL', label)
      const text = [registry('minimal'), registry('full'), read('rest.tf.txt'), variables ?? ''].join('\n')
      return {files: {'main.tf': spoil(text.replaceAll('SUFFIX', registryFixture().suffix))}, reasons: new Map()}
    },
  }
}
