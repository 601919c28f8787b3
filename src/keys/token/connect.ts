// Finds the PKCS#11 module, and opens a session on each token that a URI matches.

import { existsSync, readdirSync } from 'node:fs'
import { delimiter, join, resolve } from 'node:path'
import type { Context } from '../../core/context.js'
import { MachsealError } from '../../core/error.js'
import { flag, phrase } from '../../core/phrase.js'
import { succeeds } from '../../system/files.js'
import { onWindows } from '../../system/windows.js'
import { isWanted, type KeyQuery } from '../key-source.js'
import { acquireModule } from './cryptoki.js'
import { keysOn, openSession, type Token, type TokenSession, tokensOf } from './session.js'
import { type TokenUri, tokenFields } from './uri.js'

/**
 * Yubico's module comes first, because OpenSC's can sign with a YubiKey but cannot make a key on
 * it.
 */
const usualNames = ['ykcs11', 'opensc-pkcs11']

function usualFolders(env: Context['env']): string[] {
  if (onWindows) {
    const below = ['Yubico/Yubico PIV Tool/bin', 'OpenSC Project/OpenSC/pkcs11']
    return below.map((folder) => join(env.ProgramFiles ?? 'C:/Program Files', folder))
  }
  const machine = process.arch === 'arm64' ? 'aarch64' : 'x86_64'
  const libraries = [
    ...(env.LD_LIBRARY_PATH?.split(delimiter).filter(Boolean) ?? []),
    '/usr/local/lib',
    '/opt/homebrew/lib',
    '/Library/OpenSC/lib',
    `/usr/lib/${machine}-linux-gnu`,
    '/usr/lib64',
    '/usr/lib',
  ]
  return libraries.flatMap((folder) => [folder, join(folder, 'pkcs11'), join(folder, 'softhsm')])
}

function filesIn(folder: string): string[] {
  let names: string[] = []
  succeeds(() => {
    names = readdirSync(folder).sort()
  })
  return names
}

/** The library that speaks to the token. A bare name that is no file is left to the system's loader. */
function modulePathOf(uri: TokenUri, { cwd, env }: Context): string {
  if (!uri.modulePath) return findModule(uri, env)
  const path = resolve(cwd, uri.modulePath)
  return /[/\\]/.test(uri.modulePath) || existsSync(path) ? path : uri.modulePath
}

/** Searches the usual folders for the module that the URI names, or else for a usual one. */
export function findModule({ moduleName }: TokenUri, env: Context['env']): string {
  const stem = (name: string): string => name.replace(/^lib|\.(so[.\d]*|dylib|dll)$/g, '')
  for (const wanted of moduleName ? [stem(moduleName)] : usualNames) {
    for (const folder of usualFolders(env)) {
      const file = filesIn(folder).find((name) => name !== wanted && stem(name) === wanted)
      if (file) return resolve(folder, file)
    }
  }
  throw new MachsealError(
    'not-found',
    `No PKCS#11 module ${moduleName ? 'of that name ' : ''}is installed`,
    {
      hint: phrase`For a YubiKey, install ykcs11 or Yubico’s PIV Tool. Or name a module: ${flag('key')} pkcs11:?module-path=FILE`,
    },
  )
}

interface TokenConnection {
  /** One for each token that the URI matches. There is at least one. */
  readonly sessions: readonly TokenSession[]
  close(): Promise<void>
}

function listOf(tokens: readonly Token[]): string {
  return tokens
    .map(
      ({ fields }) =>
        `\n  pkcs11:token=${encodeURIComponent(fields.token)};serial=${encodeURIComponent(fields.serial)}`,
    )
    .join('')
}

export async function connect(
  uri: TokenUri,
  access: 'read' | 'write',
  context: Context,
): Promise<TokenConnection> {
  const cryptoki = await acquireModule(modulePathOf(uri, context), context)
  const sessions: TokenSession[] = []
  let closing: Promise<void> | undefined
  async function end(): Promise<void> {
    // Closing a token's last session also logs out. It fails if the token was unplugged, which does
    // no harm.
    await cryptoki.exclusively(async () => {
      for (const { handle } of sessions)
        await cryptoki.attempt('CloseSession', handle).catch(() => {})
    })
    await cryptoki.release()
  }
  const close = (): Promise<void> => {
    closing ??= end()
    return closing
  }
  try {
    const all = await tokensOf(cryptoki)
    const named = all.filter(({ fields }) =>
      tokenFields.every((name) => (uri.token[name] ?? fields[name]) === fields[name]),
    )
    if (named.length === 0) {
      const message =
        all.length > 0
          ? `The URI matches none of these tokens:${listOf(all)}`
          : 'No token is plugged in'
      throw new MachsealError('no-identity', message, {
        hint: phrase`The module is ${cryptoki.path}. For another, give ${flag('key')} 'pkcs11:?module-path=FILE'.`,
      })
    }
    for (const token of named) sessions.push(await openSession(token, access))
    return { sessions, close }
  } catch (error) {
    await close()
    throw error
  }
}

/** Picks the one token to log in to. On any other token the PIN would count as a wrong try. */
export async function onlyToken(
  sessions: readonly TokenSession[],
  uri: TokenUri,
  query: Pick<KeyQuery, 'wanted'>,
): Promise<TokenSession> {
  const holders: TokenSession[] = []
  for (const session of sessions.length > 1 && query.wanted.length > 0 ? sessions : []) {
    const keys = await keysOn(session, 'PUBLIC_KEY', uri)
    if (keys.some(({ publicKey }) => isWanted(publicKey, query))) holders.push(session)
  }
  const [only, ...others] = holders.length > 0 ? holders : sessions
  if (only && others.length === 0) return only
  throw new MachsealError('ambiguous-identity', `Several tokens fit:${listOf(sessions)}`, {
    hint: 'Name one in the URI.',
  })
}
