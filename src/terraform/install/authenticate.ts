import {createHash} from 'node:crypto'

import {createMessage, readKey, readSignature, verify} from 'openpgp'

import {AzshiftError} from '../../model/diagnostic.js'

const DISTRUST = 'Nothing was installed. Try again, and if it fails again, distrust the mirror or the proxy.'

/** js-releases has this check too, but it never looks at the outcome. */
export async function checkSignature(sums: Buffer, signature: Buffer, armoredKey: string): Promise<void> {
  try {
    await verify({
      message: await createMessage({binary: sums}),
      signature: await readSignature({binarySignature: signature}),
      verificationKeys: await readKey({armoredKey}),
      expectSigned: true,
      // HashiCorp extended its key in 2026, so the key's own signatures are younger than most releases'.
      // This has the key judged as of today in that case.
      config: {allowInsecureVerificationWithReformattedKeys: true},
    })
  } catch (error) {
    const message = "The release's checksums are not signed with HashiCorp's key."
    throw new AzshiftError({code: 'bad-signature', message, remedy: DISTRUST}, {cause: error})
  }
}

/** The name holds the version, so a signed archive of another release does not pass. */
export function checkSum(archive: Buffer, name: string, sums: Buffer): void {
  const line = `${createHash('sha256').update(archive).digest('hex')}  ${name}`
  if (sums.toString().split(/\r?\n/).includes(line)) return
  const message = `The SHA-256 of ${name} is not the one that HashiCorp signed.`
  throw new AzshiftError({code: 'bad-checksum', message, remedy: DISTRUST})
}
