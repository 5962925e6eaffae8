/** The majors of azurerm that the catalogue describes, oldest first. */
export const MAJORS = [3, 4, 5] as const

export type Major = (typeof MAJORS)[number]

/** The major that entries are written for. The others are revisions of it. */
export const BASE_MAJOR: Major = 4

/** The release of each major whose arguments are recorded. */
export const RELEASES: Readonly<Record<Major, string>> = {3: '3.117.1', 4: '4.81.0', 5: '5.2.0'}

/** The first release of the base major after the one whose fields are recorded whole. */
export const FIRST_LATE_RELEASE = '4.75.0'

export function isCatalogued(major: number): major is Major {
  return MAJORS.some((known) => known === major)
}
