// Logs in to a token. A token locks after a few wrong PINs, three for a YubiKey. So a PIN is sent
// once, exactly as given, and no other spellings are tried.

import type { Context } from '../../core/context.js'
import { inFile, MachsealError } from '../../core/error.js'
import { passwordOption, phrase } from '../../core/phrase.js'
import { decodeText } from '../../core/text.js'
import type { IdentitySettings } from '../key-source.js'
import { readKeyFile } from '../material.js'
import { CKR, tokenFailure } from './cryptoki.js'
import { CKF, type TokenSession } from './session.js'
import type { TokenUri } from './uri.js'

const CKU = { SO: 0, USER: 1, CONTEXT_SPECIFIC: 2 } as const
const pinPlaces = passwordOption('keyPin')
const managementHint = phrase`Set ${passwordOption('managementKey')} to the YubiKey’s management key, in hex.`

export function givenPin(
  { pin, pinSource }: TokenUri,
  { keyPin }: IdentitySettings,
  context: Context,
): string | undefined {
  const stored = pinSource && inFile(pinSource, () => decodeText(readKeyFile(pinSource, context)))
  const given = (pin || stored || keyPin)?.replace(/\r?\n$/, '')
  if (given) context.secret(given)
  return given || undefined
}

function locked({ fields }: TokenSession): MachsealError {
  return new MachsealError('bad-credentials', `The PIN of "${fields.token}" is locked`, {
    hint: 'Unblock it with the PUK, using the token’s own tool.',
  })
}

async function send(
  session: TokenSession,
  user: keyof typeof CKU,
  secret: string | undefined,
): Promise<void> {
  // Yubico's module ignores the length and reads up to a NUL.
  const bytes = secret === undefined ? null : Buffer.from(`${secret}\0`)
  const status = await session.cryptoki.attempt(
    'Login',
    session.handle,
    CKU[user],
    bytes,
    bytes ? bytes.length - 1 : 0,
  )
  bytes?.fill(0)
  if (status === 0 || status === CKR.USER_ALREADY_LOGGED_IN) return
  if (status === CKR.PIN_LOCKED) throw locked(session)
  const token = `"${session.fields.token}"`
  if (user === 'SO' && status === CKR.USER_PIN_NOT_INITIALIZED) {
    throw new MachsealError('bad-credentials', `Writing to ${token} needs its management key`, {
      hint: managementHint,
    })
  }
  const wrong: readonly number[] = [CKR.PIN_INCORRECT, CKR.PIN_LEN_RANGE, CKR.ARGUMENTS_BAD]
  if (!wrong.includes(status)) throw tokenFailure('Login', status)
  throw new MachsealError(
    'wrong-password',
    `Wrong ${user === 'SO' ? 'management key or PIN' : 'PIN'} for ${token}`,
    {
      hint: `It was tried once. Correct it before you run this again: a few wrong PINs lock the token.`,
    },
  )
}

/** The PIN to send, or undefined if it is entered on a PIN pad. */
async function pinFor(
  session: TokenSession,
  given: string | undefined,
  context: Context,
): Promise<string | undefined> {
  const { flags, fields } = session
  if (flags & CKF.USER_PIN_LOCKED) throw locked(session)
  // A job that is run again and again with a wrong PIN must not use up the last try.
  const isLastTry = (flags & CKF.USER_PIN_FINAL_TRY) !== 0
  if (given && !isLastTry) return given
  if (!given && flags & CKF.PROTECTED_AUTHENTICATION_PATH) return undefined
  const typed = await context.prompt?.(
    `PIN for "${fields.token}"${isLastTry ? ' (last try)' : ''}`,
    'hidden',
  )
  if (typed) {
    context.secret(typed)
    return typed
  }
  throw isLastTry
    ? new MachsealError(
        'bad-credentials',
        `One more wrong PIN locks "${fields.token}", so none was tried`,
        {
          hint: 'Run this on a terminal and type the PIN. That resets the count.',
        },
      )
    : new MachsealError('bad-credentials', `"${fields.token}" needs a PIN, and none was given`, {
        hint: phrase`Set ${pinPlaces}.`,
      })
}

/** Resolves to a function that sends the PIN again, for keys that need it with every signature. */
export async function logIn(
  session: TokenSession,
  given: string | undefined,
  context: Context,
): Promise<() => Promise<void>> {
  if (!given && !(session.flags & CKF.LOGIN_REQUIRED)) return async () => {}
  const pin = await pinFor(session, given, context)
  await send(session, 'USER', pin)
  return () => send(session, 'CONTEXT_SPECIFIC', pin)
}

/**
 * Writing to a YubiKey needs its management key, or the PIN if the management key is stored under
 * the PIN.
 */
export async function logInToWrite(
  session: TokenSession,
  pin: string | undefined,
  settings: IdentitySettings,
  context: Context,
): Promise<void> {
  if (!session.isYubiKey) {
    await logIn(session, pin, context)
    return
  }
  const key = settings.managementKey?.trim()
  // Yubico's module would take a shorter value for the PIN, and count it as a wrong try.
  if (key && !/^([\da-f]{16}){2,4}$/i.test(key)) {
    throw new MachsealError(
      'bad-credentials',
      'The management key is not 32, 48 or 64 hex digits',
      { hint: managementHint },
    )
  }
  if (key) context.secret(key)
  await send(session, 'SO', key || (await pinFor(session, pin, context)))
}
