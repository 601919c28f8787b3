import { invalid, type Origin, option, type ValueType, type VerbName } from './option.js'
import { credential, path, publicCredential } from './paths.js'
import { number, password, stringOf, text, toggle } from './values.js'

const borrowing: readonly VerbName[] = ['release', 'sign']
const pairing: readonly VerbName[] = [...borrowing, 'remoteSign']
const listening: readonly VerbName[] = ['remoteRelay', 'remoteServe']

const address: ValueType<string, { readonly host: string; readonly port: number }> = {
  placeholder: 'HOST:PORT',
  parse(given: unknown, origin: Origin): { host: string; port: number } {
    const [, name, ipv6, port] =
      /^(?:([\w.-]+)|\[([\da-f:.]+)\]):(\d+)$/i.exec(stringOf(given, origin).trim()) ?? []
    const host = name ?? ipv6
    if (host !== undefined && Number(port) <= 65535) return { host, port: Number(port) }
    throw invalid(origin, 'must be HOST:PORT', 'For example: 127.0.0.1:8080, or [::]:443')
  },
}

export const remoteOptions = {
  remotePublicKey: option({
    help: 'With a relay as the key: the RSA public key or certificate of whoever lends the key, as a path, PEM or base64.',
    type: publicCredential,
    mayBeEmpty: true,
    verbs: borrowing,
  }),
  remoteSecret: option({
    help: 'With a relay: the secret that the job and the lender share, in place of a public key.',
    type: password,
    reach: 'no-flag',
    verbs: pairing,
  }),
  remoteSecretFile: option({
    help: 'A file that holds the shared secret.',
    type: path('FILE', 'secret'),
    verbs: pairing,
  }),
  remoteTimeout: option({
    help: 'How long to wait for the other end to join, sign or say anything.',
    type: number(
      'SECONDS',
      'more than 0 and at most 21600',
      600,
      (seconds) => seconds > 0 && seconds <= 21_600,
    ),
    byDefault: '600 through a relay, and 30 for each try with a signing server',
    verbs: pairing,
  }),
  relay: option({
    help: 'The one relay that the lender may connect to.',
    type: text('URL'),
    privilege: () => 'a server',
    verbs: ['remoteSign'],
  }),
  pairingKey: option({
    help: 'The RSA private key that opens a join string made for its public key: a path, or the content as PEM.',
    type: credential,
    byDefault: 'the signing key, if it is in a file',
    verbs: ['remoteSign'],
  }),
  yes: option({
    help: 'Show each request, but sign it without asking.',
    type: toggle,
    privilege: (isOn) => (isOn ? 'consent to sign without asking' : undefined),
    short: 'y',
    verbs: ['remoteSign'],
  }),
  listen: option({
    help: 'The address to listen on. Port 0 picks a free one.',
    type: address,
    verbs: listening,
  }),
  tlsCertificate: option({
    help: 'The TLS certificate and its chain, as PEM.',
    type: path('FILE', 'secret'),
    byDefault: 'no TLS, for use behind a proxy',
    verbs: listening,
  }),
  tlsKey: option({
    help: 'The key of the TLS certificate, as PEM with no password.',
    type: path('FILE', 'secret'),
    byDefault: 'the one in the certificate’s file',
    verbs: listening,
  }),
  policy: option({
    help: 'The YAML or JSON file that says which jobs may sign what.',
    type: path('FILE', 'read'),
    privilege: () => 'who may sign with the key',
    verbs: ['remoteServe'],
  }),
  auditLog: option({
    help: 'The file to which a line of JSON is added for each signature and each refusal.',
    type: path('FILE', 'record'),
    byDefault: 'standard error',
    verbs: ['remoteSign', 'remoteServe'],
  }),
}
