// Making a key on a token, and storing its certificate there.

import { type KeyObject, randomBytes } from 'node:crypto'
import { sameBytes } from '../../core/bytes.js'
import type { Context } from '../../core/context.js'
import { MachsealError } from '../../core/error.js'
import { flag, phrase } from '../../core/phrase.js'
import { certificateName, type ParsedCertificate } from '../../pki/certificate.js'
import { type IdentitySettings, isSameKey } from '../key-source.js'
import { connect, onlyToken } from './connect.js'
import { CKR, type Handle, tokenFailure } from './cryptoki.js'
import { givenPin, logInToWrite } from './login.js'
import {
  attributeOf,
  CKO,
  certificatesOn,
  findObjects,
  keysOn,
  mechanism,
  publicKeyIn,
  type TokenSession,
  templateArguments,
} from './session.js'
import { touchPolicies } from './token.js'
import { keyUri, parseTokenUri, pivSlots, type TokenUri } from './uri.js'

const CKM_RSA_PKCS_KEY_PAIR_GEN = 0
const CKK_RSA = 0
const CKC_X_509 = 0
/** Slot 9c, which PIV sets aside for digital signatures. */
const signatureSlotId = Buffer.of(2)
/** The name of the placeholder certificate that Yubico's module stores beside a new key. */
const placeholderName = /^YubiKey PIV Slot \w+$/

interface WriteSettings extends IdentitySettings {
  readonly replace?: boolean
  readonly touch?: keyof typeof touchPolicies
}

interface WrittenKey {
  readonly publicKey: KeyObject
  readonly uri: string
}

async function withWritable<T>(
  text: string,
  wanted: readonly KeyObject[],
  settings: WriteSettings,
  context: Context,
  work: (session: TokenSession, uri: TokenUri) => Promise<T>,
): Promise<T> {
  const uri = parseTokenUri(text, flag('key'))
  const pin = givenPin(uri, settings, context)
  const { sessions, close } = await connect(uri, 'write', context)
  try {
    const session = await onlyToken(sessions, uri, { wanted })
    await logInToWrite(session, pin, settings, context)
    return await work(session, uri)
  } finally {
    await close()
  }
}

/**
 * Destroys replaced objects. Call it only after the new ones exist. On a YubiKey the new ones have
 * already overwritten the slot.
 */
async function remove(
  { cryptoki, handle, isYubiKey }: TokenSession,
  objects: readonly Handle[],
): Promise<void> {
  for (const object of isYubiKey ? [] : objects)
    await cryptoki.call('DestroyObject', handle, object)
}

/** Makes an RSA key of 2048 bits, the only kind that Apple certifies for Developer ID. */
export function generateOnToken(
  text: string,
  settings: WriteSettings,
  context: Context,
): Promise<WrittenKey> {
  return withWritable(text, [], settings, context, async (session, uri) => {
    const { cryptoki, handle, isYubiKey } = session
    if (settings.touch && !isYubiKey) {
      throw new MachsealError(
        'usage',
        phrase`${flag('touch')} is for a YubiKey, through Yubico’s module`,
        {
          hint: 'Leave it out.',
        },
      )
    }
    const ID = uri.id ?? (isYubiKey ? signatureSlotId : randomBytes(8))
    const LABEL = uri.label ?? 'machseal'
    const slot = ID.length === 1 ? pivSlots[ID.readUInt8() - 1] : undefined
    if (isYubiKey && !slot) {
      throw new MachsealError('usage', 'The id names no slot of a YubiKey', {
        hint: 'Write pkcs11:piv-slot=9c.',
      })
    }
    const place = uri.id || isYubiKey ? { ID } : { LABEL }
    const old: Handle[] = []
    for (const CLASS of Object.values(CKO))
      old.push(...(await findObjects(session, { CLASS, ...place })))
    if (old.length > 0 && !settings.replace) {
      const what = isYubiKey ? `Slot ${slot}` : `That ${uri.id ? 'id' : 'label'}`
      throw new MachsealError('usage', `${what} is in use on "${session.fields.token}"`, {
        hint: phrase`Choose another ${isYubiKey ? 'piv-slot' : 'id or object'} in the URI, or destroy the key there for good with ${flag('replace')}.`,
      })
    }
    const common = { KEY_TYPE: CKK_RSA, TOKEN: true, ID, LABEL }
    const made: [Handle] = [0]
    context.report({ type: 'step', message: `Making a key on "${session.fields.token}"` })
    const status = await cryptoki.attempt(
      'GenerateKeyPair',
      handle,
      mechanism(CKM_RSA_PKCS_KEY_PAIR_GEN),
      ...templateArguments({
        ...common,
        CLASS: CKO.PUBLIC_KEY,
        PRIVATE: false,
        VERIFY: true,
        MODULUS_BITS: 2048,
        PUBLIC_EXPONENT: Buffer.of(1, 0, 1),
      }),
      ...templateArguments({
        ...common,
        CLASS: CKO.PRIVATE_KEY,
        PRIVATE: true,
        SIGN: true,
        SENSITIVE: true,
        // No key can leave a YubiKey, and ykcs11 2.2 refuses to be told so.
        EXTRACTABLE: isYubiKey ? undefined : false,
        YUBICO_TOUCH_POLICY: settings.touch && Buffer.of(touchPolicies[settings.touch]),
      }),
      made,
      [0],
    )
    // The module checks the template before it makes anything, so the slot is as it was.
    if (status === CKR.ATTRIBUTE_TYPE_INVALID && settings.touch) {
      const message = phrase`${flag('touch')} needs version 2.3 or later of Yubico’s ykcs11`
      throw new MachsealError('unsupported', message, {
        path: cryptoki.path,
        hint: phrase`Install a newer yubico-piv-tool, or leave out ${flag('touch')}. No key was made.`,
      })
    }
    if (status !== 0) throw tokenFailure('GenerateKeyPair', status)
    const publicKey = await publicKeyIn(session, made[0])
    if (!publicKey) {
      throw new MachsealError(
        'signer-failed',
        'The token made a key, but does not show its public half',
        {
          hint: 'Look at it with the token’s own tool.',
        },
      )
    }
    await remove(session, old)
    return { publicKey, uri: keyUri(session.fields, ID, cryptoki.path) }
  })
}

/** Stores the one of `certificates` whose key the token holds. */
export function importToToken(
  text: string,
  certificates: readonly ParsedCertificate[],
  settings: WriteSettings,
  context: Context,
): Promise<WrittenKey & { readonly certificate: ParsedCertificate }> {
  const wanted = certificates.map(({ publicKey }) => publicKey)
  return withWritable(text, wanted, settings, context, async (session, uri) => {
    const [pair, ...others] = (await keysOn(session, 'PRIVATE_KEY', uri)).flatMap((key) =>
      certificates
        .filter(({ publicKey }) => isSameKey(publicKey, key.publicKey))
        .map((certificate) => ({ key, certificate })),
    )
    if (!pair) {
      throw new MachsealError('bad-credentials', 'The token holds no key for this certificate', {
        hint: 'Import the certificate that was issued for this token’s request.',
      })
    }
    if (others.length > 0) {
      throw new MachsealError('ambiguous-identity', 'Several certificates or keys fit', {
        hint: 'Give one certificate, and the id of its key in the URI.',
      })
    }
    const { key, certificate } = pair
    const written = {
      ...key,
      certificate,
      uri: keyUri(session.fields, key.id, session.cryptoki.path),
    }
    const old = await certificatesOn(session, key.id)
    if (old.some((one) => sameBytes(one.certificate.der, certificate.der))) return written
    const existingName = old
      .map((one) => certificateName(one.certificate))
      .find((name) => !placeholderName.test(name))
    if (existingName !== undefined && !settings.replace) {
      throw new MachsealError('usage', `The key already has the certificate "${existingName}"`, {
        hint: phrase`Put the new one in its place with ${flag('replace')}.`,
      })
    }
    const template = templateArguments({
      CLASS: CKO.CERTIFICATE,
      CERTIFICATE_TYPE: CKC_X_509,
      TOKEN: true,
      PRIVATE: false,
      ID: key.id,
      LABEL: await attributeOf(session, key.object, 'LABEL'),
      SUBJECT: certificate.subjectName,
      ISSUER: certificate.issuerName,
      SERIAL_NUMBER: certificate.serialNumber,
      VALUE: certificate.der,
    })
    await session.cryptoki.call('CreateObject', session.handle, ...template, [0])
    await remove(
      session,
      old.map(({ object }) => object),
    )
    return written
  })
}
