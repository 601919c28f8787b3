// What the hooks share: one app, finished where it lies, with the outcome in the tool's own log.

import type { Context } from '../../core/context.js'
import { MachsealError } from '../../core/error.js'
import type { Result } from '../../core/result.js'
import type { Settings } from '../../options/settings.js'
import type { Verb } from '../../verbs/verb.js'
import { verbs } from '../../verbs/verbs.js'
import { callVerb } from '../common/call.js'
import { errorLines, outputLines } from '../common/outcome.js'
import { logDisplay } from '../common/progress.js'
import { plain, print } from '../common/streams.js'

export interface PackedApp {
  readonly path: string
  readonly isForAppStore: boolean
  /** Adds the build tool's own signing settings to ours. */
  withToolSettings?(settings: Settings, context: Context): Promise<Settings>
}

const style = { verbose: false, hasManySteps: true }

function say(line: string): void {
  print(process.stderr, [`machseal: ${line}`])
}

/** `release`, or `sign` for what the notary does not take. */
function verbFor({ isForAppStore, withToolSettings }: PackedApp): Verb {
  async function run(
    paths: readonly string[],
    settings: Settings,
    context: Context,
  ): Promise<Result> {
    const notice = (message: string): void => context.report({ type: 'notice', message })
    if (settings.rehearse || settings.dryRun) {
      notice('This is a trial: the build goes on with the app unsigned')
    } else if (settings.output !== undefined) {
      throw new MachsealError('usage', 'With output, the build would go on with the unsigned app', {
        hint: 'Remove output from the hook’s options, MACHSEAL_OUTPUT and machseal.yml.',
      })
    }
    const isOnlySigned = !settings.rehearse && (settings.adHoc || isForAppStore)
    if (!isOnlySigned && settings.wait === false) {
      throw new MachsealError('usage', 'Without waiting, the build would go on with no verdict', {
        hint: 'Remove wait from the hook’s options, MACHSEAL_WAIT and machseal.yml.',
      })
    }
    if (isOnlySigned)
      notice('Ad hoc and App Store builds are signed, but not notarized or packaged')
    const verb = isOnlySigned ? verbs.sign : verbs.release
    const whole = (await withToolSettings?.(settings, context)) ?? settings
    return (await verb.load())(paths, whole, context)
  }
  return { ...verbs.release, load: async () => run }
}

/** Build tools show only an error's message, so the path, the hint and the findings go into it. */
export function explained(error: MachsealError): MachsealError {
  const { code, path, hint, result, cause } = error
  const outcome = { report: { ok: false, findings: [], ...result, error }, status: 1, style }
  const lines = [...errorLines(outcome, plain), ...outputLines(outcome, plain)]
  return new MachsealError(code, `machseal: ${lines.join('\n')}`, { path, hint, result, cause })
}

/** `options` is a snapshot, which holds the environment too. */
export async function releaseApp(
  app: PackedApp,
  options: { readonly onProgress?: unknown },
  cwd: string,
): Promise<void> {
  const verb = verbFor(app)
  const given = { ...options, onProgress: options.onProgress ?? logDisplay(style, say).report }
  const result = await callVerb(verb, app.path, given, {}, cwd).catch((error: unknown) => {
    throw error instanceof MachsealError ? explained(error) : error
  })
  const lines = outputLines({ report: result, status: result.ok ? 0 : 1, style, verb }, plain)
  if (!result.ok) {
    throw new Error([`machseal: ${app.path} is not fit to ship`, ...lines].join('\n'))
  }
  for (const line of lines) say(line)
}
