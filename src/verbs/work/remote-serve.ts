import type { Context } from '../../core/context.js'
import { inFile } from '../../core/error.js'
import { flag } from '../../core/phrase.js'
import type { Result } from '../../core/result.js'
import { readYaml } from '../../options/config.js'
import type { Settings } from '../../options/settings.js'
import { auditLog, withHeldKeys } from '../../remote/held-keys.js'
import { parsePolicy } from '../../remote/policy.js'
import { startServer } from '../../remote/server.js'
import { withContext } from '../../system/run.js'
import { listenSettings, required, runUntilStopped } from './remote.js'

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
