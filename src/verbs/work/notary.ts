import { logFindings } from '../../apple/log.js'
import type { Context } from '../../core/context.js'
import type { Result } from '../../core/result.js'
import type { Settings } from '../../options/settings.js'
import { notaryOf } from '../../release/notarizing.js'
import { isRefusal } from '../../release/resuming.js'

export async function notaryStatus(
  [id = '']: readonly string[],
  settings: Settings,
  context: Context,
): Promise<Result> {
  const submission = await notaryOf(settings, context).status(id)
  return { ok: !isRefusal(submission.status), findings: [], submissions: [submission] }
}

export async function notaryLog(
  [id = '']: readonly string[],
  settings: Settings,
  context: Context,
): Promise<Result> {
  const log = await notaryOf(settings, context).log(id)
  const submissions = [{ id, status: log.status, name: log.name }]
  return { ok: true, findings: logFindings(log), submissions, log: log.raw }
}

export async function notaryList(
  _paths: readonly string[],
  settings: Settings,
  context: Context,
): Promise<Result> {
  return { ok: true, findings: [], submissions: await notaryOf(settings, context).list() }
}
