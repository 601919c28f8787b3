import type { Verb } from './verbs.js'

const token = "--key 'pkcs11:piv-slot=9c'"

export const identityVerbs = {
  identityShow: {
    name: 'identityShow',
    command: 'identity show',
    summary: 'Explain a certificate: its kind, team, chain, expiry and what it can sign',
    examples: ['--certificate id.p12', '--certificate id.cer --key awskms:///alias/signing'],
    load: async () => (await import('./work/identity.js')).identityShow,
  },
  identityList: {
    name: 'identityList',
    command: 'identity list',
    summary: 'List the keys on a token or in the Keychain',
    examples: ['--key pkcs11:', '--key keychain:'],
    load: async () => (await import('./work/identity.js')).identityList,
  },
  identityGenerate: {
    name: 'identityGenerate',
    command: 'identity generate',
    summary: 'Make a key in a file or on a token, or a self-signed identity',
    writes: true,
    examples: [
      '--output key.pem',
      '--output id.pem --self-signed --common-name Example',
      `${token} --touch cached`,
    ],
    load: async () => (await import('./work/identity-write.js')).identityGenerate,
  },
  identityRequest: {
    name: 'identityRequest',
    command: 'identity request',
    summary: 'Write the certificate signing request that Apple asks for',
    writes: true,
    examples: ['--key key.pem --output request.csr', '--key hashivault://signing'],
    load: async () => (await import('./work/identity.js')).identityRequest,
  },
  identityImport: {
    name: 'identityImport',
    command: 'identity import',
    summary: 'Store an issued certificate on the token that holds its key',
    writes: true,
    examples: [`--certificate developerID_application.cer ${token}`],
    load: async () => (await import('./work/identity-write.js')).identityImport,
  },
} as const satisfies Record<string, Verb>
