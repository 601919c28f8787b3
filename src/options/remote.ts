import { defaults } from '../core/defaults.js'
import { ignoredWith, invalid, option, type ValueSource, type ValueType } from './option.js'
import { credential, path, publicCredential } from './paths.js'
import { numberIn, password, stringOf, text, toggle } from './values.js'

const address: ValueType<string, { readonly host: string; readonly port: number }> = {
  placeholder: 'HOST:PORT',
  parse(given: unknown, origin: ValueSource): { host: string; port: number } {
    const [, name, ipv6, port] =
      /^(?:([\w.-]+)|\[([\da-f:.]+)\]):(\d+)$/i.exec(stringOf(given, origin).trim()) ?? []
    const host = name ?? ipv6
    if (host !== undefined && Number(port) <= 65535) return { host, port: Number(port) }
    throw invalid(origin, 'must be HOST:PORT', 'For example: 127.0.0.1:8080, or [::]:443')
  },
}

export const remoteOptions = ignoredWith(['rehearse'], {
  remotePublicKey: option({
    help: 'With a relay as the key: the RSA public key or certificate of whoever lends the key, as a path, PEM or base64.',
    type: publicCredential,
    mayBeEmpty: true,
  }),
  relay: option({
    help: 'The one relay that the lender may connect to.',
    type: text('URL'),
    privilege: () => 'a server',
  }),
  pairingKey: option({
    help: 'The RSA private key that opens a join string made for its public key: a path, or the content as PEM.',
    type: credential,
    byDefault: 'the signing key, if it is in a file',
  }),
  yes: option({
    help: 'Show each request, but sign it without asking.',
    type: toggle,
    privilege: (isOn) => (isOn ? 'consent to sign without asking' : undefined),
    short: 'y',
  }),
  policy: option({
    help: 'The YAML or JSON file that says which jobs may sign what.',
    type: path('FILE', 'read'),
    privilege: () => 'who may sign with the key',
  }),
  auditLog: option({
    help: 'The file to which a line of JSON is added for each signature and each refusal.',
    type: path('FILE', 'record'),
    byDefault: 'standard error',
  }),
})

/** For both ends of a relay: the job, and whoever lends it a key. */
export const pairingOptions = ignoredWith(['rehearse'], {
  remoteSecret: option({
    help: 'With a relay: the secret that the job and the lender share, in place of a public key.',
    type: password,
    reach: 'no-flag',
  }),
  remoteSecretFile: option({
    help: 'A file that holds the shared secret.',
    type: path('FILE', 'secret'),
    holds: 'remoteSecret',
  }),
  remoteTimeout: option({
    help: 'How long to wait for the other end to join, sign or say anything.',
    type: numberIn('SECONDS', 'more than 0 and at most 21600', 600, {
      type: 'number',
      exclusiveMinimum: 0,
      maximum: 21_600,
    }),
    byDefault: `${defaults.relayTimeoutSeconds} through a relay, and ${defaults.signingServerTimeoutSeconds} for each try with a signing server`,
  }),
})

/** For the verbs that run a server. */
export const listeningOptions = ignoredWith(['rehearse'], {
  listen: option({
    help: 'The address to listen on. Port 0 picks a free one.',
    type: address,
  }),
  tlsCertificate: option({
    help: 'The TLS certificate and its chain, as PEM.',
    type: path('FILE', 'secret'),
    byDefault: 'no TLS, for use behind a proxy',
  }),
  tlsKey: option({
    help: 'The key of the TLS certificate, as PEM with no password.',
    type: path('FILE', 'secret'),
    byDefault: 'the one in the certificate’s file',
  }),
})
