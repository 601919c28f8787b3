// Finds, reads and checks the App Store Connect API key with which the notary is called.

import type { KeyObject } from 'node:crypto'
import { existsSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import type { Context } from '../core/context.js'
import { MachsealError } from '../core/error.js'
import { flag, phrase, type Text } from '../core/phrase.js'
import { decodeText, unquoted } from '../core/text.js'
import { fromBase64, pastedText, pemBlocks } from '../pki/pem.js'
import { asPrivateKey, requireWorking } from './local-key.js'
import { inMaterial, isDer, type KeyContext, pathIn, readMaterial } from './material.js'

interface ApiKeySettings {
  readonly apiKey?: string
  readonly apiKeyId?: string
  readonly apiIssuer?: string
}

/** An App Store Connect API key. An individual key has no issuer. */
export interface ApiKey {
  readonly key: KeyObject
  readonly id: string
  readonly issuer?: string
}

const uuid = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i
const usualId = /^[A-Z0-9]{10,12}$/
const appleId = /^[^\s@/\\]{1,64}@[a-z0-9.-]{1,255}\.[a-z]{2,}$/i
const appSpecificPassword = /^[a-z]{4}(-[a-z]{4}){3}$/
const keysPage = 'App Store Connect, under Users and Access > Integrations'

function refuse(message: Text, hint: Text = `Make or look up the key in ${keysPage}.`): never {
  throw new MachsealError('bad-credentials', message, { hint })
}

function refuseLogin(value: string, option: Text, context: Pick<Context, 'secret'>): void {
  const isPassword = appSpecificPassword.test(value)
  if (isPassword) context.secret(value)
  if (!isPassword && !appleId.test(value)) return
  const what = isPassword ? 'an app-specific password' : 'an Apple ID'
  refuse(phrase`${option} looks like ${what}, but the notary's API takes only an API key`)
}

function checkIds(id: string, issuer: string, context: Pick<Context, 'secret'>): void {
  refuseLogin(id, flag('apiKeyId'), context)
  refuseLogin(issuer, flag('apiIssuer'), context)
  if (uuid.test(id) && usualId.test(issuer)) {
    refuse(
      phrase`${flag('apiKeyId')} and ${flag('apiIssuer')} are swapped`,
      'The issuer is the UUID.',
    )
  }
  if (uuid.test(id))
    refuse(phrase`${flag('apiKeyId')} holds a UUID, which belongs in ${flag('apiIssuer')}`)
  if (!/^[a-z0-9]{0,20}$/i.test(id))
    refuse(phrase`${flag('apiKeyId')} is not a key id, such as 2X9R4HXF34`)
  if (issuer === '' || uuid.test(issuer)) return
  refuse(
    phrase`${flag('apiIssuer')} ${usualId.test(issuer) ? 'looks like a team or key id, but must be' : 'is not'} a UUID`,
    `Copy the Issuer ID from ${keysPage}. For an individual key, leave it out.`,
  )
}

/** Where Apple's altool looks for the key with this id, in its order. */
export function usualApiKeyPaths(id: string, { cwd, env }: Pick<Context, 'cwd' | 'env'>): string[] {
  const home = env.HOME || env.USERPROFILE
  const inHome = ['private_keys', '.private_keys', '.appstoreconnect/private_keys']
  const folders = ['private_keys', ...(home ? inHome.map((folder) => join(home, folder)) : [])]
  return folders.map((folder) => resolve(cwd, folder, `AuthKey_${id}.p8`))
}

function findKeyFile(id: string, context: Pick<Context, 'cwd' | 'env'>): string {
  if (id === '') {
    refuse(
      'No API key was given for the notary',
      phrase`Set ${flag('apiKey')}, ${flag('apiKeyId')} and ${flag('apiIssuer')}, from ${keysPage}. If they are set, the secrets may be empty: check their names, and mind that a fork’s pull request gets none.`,
    )
  }
  const paths = usualApiKeyPaths(id, context)
  return (
    paths.find((path) => existsSync(path)) ??
    refuse(
      phrase`${flag('apiKey')} is empty or not set, and the key's file is in none of the usual folders`,
      phrase`Set ${flag('apiKey')}. If a secret gives it, check that secret’s name. Or put AuthKey_<key id>.p8 in one of: ${paths.map(dirname).join(', ')}.`,
    )
  )
}

function parseKey(bytes: Uint8Array): KeyObject {
  const block = isDer(bytes)
    ? { label: '', der: bytes }
    : pemBlocks(bytes).find(({ label }) => label.endsWith('PRIVATE KEY'))
  const hint = 'Give the AuthKey_<key id>.p8 file as Apple made it, not the signing certificate.'
  if (block?.label.startsWith('ENCRYPTED')) refuse('The API key is encrypted', hint)
  const key = (block && asPrivateKey(block.der)) ?? refuse('It is damaged, or is no API key', hint)
  if (key.asymmetricKeyDetails?.namedCurve !== 'prime256v1') {
    refuse('It is not a P-256 key, so it is no API key', hint)
  }
  requireWorking(key)
  return key
}

/** Reads the JSON file that `rcodesign encode-app-store-connect-api-key` writes. */
function parseKeyJson(text: string): ApiKey {
  const hint = 'It needs "key_id", "private_key" and, for a team key, "issuer_id".'
  let fields: Readonly<Record<string, unknown>>
  try {
    fields = JSON.parse(text)
  } catch {
    // The parser's own error is dropped, because it would quote the secret text.
    refuse('The key file is not valid JSON', hint)
  }
  const field = (name: string): string => {
    const value = fields[name] ?? ''
    return typeof value === 'string' ? value.trim() : refuse(`"${name}" is not a string`, hint)
  }
  const encoded = field('private_key') || refuse('The key file has no "private_key"', hint)
  const key = parseKey(fromBase64(encoded) ?? Buffer.from(encoded))
  return { key, id: field('key_id'), issuer: field('issuer_id') }
}

function readKey(value: string, context: KeyContext): ApiKey {
  const path = pathIn(value, context)
  // The library has resolved a word that names no file against the working directory.
  const text = unquoted(dirname(value) === context.cwd ? basename(value) : value)
  if (path === undefined && !text.endsWith('.json')) refuseLogin(text, flag('apiKey'), context)
  if (path === undefined && usualId.test(text)) {
    refuse(
      phrase`${flag('apiKey')} looks like a key id`,
      phrase`Put that in ${flag('apiKeyId')}, and the .p8 file in ${flag('apiKey')}.`,
    )
  }
  const bytes = readMaterial(value, flag('apiKey'), context)
  return inMaterial(value, flag('apiKey'), context, () => {
    const isJson = /^\s*\{|"private_key"/.test(pastedText(bytes))
    if (isJson) return parseKeyJson(unquoted(decodeText(bytes)))
    const id = /^(?:Auth|Api)Key_([A-Z0-9]{10,12})\b/.exec(basename(path ?? ''))?.[1] ?? ''
    return { key: parseKey(bytes), id }
  })
}

/** An id or issuer in the settings overrides the one in the key's file or file name. */
export function openApiKey(
  settings: ApiKeySettings,
  context: KeyContext & Pick<Context, 'env'>,
): ApiKey {
  const [givenId, givenIssuer] = [
    unquoted(settings.apiKeyId ?? ''),
    unquoted(settings.apiIssuer ?? ''),
  ]
  checkIds(givenId, givenIssuer, context)
  const value = settings.apiKey?.trim() ? settings.apiKey : findKeyFile(givenId, context)
  const found = readKey(value, context)
  const [id, issuer] = [givenId || found.id, givenIssuer || found.issuer || '']
  inMaterial(value, flag('apiKey'), context, () => checkIds(id, issuer, context))
  if (id === '')
    refuse("The API key's id is not known", phrase`Set ${flag('apiKeyId')}, from ${keysPage}.`)
  return { key: found.key, id, ...(issuer && { issuer }) }
}
