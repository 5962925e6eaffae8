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

/** One resource at a time, because a failure shows no diff of a whole store. */
function expectSame(actual, expected, when: string) {
  expect(Object.keys(actual), when).to.have.members(Object.keys(expected))
  for (const id of Object.keys(expected)) expect(actual[id], `${id} ${when}`).to.deep.equal(expected[id])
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

/** Migrates the whole of a deployed estate, at the price of writes that change nothing, and then lives with the result. */
export async function expectWholeAfterlife(from: string): Promise<void> {
  await withSandbox({from}, async (box) => {
    const deployed = azureOf(box)
    const untagged = azureOf(box, ['tags'])
    const {verify} = JSON.parse(succeeded(await box.azshift(['migrate', '--json', ...PAID_FLAGS])).stdout)
    expect([verify.grade, verify.findings]).to.deep.equal(['rewrite', []])
    const files = box.files()
    expect(Object.values(codeOf(box)).join()).not.to.match(/resource "azurerm_|\/subscriptions\/[\da-f-]{36}/)
    succeeded(await box.terraform(['fmt', '-check', '-recursive']))
    succeeded(await box.azshift(['migrate', ...PAID_FLAGS]))
    expect(box.files(), 'a second run').to.deep.equal(files)

    await box.init()
    await box.apply()
    expectSame(azureOf(box), deployed, 'after the move')
    expect((await box.plan()).counts, 'after the move').to.equal('0/0/0')

    box.write(tagEdits(box))
    expect((await box.plan()).counts, 'a tag edit').to.match(/^0\/[1-9]\d*\/0$/)
    await box.apply()
    expectSame(azureOf(box, ['tags']), untagged, 'after a tag edit')

    succeeded(await box.azshift(['finish']))
    const finished = Object.entries(codeOf(box)).filter(([path]) => !path.endsWith('tags_override.tf'))
    await withSandbox({files: Object.fromEntries(finished)}, async (fresh) => {
      await fresh.init()
      await fresh.apply()
      expectSame(azureOf(fresh), deployed, 'from scratch')
    })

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
