import {ACCEPT_VERSION, type ReviewItem} from './acceptance.js'

const UNEXPLAINED = 'Reviewed. Say why here.'

/** JSON is YAML too, and leaves no doubt of where a text ends. */
function scalar(text: string): string {
  const isPlain = /^(?!null$)[a-z][\w.,/[\]"-]*( [\w.,/-]+)*$/i.test(text)
  return isPlain ? text : JSON.stringify(text)
}

function entryText(item: ReviewItem & {readonly reason?: string}): string {
  const {code, address, deposed, path, workspace, reason = UNEXPLAINED} = item
  const lines = [
    `code: ${code}`,
    `address: ${scalar(address)}`,
    deposed && 'deposed: true',
    path !== undefined && `path: ${scalar(path)}`,
    item.new !== undefined && `new: ${JSON.stringify(item.new)}`,
    workspace !== undefined && `workspace: ${scalar(workspace)}`,
    `reason: ${scalar(reason)}`,
  ]
  return `  - ${lines.filter(Boolean).join('\n    ')}`
}

/** Ready to paste: as a whole file, or at the end of one. */
export function entriesText(items: readonly ReviewItem[], asWholeFile: boolean): string {
  return [...(asWholeFile ? [`version: ${ACCEPT_VERSION}`, 'accept:'] : []), ...items.map(entryText)].join('\n')
}
