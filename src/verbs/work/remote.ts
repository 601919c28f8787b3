// The work of `remote relay`, `remote serve` and `remote sign`.

import { once } from 'node:events'
import { createSecureContext } from 'node:tls'
import type { Context } from '../../core/context.js'
import { defaults } from '../../core/defaults.js'
import { inFile, MachsealError } from '../../core/error.js'
import { flag, phrase, type Text } from '../../core/phrase.js'
import type { Result } from '../../core/result.js'
import { isLoopback } from '../../core/url.js'
import { parseJoinString } from '../../keys/remote/join-string.js'
import { protectedUrl } from '../../keys/remote/protocol.js'
import { readYaml } from '../../options/config.js'
import type { Settings } from '../../options/settings.js'
import { pemBlocks } from '../../pki/pem.js'
import { consentOf } from '../../remote/consent.js'
import { auditLog, withHeldKeys } from '../../remote/held-keys.js'
import { accept, lend } from '../../remote/lender.js'
import type { ListenSettings, RunningServer } from '../../remote/listener.js'
import { parsePolicy } from '../../remote/policy.js'
import { startRelay } from '../../remote/relay.js'
import { startServer } from '../../remote/server.js'
import { readSettingsFile } from '../../system/files.js'
import { withContext } from '../../system/run.js'

function required<T>(value: T | undefined, option: Text, hint: Text): T {
  if (value !== undefined) return value
  throw new MachsealError('usage', phrase`${option} is needed`, { hint })
}

function listenSettings({ listen, tlsCertificate, tlsKey }: Settings): ListenSettings {
  const address = required(
    listen,
    flag('listen'),
    phrase`For example: ${flag('listen', '127.0.0.1:8080')}`,
  )
  if (tlsCertificate === undefined && tlsKey === undefined) return address
  const file = required(
    tlsCertificate,
    flag('tlsCertificate'),
    phrase`Give it along with ${flag('tlsKey')}.`,
  )
  const tls = { cert: pemOf(file, 'CERTIFICATE'), key: pemOf(tlsKey ?? file, 'PRIVATE KEY') }
  try {
    createSecureContext(tls)
  } catch (cause) {
    throw new MachsealError('bad-credentials', 'The TLS key does not fit its certificate', {
      hint: 'Put the server’s own certificate first, and give its key with no password.',
      cause,
    })
  }
  return { ...address, tls }
}

function pemOf(file: string, kind: string): string {
  const blocks = inFile(file, () => pemBlocks(readSettingsFile(file)))
  const wanted = blocks.filter(({ label }) => label.endsWith(kind))
  if (wanted.length > 0) return wanted.map(({ pem }) => pem).join('')
  throw new MachsealError('bad-credentials', `It holds no PEM ${kind}`, {
    path: file,
    hint: phrase`Give ${flag('tlsCertificate')} the chain and ${flag('tlsKey')} the key, both as PEM.`,
  })
}

/** A signal is how a service is meant to end, so it is no failure. */
async function runUntilStopped(
  service: RunningServer,
  { report, signal }: Context,
): Promise<Result> {
  const { url } = service
  report({ type: 'notice', message: `Listening on ${url.origin}` })
  if (!url.protocol.endsWith('s:') && !isLoopback(url)) {
    const message = 'There is no TLS. Only a proxy that adds it should be able to reach this port.'
    report({ type: 'notice', message })
  }
  if (!signal.aborted) await once(signal, 'abort')
  await service.close()
  report({ type: 'info', message: 'Stopped' })
  return { ok: true, findings: [] }
}

export async function remoteRelay(
  _: readonly string[],
  settings: Settings,
  context: Context,
): Promise<Result> {
  return runUntilStopped(await startRelay(listenSettings(settings), context), context)
}

export async function remoteServe(
  _: readonly string[],
  settings: Settings,
  context: Context,
): Promise<Result> {
  const address = listenSettings(settings)
  const file = required(
    settings.policy,
    flag('policy'),
    'docs/remote-signing.md describes the file.',
  )
  const policy = await inFile(file, async () => parsePolicy(await readYaml(file)))
  if (policy.allow.length === 0) {
    context.report({ type: 'notice', message: 'The policy has no rule, so it admits nobody' })
  }
  const audit = auditLog(settings.auditLog, context)
  // Once it listens, a stop must not cut off the key's own requests: those under way may finish.
  const starting = new AbortController()
  const cancel = (): void => starting.abort(context.signal.reason)
  context.signal.throwIfAborted()
  context.signal.addEventListener('abort', cancel)
  return withContext({ ...context, signal: starting.signal }, (lasting) =>
    withHeldKeys(settings, lasting, async (keys) => {
      context.signal.removeEventListener('abort', cancel)
      const server = await startServer({ ...address, policy, keys, audit }, lasting)
      return runUntilStopped(server, context)
    }),
  )
}

/** A join string that a log has wrapped arrives as several words. */
export async function remoteSign(
  words: readonly string[],
  settings: Settings,
  context: Context,
): Promise<Result> {
  const { yes, remoteTimeout: timeout = defaults.relayTimeoutSeconds } = settings
  const join = parseJoinString(words.join('\n'))
  const address = required(
    settings.relay,
    flag('relay'),
    'There is no default. Name the relay that the job uses.',
  )
  const relay = protectedUrl(address, 'ws', flag('relay'))
  if (!yes && !context.prompt) {
    throw new MachsealError('usage', 'There is no terminal on which to confirm each signature', {
      hint: phrase`Run this on a terminal, or add ${flag('yes')}.`,
    })
  }
  const consent = consentOf({ report: context.report, prompt: yes ? undefined : context.prompt })
  const audit = auditLog(settings.auditLog, context)
  const { signatures, isDeclined } = await withHeldKeys(settings, context, async (keys) => {
    const acceptance = await accept(join, relay, keys, settings, context)
    return lend({ relay, acceptance, keys, consent, audit, timeout }, context)
  })
  const ending = isDeclined ? 'Declined' : 'The job has ended the session'
  context.report({ type: 'info', message: `${ending}. Signatures made: ${signatures}` })
  return { ok: !isDeclined, findings: [] }
}
