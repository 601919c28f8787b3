// A package has no CodeDirectory: its signatures are over the checksum of its table of contents.
import { inflateSync } from 'node:zlib'
import { toHex } from '../core/bytes.js'
import { readMembers } from '../formats/xar/members.js'
import { readXarSignature } from '../formats/xar/signature.js'
import { readXar, type Xar } from '../formats/xar/toc.js'
import { childText } from '../formats/xml.js'
import type { Signable } from '../kinds/code.js'
import { packageTicketHash } from '../kinds/pkg/kind.js'
import type { VerifyOptions } from '../verify/signature.js'
import { describeCertificates, inspectCms, parseEach } from './cms.js'
import type { DamageLog, Details, SliceInspection } from './inspection.js'

export async function inspectPackage(
  { file }: Signable,
  options: VerifyOptions,
  damage: DamageLog,
): Promise<SliceInspection> {
  const xar = damage.attempt('The package', () => readXar(file.content))
  if (!xar) return { summary: {}, raw: {} }
  const signature = damage.attempt('The signature', () => readXarSignature(file.content))
  const toc = tocDetails(xar, damage)
  const raw = { toc: inflateSync(xar.compressedToc), ticket: signature?.ticket }
  if (!signature?.rsa) return { summary: { details: { toc } }, raw }
  const { checksum, rsa } = signature
  const trust = await options.trust()
  const listed = parseEach(rsa.certificates, trust, damage)
  const [leaf] = listed
  if (rsa.certificates.length === 0) damage.note('The package’s signature lists no certificate')
  const certificates = describeCertificates(leaf, listed, trust, damage)
  for (const problem of certificates.problems) damage.note(problem)
  const cms = signature.cms && inspectCms(signature.cms, trust, damage)
  return {
    summary: {
      teamId: certificates.apple ? leaf?.subject.OU : undefined,
      cdhash: toHex(packageTicketHash(signature).hash),
      flags: [],
      ...cms?.summary,
      ...certificates.summary,
      details: {
        toc: { checksum: `${checksum.hash} ${toHex(checksum.stored)}`, ...toc },
        rsa: { signature: toHex(rsa.value), certificates: certificates.details },
        cms: cms?.details,
      },
    },
    raw: { ...raw, ...cms?.raw, certificates: certificates.pem },
  }
}

function tocDetails(xar: Xar, damage: DamageLog): Details {
  const members = damage.attempt('The list of members', () => readMembers(xar)) ?? []
  const checksums = members.flatMap((member) => {
    const checksum = member.kind === 'file' && (member.data?.extracted ?? member.data?.archived)
    return checksum ? [[member.path, `${checksum.style} ${checksum.hex}`]] : []
  })
  return {
    creationTime: childText(xar.toc, 'creation-time'),
    signatureCreationTime: childText(xar.toc, 'signature-creation-time'),
    members: Object.fromEntries(checksums),
  }
}
