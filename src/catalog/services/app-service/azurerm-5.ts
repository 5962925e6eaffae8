import type {Revisions} from '../../revision.js'

export const revisions: Revisions = {
  windows_web_app: {defaults: {virtual_network_image_pull_enabled: false}},
}
