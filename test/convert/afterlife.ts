import {dirname, join} from 'node:path'

import {expect} from 'chai'

import {type Files, PAID_FLAGS, type Sandbox, succeeded, withSandbox} from '../support/index.js'

const codeOf = (box: Sandbox): Files =>
  Object.fromEntries(
    Object.entries(box.files()).filter(([path]) => path.endsWith('.tf') && path !== 'azshift.imports.tf'),
  )

const isAbsent = (value) =>
  [null, false, 0, '', '[]', '{}'].includes(typeof value === 'object' && value ? JSON.stringify(value) : value)

/** Less what means absent or off, with lists in one order. */
function essence(value, without) {
  if (Array.isArray(value)) {
    return value
      .map((item) => essence(item, without))
      .sort((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b)))
  }
  if (typeof value !== 'object' || value === null) return /^(disabled|none)$/i.test(value) ? null : value
  const entries = Object.entries(value).filter(([key]) => !without.includes(key))
  return Object.fromEntries(
    entries
      .map(([key, item]) => [key, essence(item, without)])
      .filter(([, item]) => !isAbsent(item))
      .sort(),
  )
}

/** What the emulator holds, by id. A role assignment's name is made up anew by each deployment. */
function azureOf(box: Sandbox, without: readonly string[] = []) {
  box.arm.save(join(box.dir, 'now.json'))
  const text = box.read('../now.json').replaceAll(/(?<=roleAssignments\/)[\w-]{36}/gi, 'GUID')
  return Object.fromEntries(JSON.parse(text).map(([id, {name: _, ...resource}]) => [id, essence(resource, without)]))
}

/** Override files that give every resource with a location another tag. */
function tagEdits(box: Sandbox): Files {
  const edits = {}
  for (const [path, text] of Object.entries(codeOf(box))) {
    const file = join(dirname(path), 'tags_override.tf')
    for (const [, label] of text.matchAll(/^resource "azapi_resource" "(.+)" \{\n(?:(?!^\}).*\n)*? {2}location /gm)) {
      edits[file] = `${edits[file] ?? ''}resource "azapi_resource" "${label}" {\n  tags = { edited = "yes" }\n}\n`
    }
  }
  return edits
}

/** Migrates a deployed estate, and then lives with the result. */
export async function expectWholeAfterlife(from: string): Promise<void> {
  await withSandbox({from}, async (box) => {
    const deployed = azureOf(box)
    const untagged = azureOf(box, ['tags'])
    const {verify} = JSON.parse(succeeded(await box.azshift(['migrate', '--json', ...PAID_FLAGS])).stdout)
    expect([verify.grade, verify.findings]).to.deep.equal(['clean', []])
    const [files, code] = [box.files(), codeOf(box)]
    expect(Object.values(code).join()).not.to.match(/resource "azurerm_|\/subscriptions\/[\da-f-]{36}/)
    succeeded(await box.terraform(['fmt', '-check', '-recursive']))
    succeeded(await box.azshift(['migrate', ...PAID_FLAGS]))
    expect(box.files(), 'a second run').to.deep.equal(files)

    await box.init()
    await box.apply()
    expect(box.arm.writes, 'the move').to.deep.equal([])

    box.write(tagEdits(box))
    expect((await box.plan()).counts, 'a tag edit').to.match(/^0\/[1-9]\d*\/0$/)
    await box.apply()
    expect(azureOf(box, ['tags']), 'after a tag edit').to.deep.equal(untagged)

    await withSandbox({files: code}, async (fresh) => {
      await fresh.init()
      await fresh.apply()
      expect(azureOf(fresh), 'from scratch').to.deep.equal(deployed)
    })

    succeeded(await box.azshift(['finish']))
    const guarded = JSON.parse((await box.azshift(['verify', '--json'])).stdout)
    expect([guarded.grade, guarded.findings], 'with the guards').to.deep.equal(['state-only', []])
    await box.init()
    await box.apply()
    box.write(
      Object.fromEntries(Object.entries(tagEdits(box)).map(([path, text]) => [path, text.replaceAll('yes', 'again')])),
    )
    expect((await box.plan()).counts, 'a tag edit with the guards').to.match(/^0\/[1-9]\d*\/0$/)
  })
}
