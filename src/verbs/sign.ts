import { installerOptions, keyOptions } from '../options/identity.js'
import { namesOf } from '../options/option.js'
import { pairingOptions } from '../options/remote.js'
import { hasDryRun } from '../options/safeguards.js'
import { scopeOptions, signingOptions } from '../options/signing.js'
import { withVerdict } from './render/result.js'
import { rewrittenOutputHelp, verb } from './verb.js'

export const sign = verb({
  command: 'sign',
  operand: 'PATHS',
  summary: 'Sign binaries, bundles and archives, from the inside out',
  writes: true,
  examples: [
    'Demo.app --certificate id.p12 --certificate-password-file password.txt',
    'Demo.app --certificate id.p12 --entitlements app.plist --dry-run',
    'tool --ad-hoc',
  ],
  options: [
    'output',
    ...namesOf(keyOptions),
    ...namesOf(installerOptions),
    'keyRole',
    'adHoc',
    ...namesOf(pairingOptions),
    'remotePublicKey',
    ...namesOf(signingOptions),
    ...namesOf(scopeOptions),
  ],
  help: {
    output: rewrittenOutputHelp,
  },
  safeguards: hasDryRun,
  load: async () => (await import('../release/signing.js')).sign,
  render: withVerdict,
})
