import { MachsealError } from '../core/error.js'
import { patchSource, type Source } from '../core/source.js'
import { prepareXarSignature } from '../formats/xar/signature.js'
import type { Signable } from '../kinds/code.js'
import type { Part } from '../kinds/description.js'
import { rsaSignatureBytes, signPackageToc } from '../pki/package-signature.js'
import { examinePackage } from '../verify/package.js'
import type { SigningKey } from './options.js'
import type { SignatureOptions } from './signature.js'

/** What productsign reserves. */
const usualCmsRoom = 9216
/** A signature's size varies by a few bytes from one try to the next. */
const slackBytes = 512

export async function signPackage(
  { label, file }: Signable,
  key: SigningKey,
  options: SignatureOptions,
): Promise<{ parts: Part[]; content: Source }> {
  const { signer } = key
  const { context } = options
  const room = {
    certificates: signer.chain.map(({ der }) => der),
    rsaBytes: rsaSignatureBytes(signer),
  }

  // The table states the room, so a signature that does not fit changes what must be signed.
  async function signWithRoom(cmsBytes: number): Promise<Source> {
    const prepared = prepareXarSignature(file.content, { ...room, cmsBytes })
    const signatures = await signPackageToc(prepared, label, { ...key, signal: context.signal })
    if (signatures.cms.length > cmsBytes) return signWithRoom(signatures.cms.length + slackBytes)
    return patchSource(file.content, prepared.patches(signatures))
  }

  const content = await signWithRoom(usualCmsRoom)
  const { part, findings } = await examinePackage(
    { label, file: { ...file, content } },
    options,
    context,
  )
  const [problem] = findings
  if (!problem) return { parts: [part], content }
  throw new MachsealError('damaged', `The signed package would not verify. ${problem.message}`, {
    hint: 'Build the package again.',
  })
}
