// Reads certificates and private keys from .p12, PEM and DER files, and finds their password.

import { createPrivateKey, type KeyObject } from 'node:crypto'
import { toHex } from '../core/bytes.js'
import type { Context } from '../core/context.js'
import { digest } from '../core/digest.js'
import { MachsealError } from '../core/error.js'
import { enforceLimit } from '../core/limits.js'
import { passwordOption, phrase, type Text } from '../core/phrase.js'
import type { ParsedCertificate } from '../pki/certificate.js'
import { type PemBlock, pemBlocks } from '../pki/pem.js'
import { asCertificate } from './certificates.js'
import { asPrivateKey } from './local-key.js'
import { inMaterial, isDer, type KeyContext, oncePerRun, pathIn, readMaterial } from './material.js'

/** Tries a password, and resolves to undefined if it is wrong. */
type Attempt<T> = (password: string) => Promise<T | undefined>

/** Tries the known passwords with `attempt`. `what` names the encrypted file in a prompt. */
type Unlock = <T>(what: string, attempt: Attempt<T>) => Promise<T>

/**
 * The spellings to try: as given, without the white space that pasting adds, and in both Unicode
 * forms, since systems differ in how they encode an accent.
 */
function spellingsOf(password: string): string[] {
  const trimmed = [password, password.replace(/\r?\n$/, ''), password.trim()]
  return trimmed.flatMap((text) => [text, text.normalize('NFC'), text.normalize('NFD')])
}

/**
 * Prompts only if no password was given and the file needs one. The answer is tried on later files
 * too.
 */
export function unlocker(
  given: string | undefined,
  option: string,
  context: Pick<Context, 'prompt' | 'secret'>,
): Unlock {
  let known = given ?? ''
  async function tryKnown<T>(attempt: Attempt<T>): Promise<T | undefined> {
    for (const password of new Set([...spellingsOf(known), ''])) {
      if (password.trim() !== '') context.secret(password)
      const result = await attempt(password)
      if (result !== undefined) return result
    }
    return undefined
  }
  return async (what, attempt) => {
    let result = await tryKnown(attempt)
    if (result === undefined && !given && context.prompt) {
      known = await context.prompt(`Password for ${what}`, 'hidden')
      result = await tryKnown(attempt)
    }
    if (result !== undefined) return result
    const places = passwordOption(option)
    throw known === ''
      ? new MachsealError('bad-credentials', 'It is encrypted, and no password was given', {
          hint: phrase`Set ${places}. If a secret gives it, check that the secret is set for this run.`,
        })
      : new MachsealError('wrong-password', 'Wrong password', {
          hint: phrase`Set ${places} to the one that was chosen when the file was exported.`,
        })
  }
}

export interface Credentials {
  readonly certificates: readonly ParsedCertificate[]
  readonly keys: readonly KeyObject[]
}

export function merge(parts: readonly Credentials[]): Credentials {
  return {
    certificates: parts.flatMap(({ certificates }) => certificates),
    keys: parts.flatMap(({ keys }) => keys),
  }
}

function refuse(message: string): never {
  throw new MachsealError('bad-credentials', message, {
    hint: 'In Keychain Access, export the certificate with its key from My Certificates, as .p12.',
  })
}

/** The first field of a .p12 file is its version, 3. No certificate or key starts that way. */
function isPkcs12(der: Uint8Array): boolean {
  const length = der[1] ?? 0
  const start = 2 + (length > 0x80 ? length - 0x80 : 0)
  return der[start] === 0x02 && der[start + 1] === 1 && der[start + 2] === 3
}

/** True for a .p12 file and an encrypted key, even if the password is empty. */
export function isEncrypted({ label, der, pem }: PemBlock): boolean {
  return isPkcs12(der) || label === 'ENCRYPTED PRIVATE KEY' || pem.includes('DEK-Info:')
}

/** Decrypts OpenSSL's traditional format, whose PEM headers name the cipher. */
function openTraditionalKey(pem: string, passphrase: string): KeyObject | undefined {
  try {
    return createPrivateKey({ key: pem, passphrase })
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_OSSL_EVP_UNSUPPORTED') return undefined
    throw new MachsealError('unsupported', 'The key is encrypted with an obsolete cipher', {
      hint: 'Encrypt it again with `openssl pkcs8 -topk8`.',
    })
  }
}

/** The content decides what a block is, since `certutil -encode` labels a .p12 a CERTIFICATE. */
export async function readBlock(
  { label, der, pem }: PemBlock,
  what: string,
  unlock: Unlock,
  context: KeyContext,
): Promise<Credentials> {
  if (pem.includes('DEK-Info:')) {
    const key = await unlock(what, async (password) => openTraditionalKey(pem, password))
    return { certificates: [], keys: [key] }
  }
  if (isPkcs12(der) || label === 'ENCRYPTED PRIVATE KEY') {
    const { openEncryptedKey, openPkcs12 } = await import('../pki/pkcs12.js')
    const open = isPkcs12(der) ? openPkcs12 : openEncryptedKey
    const { certificates, keys } = await unlock(what, (password) =>
      // Deriving a key from a password is slow by design, and a run opens a file several times.
      oncePerRun(context, `open ${toHex(digest('sha256', der))} ${password}`, () =>
        open(der, password),
      ),
    )
    return {
      certificates: certificates.map(
        (der) => asCertificate(der) ?? refuse('A certificate in it is damaged'),
      ),
      keys: keys.map((der) => asPrivateKey(der) ?? refuse('A key in it is damaged')),
    }
  }
  const certificate = asCertificate(der)
  if (certificate) return { certificates: [certificate], keys: [] }
  const key = asPrivateKey(der) ?? refuse('It is damaged, or is not a .p12, certificate or key')
  return { certificates: [], keys: [key] }
}

/** Every certificate and key in one value: a .p12, PEM or .cer file, or such content. */
export async function readCredentials(
  value: string,
  option: Text,
  unlock: Unlock,
  context: KeyContext,
): Promise<Credentials> {
  const bytes = readMaterial(value, option, context)
  return inMaterial(value, option, context, async () => {
    const blocks = isDer(bytes) ? [{ label: 'PKCS12', der: bytes, pem: '' }] : pemBlocks(bytes)
    const useful = blocks.filter(({ label }) => /(CERTIFICATE|PRIVATE KEY|PKCS12)$/.test(label))
    if (useful.length === 0) {
      refuse(
        `It holds ${blocks[0] ? `a PEM ${blocks[0].label}, but ` : ''}no certificate or private key`,
      )
    }
    const parts: Credentials[] = []
    const what = pathIn(value, context) ?? String(option)
    for (const block of useful) parts.push(await readBlock(block, what, unlock, context))
    const credentials = merge(parts)
    enforceLimit('certificates', credentials.certificates.length)
    return credentials
  })
}
