import type { Context } from '../core/context.js'
import { defectOf } from '../core/error.js'
import { type Finding, finding } from '../core/finding.js'
import { checkXarHeap } from '../formats/xar/signature.js'
import type { Signable } from '../kinds/code.js'
import type { Part } from '../kinds/description.js'
import { packageTicketHash, readPackageSignature } from '../kinds/pkg/kind.js'
import { verifyPackageToc } from '../pki/package-signature.js'
import type { VerifyOptions } from './signature.js'

/** The signatures vouch for the table of contents, and the table for every other byte. */
export async function examinePackage(
  code: Pick<Signable, 'label' | 'file'>,
  { trust }: VerifyOptions,
  context: Context,
): Promise<{ part: Part; findings: Finding[] }> {
  const invalid = (problem: string): Finding => finding('invalid-signature', code.label, problem)
  try {
    const signature = await readPackageSignature(code)
    const { rsa } = signature
    if (!rsa) return { part: {}, findings: [finding('unsigned', code.label, 'It is not signed')] }
    const { problems, signer, timestamp } = verifyPackageToc(
      { ...signature, rsa },
      await trust(),
      context.now(),
    )
    const teamId = signer?.kind === 'self-signed' ? undefined : signer?.chain[0]?.subject.OU
    const claims = signer && { identifier: '', teamId, flags: 0, digests: [], signer, timestamp }
    return {
      part: { claims, ticketHash: packageTicketHash(signature), xar: signature },
      findings: [...problems, ...(await checkXarHeap(code.file.content, context.signal))].map(
        invalid,
      ),
    }
  } catch (error) {
    return { part: {}, findings: [invalid(defectOf(error).message)] }
  }
}
