import type { Context } from '../../core/context.js'
import { MachsealError } from '../../core/error.js'
import { isWanted, type KeyQuery } from '../key-source.js'
import { acquireModule } from './cryptoki.js'
import { modulePathOf } from './find-module.js'
import { keysOn } from './objects.js'
import { openSession, type Session, type Token, tokensOf } from './session.js'
import { type TokenUri, tokenFields } from './uri.js'

export interface Connection {
  /** One for each token that the URI matches. There is at least one. */
  readonly sessions: readonly Session[]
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
): Promise<Connection> {
  const cryptoki = await acquireModule(modulePathOf(uri, context), context)
  const sessions: Session[] = []
  let closing: Promise<void> | undefined
  async function end(): Promise<void> {
    // Closing a token's last session logs out. One that has been pulled out fails, harmlessly.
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
        hint: `The module is ${cryptoki.path}. For another, give --key 'pkcs11:?module-path=FILE'.`,
      })
    }
    for (const token of named) sessions.push(await openSession(token, access))
    return { sessions, close }
  } catch (error) {
    await close()
    throw error
  }
}

/** A PIN goes to one token only: to any other it would be a wrong one. */
export async function onlyToken(
  sessions: readonly Session[],
  uri: TokenUri,
  query: Pick<KeyQuery, 'wanted'>,
): Promise<Session> {
  const holders: Session[] = []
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
