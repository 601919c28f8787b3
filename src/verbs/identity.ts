import { flag, phrase } from '../core/phrase.js'
import type { IdentitySummary, Result } from '../core/result.js'
import { keyOptions, tokenOptions } from '../options/identity.js'
import { isProgramKey } from '../options/key-location.js'
import { namesOf } from '../options/option.js'
import type { Safeguards } from '../options/safeguards.js'
import { makesNewFiles, onlyForReal, onlyReads } from '../options/safeguards.js'
import type { Settings } from '../options/settings.js'
import { identityLines } from './render/identities.js'
import type { View } from './render/result.js'
import { resultLines } from './render/result.js'
import { verb } from './verb.js'

export interface IdentityResult extends Result {
  readonly identities: readonly IdentitySummary[]
}

export interface IdentityRequestResult extends Result {
  /** The certificate signing request, as PEM. */
  readonly request: string
}

export interface SparkleKeyResult extends Result {
  /** In base64, for SUPublicEDKey in the app's Info.plist. */
  readonly publicKey: string
}

const exampleToken = "--key 'pkcs11:piv-slot=9c'"

function render(result: IdentityResult, view: View): string[] {
  return [...identityLines(result.identities), ...resultLines(result, view)]
}

/** The only way to learn which key a program holds is to have it make a real signature. */
function lookingAtKey({ key }: Settings): Safeguards {
  return isProgramKey(key) ? onlyForReal : onlyReads
}

export const identityShow = verb({
  command: 'identity show',
  summary: 'Explain a certificate: its kind, team, chain, expiry and what it can sign',
  examples: ['--certificate id.p12', '--certificate id.cer --key awskms:///alias/signing'],
  options: [...namesOf(keyOptions), 'keyRole'],
  safeguards: lookingAtKey,
  load: async () => (await import('./work/identity.js')).identityShow,
  render,
})

export const identityList = verb({
  command: 'identity list',
  summary: 'List the keys on a token or in the Keychain',
  examples: ['--key pkcs11:', '--key keychain:'],
  options: [...namesOf(keyOptions), 'keyRole'],
  safeguards: lookingAtKey,
  load: async () => (await import('./work/identity.js')).identityList,
  render,
})

export const identityGenerate = verb({
  command: 'identity generate',
  summary: 'Make a key in a file or on a token, or a self-signed identity',
  writes: true,
  examples: [
    '--output key.pem',
    '--output id.pem --self-signed --common-name Example',
    `${exampleToken} --touch cached`,
  ],
  options: [
    'output',
    ...namesOf(keyOptions),
    ...namesOf(tokenOptions),
    'commonName',
    'selfSigned',
    'touch',
  ],
  help: {
    output: phrase`The new key file. Without it, ${flag('key')} must name a place on a token.`,
  },
  safeguards: ({ key }) => (key ? onlyForReal : makesNewFiles),
  load: async () => (await import('./work/identity-write.js')).identityGenerate,
  render,
})

export const identityRequest = verb({
  command: 'identity request',
  summary: 'Write the certificate signing request that Apple asks for',
  writes: true,
  examples: ['--key key.pem --output request.csr', '--key hashivault://signing'],
  options: ['output', ...namesOf(keyOptions), 'keyRole', 'commonName', 'publicKey'],
  help: {
    output: 'A new file for the request. Default: standard output.',
  },
  safeguards: onlyForReal,
  load: async () => (await import('./work/identity.js')).identityRequest,
  render: (result, view) => [
    ...(result.outputs ? [] : [result.request.trimEnd()]),
    ...resultLines(result, view),
  ],
})

export const identityImport = verb({
  command: 'identity import',
  summary: 'Store an issued certificate on the token that holds its key',
  writes: true,
  examples: [`--certificate developerID_application.cer ${exampleToken}`],
  options: [...namesOf(keyOptions), ...namesOf(tokenOptions)],
  safeguards: onlyForReal,
  load: async () => (await import('./work/identity-write.js')).identityImport,
  render,
})

export const identityExport = verb({
  command: 'identity export',
  summary: 'Join a certificate and its key in a .p12 file',
  writes: true,
  examples: ['--certificate developerID_application.cer --key key.pem --output id.p12'],
  options: ['output', ...namesOf(keyOptions)],
  help: {
    output: 'The new .p12 file. It is encrypted with the password of the certificate.',
  },
  ignoresFoundConfig: true,
  // It copies a real key to the disk, which nobody expects of a rehearsal.
  safeguards: onlyForReal,
  load: async () => (await import('./work/identity-export.js')).identityExport,
  render,
})

export const identitySparkle = verb({
  command: 'identity sparkle',
  summary: 'Make a key for Sparkle’s updates, or show the SUPublicEDKey of one',
  writes: true,
  examples: ['--output sparkle.key', '--sparkle-key sparkle.key'],
  options: ['output', 'sparkleKey'],
  help: {
    output: 'The new key file. Only its owner can read it.',
  },
  ignoresFoundConfig: true,
  safeguards: makesNewFiles,
  load: async () => (await import('./work/identity-sparkle.js')).identitySparkle,
  render: (result, view) => [`SUPublicEDKey: ${result.publicKey}`, ...resultLines(result, view)],
})
