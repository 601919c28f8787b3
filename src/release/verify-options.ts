import type { Context } from '../core/context.js'
import type { Settings } from '../options/settings.js'
import type { Trust } from '../pki/trust.js'
import type { VerifyOptions } from '../verify/options.js'

export async function verifyOptionsOf(
  { appleRoot = [], hostArch, rehearse }: Settings,
  context: Context,
): Promise<VerifyOptions> {
  async function load(): Promise<Trust> {
    const { appleTrust } = await import('../pki/trust.js')
    if (appleRoot.length === 0) return appleTrust()
    const { readCertificates } = await import('../keys/certificates.js')
    return appleTrust(appleRoot.flatMap((root) => readCertificates(root, '--apple-root', context)))
  }
  // A bad root is the user's mistake, and must not pass for a defect in the code being verified.
  let trust = appleRoot.length > 0 ? Promise.resolve(await load()) : undefined
  return {
    hostArch,
    isRehearsal: rehearse,
    trust() {
      trust ??= load()
      return trust
    },
  }
}
