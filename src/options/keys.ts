import { dirname, isAbsolute, resolve } from 'node:path'
import { unescape as percentDecoded } from 'node:querystring'
import type { Identity } from '../core/identity.js'
import {
  type FileUse,
  invalid,
  type Origin,
  option,
  type ValueType,
  type VerbName,
} from './option.js'
import { credential, path, publicCredential, unquoted } from './paths.js'
import { checkedText, oneOf, password, text, toggle } from './values.js'

/** The verbs that take a certificate or a key. */
export const keyVerbs: readonly VerbName[] = [
  'release',
  'sign',
  'remoteSign',
  'remoteServe',
  'identityShow',
  'identityList',
  'identityGenerate',
  'identityRequest',
  'identityImport',
]

/** A scheme has at least two letters, unlike a Windows drive. */
function isUri(given: unknown): given is string {
  return typeof given === 'string' && /^\s*(["']\s*)?[a-z][a-z\d+.-]+:(?!\s)[^\0]*$/i.test(given)
}

function checkedIdentity(given: object, origin: Origin): Identity {
  const { chain, hashes, concurrency = 0, sign } = given as Partial<Identity>
  const hasChain =
    Array.isArray(chain) && chain.length > 0 && chain.every((der) => der instanceof Uint8Array)
  const hasConcurrency =
    concurrency >= 1 && (Number.isInteger(concurrency) || concurrency === Infinity)
  if (hasChain && hasConcurrency && Array.isArray(hashes) && typeof sign === 'function')
    return given as Identity
  throw invalid(
    origin,
    'is neither text nor an Identity',
    'An Identity has chain (DER certificates, the leaf first), hashes, concurrency and sign.',
  )
}

const fileAttribute = /[:;?&](pin-source|module-path)=([^;?&]+)/g

/** A key file, its content, a URI, or from the library an Identity. */
export const keyLocation: ValueType<string | Identity, string | Identity> = {
  placeholder: 'KEY',
  parse(given: unknown, origin: Origin): string | Identity {
    if (typeof given === 'object' && given !== null) return checkedIdentity(given, origin)
    if (!isUri(given)) return credential.parse(given, origin)
    // Like every path in a config file, a program's is relative to the file.
    const program = /^exec:(.*[/\\].*)$/.exec(given)?.[1]
    if (!program || !origin.file || isAbsolute(program)) return given
    return `exec:${resolve(origin.cwd ?? '', dirname(origin.file), program)}`
  },
  secrets(given: unknown, origin: Origin): string[] {
    if (!isUri(given)) return credential.secrets?.(given, origin) ?? []
    const pinsAndPasswords = given.matchAll(/(?<=pin-value=)[^;?&]+|(?<=\/\/[^/@:]*:)[^/@]+(?=@)/g)
    return [...pinsAndPasswords].flatMap(([found]) => [found.trim(), percentDecoded(found.trim())])
  },
  files(given: unknown, origin: Origin): FileUse[] {
    if (!isUri(given)) return credential.files?.(given, origin) ?? []
    const uri = unquoted(String(keyLocation.parse(given, origin)))
    const program = /^exec:(.*[/\\].*)$/i.exec(uri)?.[1]
    if (program) return [{ role: 'read', path: program }]
    const attributes = /^pkcs11:/i.test(uri) ? uri.matchAll(fileAttribute) : []
    return [...attributes].map(([, name, value = '']) => ({
      role: name === 'pin-source' ? 'secret' : 'read',
      path: percentDecoded(value).replace(/^file:(\/\/)?(\/(?=[a-z]:[\\/]))?/i, ''),
    }))
  },
}

/** Only the URIs that are listed here reach no code and no host of their author's choice. */
const confinedUri = /^(awskms:\/\/\/|(gcpkms|hashivault|openbao|keychain|pkcs11):)/i

export function keyPrivilege(key: string | Identity): string | undefined {
  if (!isUri(key)) return undefined
  const uri = unquoted(key)
  if (isProgram(uri)) return 'a program to run'
  if (/^pkcs11:(.*[;?&])?module-/is.test(uri)) return 'a token’s module to load'
  return confinedUri.test(uri) ? undefined : 'a key on a host of its choice'
}

export function isProgram(key: unknown): boolean {
  return isUri(key) && /^exec:/i.test(unquoted(key))
}

const tokenWriters: readonly VerbName[] = ['identityGenerate', 'identityImport']

export const keyOptions = {
  keyPin: option({
    help: 'The PIN of the token that holds the key. A wrong one is tried once.',
    type: password,
    reach: 'no-flag',
    verbs: keyVerbs,
  }),
  keyPinFile: option({
    help: 'A file that holds the PIN. One final line break is dropped.',
    type: path('FILE', 'secret'),
    verbs: keyVerbs,
  }),
  keyRole: option({
    help: 'Log in to the key service with the job’s OIDC token, as this: a role’s ARN (AWS), a workload identity provider (Google), TENANT/CLIENT (Azure) or a role (Vault).',
    type: text('ROLE'),
    byDefault: 'the credentials in the vendor’s own variables',
    verbs: keyVerbs.filter((verb) => !tokenWriters.includes(verb)),
  }),
  commonName: option({
    help: 'The name in the request or the self-signed certificate. Apple puts its own in what it issues.',
    type: checkedText('NAME', 'at most 64 characters on one line', 'Example Ltd', (name) =>
      /^\P{Cc}{1,64}$/u.test(name),
    ),
    byDefault: 'machseal',
    verbs: ['identityGenerate', 'identityRequest'],
  }),
  selfSigned: option({
    help: 'Add a self-signed code signing certificate to the key file. It cannot be notarized.',
    type: toggle,
    verbs: ['identityGenerate'],
  }),
  publicKey: option({
    help: 'The public half of an exec: key that has no certificate yet.',
    type: { ...publicCredential, secrets: credential.secrets },
    verbs: ['identityRequest'],
  }),
  touch: option({
    help: 'When a YubiKey wants a touch for the new key. With cached, one lasts 15 seconds; always means one for each slice of each file.',
    type: oneOf(['never', 'cached', 'always']),
    byDefault: 'never',
    verbs: ['identityGenerate'],
  }),
  replace: option({
    help: 'Overwrite the key or certificate in that place on the token. A key is lost for good.',
    type: toggle,
    privilege: (isOn) => (isOn ? 'consent to destroy a key' : undefined),
    verbs: tokenWriters,
  }),
  managementKey: option({
    help: 'The management key of a YubiKey, in hex. It is not needed if the PIN protects it.',
    type: password,
    reach: 'no-flag',
    verbs: tokenWriters,
  }),
  managementKeyFile: option({
    help: 'A file that holds the management key.',
    type: path('FILE', 'secret'),
    verbs: tokenWriters,
  }),
}
