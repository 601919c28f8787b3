import { flag, phrase } from '../core/phrase.js'
import { checkOptions } from '../options/examining.js'
import { installerOptions, keyOptions } from '../options/identity.js'
import { apiKeyOptions, pollingOptions, submissionOptions } from '../options/notary.js'
import { namesOf } from '../options/option.js'
import { packagingOptions } from '../options/packaging.js'
import { pairingOptions } from '../options/remote.js'
import { scopeOptions, signingOptions } from '../options/signing.js'
import { withVerdict } from './render/result.js'
import { exampleApiKey, verb } from './verb.js'

export const release = verb({
  command: 'release',
  operand: 'PATHS',
  summary: 'Sign, check, notarize, staple and verify',
  writes: true,
  examples: [
    'Demo.app --rehearse',
    `Demo.app --certificate id.p12 ${exampleApiKey}`,
    "'dist/*.app' --package dmg,pkg --output out/ --receipt receipt.json",
  ],
  options: [
    'output',
    'package',
    'rehearse',
    ...namesOf(keyOptions),
    ...namesOf(installerOptions),
    'keyRole',
    'adHoc',
    ...namesOf(pairingOptions),
    'remotePublicKey',
    ...namesOf(signingOptions),
    ...namesOf(scopeOptions),
    ...namesOf(packagingOptions),
    ...namesOf(apiKeyOptions),
    ...namesOf(submissionOptions),
    ...namesOf(pollingOptions),
    ...namesOf(checkOptions),
    'receipt',
  ],
  help: {
    output: phrase`Where the result goes: a folder to write into if it is a plain folder or ends in /, or with several inputs or ${flag('package')}; otherwise the result’s own path. Default: in place.`,
  },
  safeguards: { rehearse: 'honour', dryRun: 'honour' },
  load: async () => async (paths, settings, context) =>
    settings.rehearse
      ? (await import('../rehearsal/rehearse.js')).rehearse(paths, settings, context)
      : (await import('../release/release.js')).release(paths, settings, context),
  render: withVerdict,
})
