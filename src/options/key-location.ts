import { dirname, isAbsolute, resolve } from 'node:path'
import { unescape as percentDecoded } from 'node:querystring'
import type { Identity } from '../core/identity.js'
import { unquoted } from '../core/text.js'
import { type FileUse, invalid, type ValueSource, type ValueType } from './option.js'
import { credential } from './paths.js'

/** A scheme has at least two letters, unlike a Windows drive. */
function isUri(given: unknown): given is string {
  return typeof given === 'string' && /^\s*(["']\s*)?[a-z][a-z\d+.-]+:(?!\s)[^\0]*$/i.test(given)
}

function checkedIdentity(given: object, origin: ValueSource): Identity {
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
  parse(given: unknown, origin: ValueSource): string | Identity {
    if (typeof given === 'object' && given !== null) return checkedIdentity(given, origin)
    if (!isUri(given)) return credential.parse(given, origin)
    // Like every path in a config file, a program's is relative to the file.
    const program = /^exec:(.*[/\\].*)$/.exec(given)?.[1]
    if (!program || !origin.file || isAbsolute(program)) return given
    return `exec:${resolve(origin.cwd ?? '', dirname(origin.file), program)}`
  },
  secrets(given: unknown, origin: ValueSource): string[] {
    if (!isUri(given)) return credential.secrets?.(given, origin) ?? []
    const pinsAndPasswords = given.matchAll(/(?<=pin-value=)[^;?&]+|(?<=\/\/[^/@:]*:)[^/@]+(?=@)/g)
    return [...pinsAndPasswords].flatMap(([found]) => [found.trim(), percentDecoded(found.trim())])
  },
  files(given: unknown, origin: ValueSource): FileUse[] {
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

/** These URIs are safe in an untrusted config file: they can name neither a program nor a host. */
const confinedUri = /^(awskms:\/\/\/|(gcpkms|hashivault|openbao|keychain|winstore|pkcs11):)/i

export function keyPrivilege(key: string | Identity): string | undefined {
  if (!isUri(key)) return undefined
  const uri = unquoted(key)
  if (isProgramKey(uri)) return 'a program to run'
  if (/^pkcs11:(.*[;?&])?module-/is.test(uri)) return 'a token’s module to load'
  return confinedUri.test(uri) ? undefined : 'a key on a host of its choice'
}

/** With no credentials in the variables, the login for such a key runs the vendor's command. */
export function mayRunVendorCommand(key: unknown): boolean {
  return isUri(key) && /^(awskms|gcpkms):/i.test(unquoted(key))
}

export function isProgramKey(key: unknown): boolean {
  return isUri(key) && /^exec:/i.test(unquoted(key))
}
