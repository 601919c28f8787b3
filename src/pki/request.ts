/** A certificate signing request (PKCS#10, RFC 2986). Apple takes only the key from it. */
import type { KeyObject } from 'node:crypto'
import { tags } from './ber.js'
import { integer, sequence, tagged } from './der.js'
import { bitString, encodeName, signatureAlgorithm } from './issue.js'

/** As PEM. `sign` signs a message with SHA-256. */
export async function certificateRequest(
  commonName: string,
  publicKey: KeyObject,
  sign: (message: Uint8Array) => Promise<Uint8Array>,
): Promise<string> {
  const algorithm = signatureAlgorithm(publicKey)
  const body = sequence(
    integer(0n),
    encodeName({ CN: commonName }),
    publicKey.export({ type: 'spki', format: 'der' }),
    tagged(tags.context0),
  )
  const der = sequence(body, algorithm, bitString(0, await sign(body)))
  const lines = der.toString('base64').replace(/.{64}(?=.)/g, '$&\n')
  return `-----BEGIN CERTIFICATE REQUEST-----\n${lines}\n-----END CERTIFICATE REQUEST-----\n`
}
