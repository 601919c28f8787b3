import type { Context } from '../../core/context.js'
import { MachsealError } from '../../core/error.js'
import { flag, phrase } from '../../core/phrase.js'
import type { Result } from '../../core/result.js'
import { parseJoinString } from '../../keys/remote/join-string.js'
import { defaultTimeoutSeconds } from '../../keys/remote/peer.js'
import { protectedUrl } from '../../keys/remote/protocol.js'
import type { Settings } from '../../options/settings.js'
import { consentOf } from '../../remote/consent.js'
import { auditLog, withHeldKeys } from '../../remote/held-keys.js'
import { accept, lend } from '../../remote/lender.js'
import { required } from './remote.js'

/** A join string that a log has wrapped arrives as several words. */
export async function remoteSign(
  words: readonly string[],
  settings: Settings,
  context: Context,
): Promise<Result> {
  const { yes, remoteTimeout: timeout = defaultTimeoutSeconds } = settings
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
