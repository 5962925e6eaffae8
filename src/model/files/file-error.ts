import {AzshiftError} from '../diagnostic.js'

const NO_PERMISSION = ['permission is denied', 'Change the permissions of the file or its folder.'] as const
const NO_SPACE = ['the disk is full', 'Free some space, and run again.'] as const

const CAUSES: Record<string, readonly [cause: string, remedy: string]> = {
  EACCES: NO_PERMISSION,
  EBUSY: ['another program holds it', 'Close that program, and run again.'],
  EDQUOT: NO_SPACE,
  EFBIG: ['it would pass the limit on file size', 'Raise the limit, and run again.'],
  EISDIR: ['it is a folder', 'Name a file.'],
  ELOOP: ['its symbolic links form a loop', 'Mend the links.'],
  ENOENT: ['there is no such file or folder', 'Check the path.'],
  ENOSPC: NO_SPACE,
  ENOTDIR: ['a part of its path is not a folder', 'Check the path.'],
  EPERM: NO_PERMISSION,
  EROFS: ['the file system is read-only', 'Work on a copy that can be written.'],
}

/** The code of a failed system call, such as `ENOENT`. */
export function systemCode(error: unknown): string | undefined {
  return error instanceof Error && 'syscall' in error ? (error as NodeJS.ErrnoException).code : undefined
}

/** A failed system call as a problem with its cure: "Cannot ACTION: cause." Any other error comes back as it is. */
export function fileError(error: unknown, action: string, file: string): unknown {
  const code = systemCode(error)
  if (code === undefined) return error
  const [cause, remedy] = CAUSES[code] ?? [`the system reports ${code}`, 'Check the file and its disk.']
  const problem = {code: 'file-access' as const, message: `Cannot ${action}: ${cause}.`, remedy, place: {file}}
  return new AzshiftError(problem, {cause: error})
}

/** The same, for a promise's `catch`. */
export function failedTo(action: string, file: string): (error: unknown) => never {
  return (error) => {
    throw fileError(error, action, file)
  }
}

/** The same, around a synchronous call. */
export function tryingTo<Result>(action: string, file: string, call: () => Result): Result {
  try {
    return call()
  } catch (error) {
    throw fileError(error, action, file)
  }
}
