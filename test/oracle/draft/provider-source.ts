// What only a checkout of azurerm shows: its locks, and its manual's word on arguments that no edit could try.
import {existsSync, readdirSync, readFileSync} from 'node:fs'
import {join} from 'node:path'

import type {ArgumentPath} from '../../../src/catalog/entry.js'

export interface ProviderSource {
  /** The type's page in the manual. */
  readonly page: string
  /** The Go file that implements it. */
  readonly code: string
}

const textAt = (path: string) => (existsSync(path) ? readFileSync(path, 'utf8') : '')

const listings = new Map<string, {files: string[]; registrations: string}>()

function listingOf(services: string) {
  const folders = () =>
    readdirSync(services)
      .map((name) => join(services, name))
      .filter((folder) => existsSync(join(folder, 'registration.go')))
  const listing = listings.get(services) ?? {
    files: folders().flatMap((folder) =>
      readdirSync(folder)
        .filter((name) => /(?<!_test|data_source)\.go$/.test(name))
        .map((name) => join(folder, name)),
    ),
    registrations: folders()
      .map((folder) => textAt(join(folder, 'registration.go')))
      .join(''),
  }
  listings.set(services, listing)
  return listing
}

function codeOf(type: string, services: string): string {
  const {files, registrations} = listingOf(services)
  const [, maker] = new RegExp(String.raw`"${type}"]?\s*[:=]\s*(resource\w+)\(\)`).exec(registrations) ?? []
  const declares = new RegExp(
    maker ? String.raw`func ${maker}\(` : String.raw`\) ResourceType\(\) string {\s*return "${type}"`,
  )
  const likely = files.filter((file) => file.endsWith(`${type.split('_').at(-1)}_resource.go`))
  return textAt([...likely, ...files].find((file) => declares.test(textAt(file))) ?? '')
}

/** `name` is a type less `azurerm_`. */
export const pageOf = (name: string, checkout: string) =>
  textAt(join(checkout, 'website', 'docs', 'r', `${name}.html.markdown`))

export function providerSource(type: string, checkout: string): ProviderSource {
  const services = join(checkout, 'internal', 'services')
  if (!existsSync(services)) throw new Error(`${checkout} is no checkout of azurerm: it has no internal/services.`)
  return {page: pageOf(type.replace('azurerm_', ''), checkout), code: codeOf(type, services)}
}

export const takesLocks = ({code}: ProviderSource) => /\blocks\.(By|Multiple)\w+\(/.test(code)

const split = new Map<string, string[]>()

/** The top-level arguments, and then those of each block. */
function sectionsOf(page: string): string[] {
  const reference = () =>
    page.slice(page.search(/^## Arguments? Reference/im)).split(/^## Attributes? Reference/im)[0] ?? ''
  const sections =
    split.get(page) ?? reference().split(/^(?=(?:An?|The|Each|Elements of)? ?`\w+`.*(?:block|support).*:\s*$)/m)
  split.set(page, sections)
  return sections
}

/** What the manual says of an argument. It names a nested one's own block, and none further out. */
export function describedIn(page: string, path: ArgumentPath): string {
  const [name, block] = path.split('.').reverse()
  const [top = '', ...sections] = sectionsOf(page)
  const own = block ? sections.filter((section) => section.split('\n')[0]?.includes(`\`${block}\``)) : [top]
  return new RegExp(`^[*-] \`${name}\`.*`, 'm').exec((own.length > 0 ? own : sections).join(''))?.[0] ?? ''
}

export const statedDefault = (description: string) => /Defaults to `"?([^`]*?)"?`/i.exec(description)?.[1]
export const isSaidToReplace = (description: string) => /Changing this (\w+ )?(forces|will force)/i.test(description)
