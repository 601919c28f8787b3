// A package is signed twice over the checksum of its table of contents: with a bare RSA signature,
// and with a CMS signature that can hold a timestamp.

import { sameBytes } from '../core/bytes.js'
import type { Signer } from '../core/certificate.js'
import { MachsealError } from '../core/error.js'
import type { Subject } from '../core/identity.js'
import type { PreparedXar, XarSignature } from '../formats/xar/signature.js'
import { isValidSignature, keyTypeOf, parseCertificate } from './certificate.js'
import { type CmsSigning, signChecked, signCms } from './cms-sign.js'
import { type CmsVerdict, verifyCms } from './cms-verify.js'
import { parseProblem } from './signed-data.js'
import { leafOf, signerOf } from './signer.js'
import { chainProblems, missingIssuerProblems, purposeProblems, type Trust } from './trust.js'

/** The size of the RSA field, which the table of contents must state before it is signed. */
export function rsaSignatureBytes({ chain, name }: Signer): number {
  const { publicKey } = parseCertificate(leafOf(chain).der)
  const bits = keyTypeOf(publicKey) === 'rsa' && publicKey.asymmetricKeyDetails?.modulusLength
  if (bits) return Math.ceil(bits / 8)
  throw new MachsealError(
    'unfit-certificate',
    `A package needs an RSA key, and “${name}” has none`,
    {
      hint: 'Sign it with a Developer ID Installer certificate.',
    },
  )
}

/**
 * Makes both signatures. A key that cannot sign with SHA-1 signs the checksum with SHA-256 instead,
 * as rcodesign does.
 */
export async function signPackageToc(
  { compressedToc, checksum }: PreparedXar,
  path: string,
  signing: Omit<CmsSigning, 'subject'>,
): Promise<{ rsa: Uint8Array; cms: Uint8Array }> {
  const { identity, signal } = signing
  const subject: Subject = { kind: 'package', path, compressedToc }
  const hash = identity.hashes.includes('sha1') ? 'sha1' : 'sha256'
  const message = hash === 'sha1' ? compressedToc : checksum
  const rsa = await signChecked(identity, { message, hash, subject, signal })
  return { rsa, cms: await signCms({ ...signing, subject, content: checksum, hash }) }
}

/** The caller checks that the stored checksum is that of the table. */
export function verifyPackageToc(
  { compressedToc, checksum, rsa, cms }: XarSignature & Required<Pick<XarSignature, 'rsa'>>,
  trust: Trust,
  now: Date,
): CmsVerdict {
  try {
    const listed = rsa.certificates.map((der) => trust.parse(der))
    const chain = trust.chainOf(leafOf(listed), listed, now)
    const { leaf } = chain
    // Three forms are valid: that of today's productsign, that of productsign before 2021, and that
    // of rcodesign.
    const isSigned =
      isValidSignature(leaf, checksum.hash, compressedToc, rsa.value) ||
      isValidSignature(leaf, 'sha1', checksum.stored, rsa.value) ||
      isValidSignature(leaf, 'sha256', checksum.stored, rsa.value)
    const verdict: CmsVerdict = cms
      ? verifyCms(cms, checksum.stored, trust, { purpose: 'package', now })
      : {
          signer: signerOf(chain),
          problems: [
            ...missingIssuerProblems(chain),
            ...chainProblems(chain.certificates),
            ...purposeProblems(leaf, 'package'),
          ],
        }
    const isSameSigner = verdict.signer?.chain.every(
      ({ der }, at) => at > 0 || sameBytes(der, leaf.der),
    )
    const problems = [
      ...(isSigned ? [] : ['The RSA signature does not match the table of contents']),
      ...verdict.problems,
      ...(isSameSigner === false ? ['The two signatures are by different certificates'] : []),
    ]
    return { ...verdict, problems }
  } catch (error) {
    return { problems: [parseProblem('The package’s certificates', error)] }
  }
}
