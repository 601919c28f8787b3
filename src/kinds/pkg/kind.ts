// A flat installer package. It is a XAR archive, with its ticket appended.

import { patchSource } from '../../core/source.js'
import { looksLikeXar } from '../../formats/magic.js'
import type { TicketHash } from '../../formats/ticket.js'
import type { XarSignature } from '../../formats/xar/signature.js'
import type { Signable } from '../code.js'
import type { SignedContainerKind } from '../kind.js'

/** A package has no CodeDirectory, so `readSignature` finds nothing in one. */
export async function readPackageSignature({
  file,
}: Pick<Signable, 'file'>): Promise<XarSignature> {
  return (await import('../../formats/xar/signature.js')).readXarSignature(file.content)
}

export function packageTicketHash({ checksum }: Pick<XarSignature, 'checksum'>): TicketHash {
  return { hashType: checksum.hash === 'sha1' ? 1 : 2, hash: checksum.stored.subarray(0, 20) }
}

export const pkgKind: SignedContainerKind = {
  name: 'pkg',
  codeKind: 'package',
  fileTypes: [{ noun: 'a package', extensions: ['pkg'], detect: looksLikeXar }],
  notary: { extension: 'pkg' },
  open: async (source, context) => (await import('./reader.js')).openPackage(source, context),
  signature: {
    purpose: 'package',
    form: 'xar',
    async remove(code, edits) {
      const { prepareXarSignature, signatureElements } = await import(
        '../../formats/xar/signature.js'
      )
      const { readXar } = await import('../../formats/xar/toc.js')
      const { content } = code.file
      const { rsa, cms } = signatureElements(readXar(content).toc)
      const patches = (rsa ?? cms) && prepareXarSignature(content, undefined).patches()
      if (patches) edits.write(code, patchSource(content, patches))
    },
  },
  ticket: {
    async hash(code) {
      const signature = await readPackageSignature(code)
      return signature.rsa && packageTicketHash(signature)
    },
    read: async (code) => (await readPackageSignature(code)).ticket,
    async write(code, ticket, edits) {
      const { stapleXar } = await import('../../formats/xar/signature.js')
      const { content } = code.file
      edits.write(code, patchSource(content, stapleXar(content, ticket)))
    },
  },
}
