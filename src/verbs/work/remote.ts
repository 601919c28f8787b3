// What `remote relay` and `remote serve` have in common.

import { once } from 'node:events'
import { createSecureContext } from 'node:tls'
import type { Context } from '../../core/context.js'
import { inFile, MachsealError } from '../../core/error.js'
import { flag, phrase, type Text } from '../../core/phrase.js'
import type { Result } from '../../core/result.js'
import { isLoopback } from '../../core/url.js'
import type { Settings } from '../../options/settings.js'
import { pemBlocks } from '../../pki/pem.js'
import type { ListenSettings, RunningServer } from '../../remote/listener.js'
import { readSettingsFile } from '../../system/files.js'

export function required<T>(value: T | undefined, option: Text, hint: Text): T {
  if (value !== undefined) return value
  throw new MachsealError('usage', phrase`${option} is needed`, { hint })
}

export function listenSettings({ listen, tlsCertificate, tlsKey }: Settings): ListenSettings {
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
export async function runUntilStopped(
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
