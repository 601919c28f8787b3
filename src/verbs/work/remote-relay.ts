import type { Context } from '../../core/context.js'
import type { Result } from '../../core/result.js'
import type { Settings } from '../../options/settings.js'
import { startRelay } from '../../remote/relay.js'
import { listenSettings, runUntilStopped } from './remote.js'

export async function remoteRelay(
  _: readonly string[],
  settings: Settings,
  context: Context,
): Promise<Result> {
  return runUntilStopped(await startRelay(listenSettings(settings), context), context)
}
