import {closeSync, fchmodSync, fchownSync, fsyncSync, openSync, type Stats, writeFileSync} from 'node:fs'

/** Creates a file that is on the disk when this returns, with the mode and owner of `like`. */
export function writeDurably(path: string, content: Buffer | string, like?: Stats): void {
  const file = openSync(path, 'wx', like ? like.mode & 0o777 : 0o666)
  try {
    if (like) {
      ifAllowed(() => fchownSync(file, like.uid, like.gid))
      ifAllowed(() => fchmodSync(file, like.mode & 0o7777))
    }
    writeFileSync(file, content)
    fsyncSync(file)
  } finally {
    closeSync(file)
  }
}

/** Puts a folder's new and renamed entries on the disk. */
export function syncFolder(path: string): void {
  ifAllowed(() => {
    const folder = openSync(path, 'r')
    try {
      fsyncSync(folder)
    } finally {
      closeSync(folder)
    }
  })
}

function ifAllowed(call: () => void): void {
  try {
    call()
  } catch {
    // Only root may give a file away, some mounts have no modes, and Windows cannot sync a folder.
  }
}
