import { logFindings } from '../../apple/log.js'
import type { Context } from '../../core/context.js'
import type { Settings } from '../../options/settings.js'
import { notaryOf } from '../../release/notarizing.js'
import { isRefusal } from '../../release/resuming/resuming.js'
import type { NotaryLogResult, NotaryResult } from '../notary.js'

export async function notaryStatus(
  [id = '']: readonly string[],
  settings: Settings,
  context: Context,
): Promise<NotaryResult> {
  const submission = await notaryOf(settings, context).status(id)
  return { ok: !isRefusal(submission.status), findings: [], submissions: [submission] }
}

export async function notaryLog(
  [id = '']: readonly string[],
  settings: Settings,
  context: Context,
): Promise<NotaryLogResult> {
  const log = await notaryOf(settings, context).log(id)
  const submissions = [{ id, status: log.status, name: log.name }]
  return { ok: true, findings: logFindings(log), submissions, log: log.raw }
}

export async function notaryList(
  _paths: readonly string[],
  settings: Settings,
  context: Context,
): Promise<NotaryResult> {
  return { ok: true, findings: [], submissions: await notaryOf(settings, context).list() }
}
